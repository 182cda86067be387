// The fixed words of a rule. `[a b|c]` is optional, `(a b|c)` is a choice, `a|b` is a choice of single words,
// `legs?` may lose its last letter, and brackets that belong to the problem are quoted: `'('`.
import type { Token } from './tokens.js';

/** Every place where the words can end, when they start at `at`. */
export type WordMatcher = ((tokens: Token[], at: number) => number[]) & { openers: string[]; mayBeEmpty: boolean };

/** The words that may come next, in order of preference. Undefined is the end of the pattern. */
type Ways = ({ spellings: Set<string>; next: Ways } | undefined)[];
type Step = (next: Ways) => Ways;

/** As `flatMap`, which is several times slower, and most of what reading a problem costs. */
export function gather<T, U>(items: T[], each: (item: T) => U[]): U[] {
  let all: U[] = NONE;
  for (const item of items) {
    const found = each(item);
    if (found.length > 0) all = all.length === 0 ? found : all.concat(found);
  }
  return all;
}

/** Most rules match nothing, so they share this. Nobody changes a list of matches. */
export const NONE: never[] = [];

export function compileWords(pattern: string): WordMatcher {
  const pieces = pattern.match(/'[()[\]|]'|[()[\]|]|[^\s()[\]|]+/g) ?? [];
  const ways = sequence(pieces, false)([undefined]);
  return Object.assign((tokens: Token[], at: number) => follow(ways, tokens, at, NONE), {
    openers: ways.flatMap((way) => [...(way?.spellings ?? [])]),
    mayBeEmpty: ways.includes(undefined),
  });
}

function follow(ways: Ways, tokens: Token[], at: number, found: number[]): number[] {
  const text = tokens[at]?.text ?? '';
  let ends = found;
  for (const way of ways) {
    if (!way) ends = ends === NONE ? [at] : [...ends, at];
    else if (way.spellings.has(text)) ends = follow(way.next, tokens, at + 1, ends);
  }
  return ends;
}

/** Consumes pieces up to a closing bracket or, inside a group, a bar. */
function sequence(pieces: string[], inGroup: boolean): Step {
  const steps: Step[] = [];
  for (let piece = pieces[0]; piece !== undefined && !')]|'.includes(piece); piece = pieces[0]) {
    pieces.shift();
    if (piece === '(' || piece === '[') {
      steps.push(group(pieces, piece === '['));
      continue;
    }
    const words = [piece];
    while (!inGroup && pieces[0] === '|') words.push(...pieces.splice(0, 2).slice(1));
    steps.push(oneWord(words));
  }
  return (next) => steps.reduceRight((ways, step) => step(ways), next);
}

function group(pieces: string[], isOptional: boolean): Step {
  const choices = [sequence(pieces, true)];
  while (pieces.shift() === '|') choices.push(sequence(pieces, true));
  if (isOptional) choices.push((next) => next);
  return (next) => choices.flatMap((choice) => choice(next));
}

function oneWord(words: string[]): Step {
  const spellings = new Set(
    words.flatMap((word) => {
      if (/^'.'$/.test(word)) return [word.charAt(1)];
      return /.\?$/.test(word) ? [word.slice(0, -1), word.slice(0, -2)] : [word];
    }),
  );
  // A sentence's opening "A" looks like a point.
  if (spellings.has('a')) spellings.add('A');
  return (next) => [{ spellings, next }];
}
