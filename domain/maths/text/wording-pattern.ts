// The fixed words of a rule. `[a b|c]` is optional, `(a b|c)` is a choice, `a|b` is a choice of single words,
// `legs?` may lose its last letter, and brackets that belong to the problem are quoted: `'('`.
import type { Token } from './tokens.js';

/** Every place where the words can end, when they start at `at`. */
export type WordMatcher = (tokens: Token[], at: number) => number[];

export function compileWords(pattern: string): WordMatcher {
  const pieces = pattern.match(/'[()[\]|]'|[()[\]|]|[^\s()[\]|]+/g) ?? [];
  return sequence(pieces, false);
}

/** Consumes pieces up to a closing bracket or, inside a group, a bar. */
function sequence(pieces: string[], inGroup: boolean): WordMatcher {
  const steps: WordMatcher[] = [];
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
  return (tokens, at) => {
    let ends = [at];
    for (const step of steps) {
      ends = ends.flatMap((end) => step(tokens, end));
      if (ends.length === 0) break;
    }
    return ends;
  };
}

function group(pieces: string[], isOptional: boolean): WordMatcher {
  const choices = [sequence(pieces, true)];
  while (pieces.shift() === '|') choices.push(sequence(pieces, true));
  return (tokens, at) => [...choices.flatMap((choice) => choice(tokens, at)), ...(isOptional ? [at] : [])];
}

function oneWord(words: string[]): WordMatcher {
  const spellings = new Set(
    words.flatMap((word) => {
      if (/^'.'$/.test(word)) return [word.charAt(1)];
      return /.\?$/.test(word) ? [word.slice(0, -1), word.slice(0, -2)] : [word];
    }),
  );
  // A sentence's opening "A" looks like a point.
  if (spellings.has('a')) spellings.add('A');
  return (tokens, at) => (spellings.has(tokens[at]?.text ?? '') ? [at + 1] : []);
}
