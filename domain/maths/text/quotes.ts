// Where a quote lies in a text.
import { plainNotation } from './plain-notation.js';
import { type Token, tokenize } from './tokens.js';

const MAX_CHECKED_CHARACTERS = 20_000;

export function tokensOf(text: string): Token[] {
  return tokenize(plainNotation(text.slice(0, MAX_CHECKED_CHARACTERS)));
}

const SAME_WORD: Record<string, string> = {
  '∠': 'angle',
  '△': 'triangle',
  '⊙': 'circle',
  degrees: '°',
  degree: '°',
  A: 'a',
  '∥': 'parallel',
  '⊥': 'perpendicular',
};
const wordOf = ({ text }: Token): string => (Object.hasOwn(SAME_WORD, text) ? (SAME_WORD[text] ?? text) : text);
const counts = ({ text }: Token): boolean => !/^[.,;:?!"“”‘’'$]$/.test(text);

/**
 * The problem's tokens that a quote repeats, or nothing if it is not there. Notation, case and punctuation may
 * differ, and "…" may skip words; "AB = 8" is not found in "AB = 80".
 */
export function findQuote(problem: { tokens: Token[] }, quote: string): Token[] | undefined {
  const haystack = problem.tokens.filter(counts);
  const found: Token[] = [];
  let from = 0;
  for (const piece of quote.split(/\.{3}|…/)) {
    const needle = tokensOf(piece).filter(counts).map(wordOf);
    const start = haystack.findIndex(
      (_, index) =>
        index >= from && needle.every((word, offset) => wordOf(haystack[index + offset] ?? NOTHING) === word),
    );
    if (needle.length === 0) continue;
    if (start < 0) return undefined;
    from = start + needle.length;
    const [first, last] = [haystack[start], haystack[from - 1]];
    found.push(
      ...problem.tokens.filter((token) => first && last && token.start >= first.start && token.end <= last.end),
    );
  }
  return found.length > 0 ? found : undefined;
}

const NOTHING: Token = { kind: 'symbol', text: '', start: 0, end: 0 };
