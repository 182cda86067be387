// A problem's text as the checks see it, and where a quote lies in it.

import type { FigureSpec } from '../../../spec.js';
import { plainNotation } from '../../../text/plain-notation.js';
import { type Token, tokenize } from '../../../text/tokens.js';
import { MAX_CHARACTERS, type Statement } from '../grammar/read-statements.js';
import { type Understanding, understand } from '../grammar/understand.js';

export interface Problem extends Understanding {
  tokens: Token[];
}

const MAX_CHECKED_CHARACTERS = MAX_CHARACTERS * 10;

export function tokensOf(text: string): Token[] {
  return tokenize(plainNotation(text.slice(0, MAX_CHECKED_CHARACTERS)));
}

export function examine(text: string): Problem {
  return { ...understand(text), tokens: tokensOf(text) };
}

/** The facts that were read, as a spec that other facts can be held to. */
export function readSpec(problem: Problem, facts = problem.facts): FigureSpec {
  return { objects: problem.objects, constraints: facts, ask: '0' };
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
export function findQuote(problem: Problem, quote: string): Token[] | undefined {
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

export function statementsUnder(problem: Problem, tokens: Token[]): Statement[] {
  return problem.statements.filter((statement) =>
    statement.tokens.some((own) => tokens.some(({ start }) => start === own.start)),
  );
}
