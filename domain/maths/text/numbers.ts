// The numbers that a text holds, in digits or in words.

import { NUMBER_WORDS } from './prose.js';
import type { Token } from './tokens.js';
import { unitAt } from './units.js';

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
function valuesAt(tokens: Token[], index: number, mayConvert: boolean): number[] {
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

export function numbersHeldBy(tokens: Token[], mayConvert = false): number[] {
  return tokens.flatMap((token, index) => {
    if (token.kind === 'number') return valuesAt(tokens, index, mayConvert);
    const counted = NUMBER_WORDS.indexOf(token.text);
    return counted >= 0 ? [counted] : IMPLIED.flatMap(([word, values]) => (word.test(token.text) ? values : []));
  });
}
