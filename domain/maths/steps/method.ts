// The right method in brief, as the feedback on a key.

const MOST_CHARACTERS = 260;
/** Lines that only say what was given, or check the result. */
const ASIDE = /^(?:We are given|From the question|Check|Try|Any value of)\b/;
const FILLER = /^(?:So|Then|Let|Simplify|Work out the numbers)\b/;
/** Later lines rest on the names that these give. */
const NAMING = /^(?:Call|Name|Label|Draw)\b/;

/** From a told solution: all its working where that is short, and otherwise what is done at each step. */
export function methodOf(solution: string): string {
  const all = solution.split('\n');
  const lines = all.slice(0, -1).filter((line) => !ASIDE.test(line));
  if (lines.length === 0) return all.join(' ');
  if (lines.join(' ').length <= MOST_CHARACTERS) return lines.join(' ');
  const rules = lines
    .filter((line, index) => !FILLER.test(line) || index === lines.length - 1)
    .map((line) => (FILLER.test(line) ? line : line.replace(/(?<=\S): .*[=≈<>≤≥].*|, so .*/, '.')))
    .map((line) => line.replace(/^By (?=the )([^,]*), .*/, 'Use $1.'));
  const kept = [...new Set(rules)];
  while (kept.join(' ').length > MOST_CHARACTERS && kept.length > 3) {
    const first = kept.findIndex((line) => !NAMING.test(line));
    kept.splice(first, 1);
  }
  return kept.join(' ');
}
