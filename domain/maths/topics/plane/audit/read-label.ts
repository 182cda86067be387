// What a piece of text on a figure says, however it is spelled.

import { splitUnit } from '../../../answers/units.js';
import { evaluateArithmetic } from '../../../expression/arithmetic.js';
import { lettersOf, readExpression } from '../../../expression/read-expression.js';
import type { Term } from '../../../expression/terms.js';
import { plainNotation } from '../../../text/plain-notation.js';

export interface Quantity {
  term: Term;
  unit: string;
}

export interface Reading {
  plain: string;
  /** `A`, or the name in `A(1, 2)`. */
  point?: string;
  /** What the brackets of `(1, 2)` or `A(1, 2)` hold. */
  coordinates?: (Quantity | undefined)[];
  /** Set when the whole text is one value: `8 cm`, `(2x + 5)°`, `∠1`. */
  quantity?: Quantity;
}

const POINT_LABEL = /^([A-Z]\d*'*)? ?[=:]? ?(?:\(([^,]+),([^,]+)\))?$/;

export function readLabel(text: string): Reading {
  const plain = plainNotation(text)
    .replace(/\\(?:bf|it|rm|sf|mathsf|mathbfit|mathdefault|boldsymbol|textit)\b|[{}]/g, '')
    .replace(/(?<=[A-Z])_(?=\d)|(?<=[A-Z]\d*)\^(?=')/g, '')
    .trim();
  const [, point, x, y] = POINT_LABEL.exec(plain) ?? [];
  if (point || x) return { plain, ...(point && { point }), ...(x && y && { coordinates: [x, y].map(readQuantity) }) };
  const quantity = readQuantity(plain.replace(/^∠(?=\d+$)/, ''));
  return { plain, ...(quantity && { quantity }) };
}

export function readQuantity(text: string): Quantity | undefined {
  const { amount, unit } = splitUnit(text.trim());
  // In `2h` or a lone `m`, the letter is an unknown and not a unit.
  const isLetter = amount === '' || /^[\d.]+[hms]$|[+-] ?[\d.]*[hms]$/.test(text.trim());
  const term = readExpression(isLetter ? text : amount);
  const isValue = term && lettersOf(term)?.every((letter) => /^(?:[a-z]\d?|theta|alpha|beta|gamma)$/.test(letter));
  return isValue ? { term, unit: isLetter ? '' : unit } : undefined;
}

const SAMPLES = [0.37, 1.9, 4.3, 11.7, -2.6];

/** Equal whatever their letters stand for, or the written one is the other rounded. */
export function sameValue(written: Term | undefined, given: Term): boolean {
  if (!written || !lettersOf(written) || !lettersOf(given)) return false;
  const places = written.kind === 'number' ? written.text.split('.')[1]?.length : undefined;
  const gaps = SAMPLES.map((sample) => {
    const lookup = (letter: string): number => sample * (1 + Math.sin(letter.charCodeAt(0) + letter.length) / 3);
    const [a, b] = [evaluateArithmetic(written, lookup), evaluateArithmetic(given, lookup)];
    return Number.isNaN(a) && Number.isNaN(b) ? undefined : Math.abs(a - b) - 1e-9 * Math.abs(b);
  }).filter((gap) => gap !== undefined);
  return gaps.length > 0 && gaps.every((gap) => gap <= (places ? 0.5001 * 10 ** -places : 1e-12));
}

/** The numerals in a text, leaving out those that are part of a name or a unit: `P1`, `∠2`, `cm^2`, `Figure 3`. */
export function numeralsIn(plain: string): number[] {
  const bare = plain
    .replace(/\b(?:fig(?:ure|\.)?|problem|question) ?\d+/gi, '')
    .replace(/[A-Z∠]\d+|(?<=[a-z]{2}| m)\^2/g, '');
  return (bare.match(/\d*\.\d+|\d+/g) ?? []).map(Number);
}
