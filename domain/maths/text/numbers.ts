// The numbers that a text holds, in digits or in words, and the numbers that a term uses.

import { constantValue } from '../expression/arithmetic.js';
import { argumentsOf, isCall, subterms, type Term } from '../expression/terms.js';
import { NUMBER_WORDS } from './prose.js';
import type { Token } from './tokens.js';
import { unitAt, unitsIn } from './units.js';

/** Numbers that words stand for. A right angle's 90 is a relation. */
const IMPLIED: [RegExp, number[]][] = [
  [/^(?:twice|double[sd]?|half|one-half|halfway|midpoints?|middle|bisect\w*|midsegment|average)$/, [1, 2, 0.5]],
  [/^(?:triple[sd]?|thrice|thirds?|one-third|two-thirds|trisect\w*)$/, [1, 2, 3]],
  [/^(?:quarters?|fourths?|one-quarter|one-fourth|three-quarters|three-fourths|quadrant)$/, [1, 3, 4]],
  [/^(?:supplement\w*|straight|linear|exterior|semicirc\w*|collinear|opposite|south)$/, [180]],
  [/^(?:complement\w*|depression|bearing|vertical)$/, [90]],
  [/^(?:equilateral)$/, [60]],
  [/^(?:origin|axis|[xy]-axis|[xy]-intercepts?|roots?|zeros?|ground|lands?|starts?|initial(?:ly)?|horizontal)$/, [0]],
  [/^(?:unit|perpendicular)$/, [1]],
  [/^(?:%|percent)$/, [1, 100]],
];
const UNIT_FACTORS = [10, 100, 1000, 12, 3, 36, 5280, 1760];

export const sameNumber = (one: number, other: number): boolean =>
  Math.abs(one - other) <= 1e-9 * Math.max(1, Math.abs(one));
export const holdsNumber = (pool: number[], value: number): boolean => pool.some((other) => sameNumber(other, value));

/** The values that the number at this token may be written as: itself, its fraction, its percentage, converted. */
export function valuesAt(tokens: Token[], index: number, mayConvert: boolean): number[] {
  const value = Number(tokens[index]?.text);
  const [before, next, after] = [tokens[index - 1]?.text, tokens[index + 1]?.text, Number(tokens[index + 2]?.text)];
  return [
    value,
    ...(next === '/' ? [value / after] : []),
    ...(before === '/' ? [Number(tokens[index - 2]?.text) / value] : []),
    ...(next === '%' || next === 'percent' ? [value / 100, 1 + value / 100, 1 - value / 100] : []),
    ...(mayConvert && unitAt(tokens, index + 1)
      ? UNIT_FACTORS.flatMap((factor) => [value * factor, value / factor])
      : []),
  ];
}

export function mixesUnits(tokens: Token[]): boolean {
  const named = tokens.flatMap(
    (token, index) => (token.text.length > 2 && token.text !== 'foot' && unitAt(tokens, index)) || [],
  );
  return new Set([...unitsIn(tokens), ...named]).size > 1;
}

export function numbersHeldBy(tokens: Token[], mayConvert = false): number[] {
  return tokens.flatMap((token, index) => {
    if (token.kind === 'number') return valuesAt(tokens, index, mayConvert);
    const counted = NUMBER_WORDS.indexOf(token.text);
    return counted >= 0 ? [counted] : IMPLIED.flatMap(([word, values]) => (word.test(token.text) ? values : []));
  });
}

/** Where the text gives a value, as against a label, an exponent, a count of things or of decimal places. */
export function givenNumberPlaces(tokens: Token[]): number[] {
  return [...tokens.keys()].filter((index) => {
    const [before, token, next] = [tokens[index - 1], tokens[index], tokens[index + 1]];
    if (token?.kind !== 'number') return false;
    if (/^(?:°|degrees?)$/.test(next?.text ?? '') || unitAt(tokens, index + 1)) return before?.text !== 'nearest';
    if (/^(?:\^|_|∠|angles?|figure|question|problem|grade|nearest|in)$/.test(before?.text ?? '') || index === 0)
      return false;
    const countsThings =
      next?.kind === 'word' &&
      !/^(?:and|then|times|more|less|pi|sqrt|long|wide|high|tall|from|to|by|respectively)$/.test(next.text);
    if (/^(?:decimals?|dp|d|significant|sig|sf?)$/.test(next?.text ?? '') || tokens[index + 2]?.text === 'year-old')
      return false;
    const isPlural = tokens
      .slice(index + 1, index + 3)
      .some(({ kind, text }) => kind === 'word' && /..[^isu]s$/.test(text));
    if (isPlural && /^(?:long|wide|high|tall)$/.test(next?.text ?? '')) return false;
    return !countsThings || (!isPlural && /^(?:=|is|are|equals)$/.test(before?.text ?? ''));
  });
}

/** The term's numbers that the pool lacks. `1/2` is held by 0.5, and a square or cube needs no word of its own. */
export function numbersBeyond(term: Term, pool: number[]): number[] {
  const value = constantValue(term);
  if (value !== undefined && holdsNumber(pool, Math.abs(value))) return [];
  if (term.kind === 'number') return [term.value];
  const parts = argumentsOf(term);
  const isSmallPower = isCall(term, '^') && parts[1]?.kind === 'number' && [2, 3].includes(parts[1].value);
  return (isSmallPower ? parts.slice(0, 1) : parts).flatMap((part) => numbersBeyond(part, pool));
}

/** Every number in the terms, and the value of every constant part. */
export function numbersUsedBy(terms: Term[]): number[] {
  return terms.flatMap(subterms).flatMap((part) => {
    const value = constantValue(part);
    return value === undefined ? [] : Math.abs(value);
  });
}
