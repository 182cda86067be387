// Whether two keys agree, however each is written.

import { evaluateArithmetic } from '../expression/arithmetic.js';
import { evaluatePrecisely, subtract } from '../expression/operations.js';
import { parseTerm } from '../expression/parse-term.js';
import { parseFraction, preciseSign, significantDigits } from '../expression/precise.js';
import { lettersOf, readExpression } from '../expression/read-expression.js';
import { type Places, placesAsked, type Rounding, roundedFraction, roundedText } from '../expression/rounding.js';
import { plainNotation } from '../text/plain-notation.js';
import type { Answer, Interval } from './answer.js';
import { fractionOf } from './exact-form.js';
import { exactOf, formatAnswer } from './format.js';
import { isClose, only, union } from './intervals.js';
import { parseAnswer } from './parse.js';
import type { Found } from './safe-digits.js';
import { sameCurve } from './same-curve.js';
import { sameExpression } from './same-expression.js';
import { sameUnit, splitCount } from './units.js';

type SameNumber = (a: number, b: number) => boolean;

/** Two numbers of few digits each are what they say, however near. Any other may hold noise. */
function sameWithin(share: number, nearZero: number): SameNumber {
  const isShort = (value: number): boolean => significantDigits(value) <= 12;
  return (a, b) => a === b || ((isClose(a, b, share) || Math.abs(a - b) <= nearZero) && !(isShort(a) && isShort(b)));
}

const sameNumber = sameWithin(1e-7, 1e-9);

/** Whether the solver found one answer twice. This is far stricter than `sameAnswer`, or it would hide a second root. */
export function sameFinding(a: Found, b: Found): boolean {
  if (a.precise && b.precise) return preciseSign(subtract(a.precise, b.precise)) === 0;
  return agree(a, b, sameWithin(1e-11, 0));
}

/** Equal in value: 7.2 is 36/5, and equations are equal as curves. Units count only where both have one. */
export function sameAnswer(a: Answer, b: Answer): boolean {
  return agree(a, b, sameNumber);
}

/**
 * Whether the text states this key, allowing for the rounding that it shows: `18.03` and `18.0` state 5√13.
 * A whole number shows none, so it passes for a rounded key only where `decimals` is 0 or it is within half a percent
 * of an irrational one.
 */
export function matchesAnswer(text: string, answer: Answer, rounding: Rounding = {}): boolean {
  const decimals = placesAsked(rounding);
  const stated = parseAnswer(text, answer.type);
  if (!stated) return false;
  if (stated.type === 'solution' && answer.type === 'solution' && plainNotation(text).startsWith('(')) {
    const letters = Object.keys(answer.value).sort();
    const values = Object.values(stated.value);
    if (!text.includes('=') && values.length === letters.length)
      stated.value = Object.fromEntries(letters.map((letter, index) => [letter, values[index] ?? '']));
  }
  if (stated.type === 'equation' && answer.type === 'equation') {
    const shown = parseAnswer(formatAnswer(answer), 'equation');
    return sameAnswer(stated, answer) || (shown !== undefined && sameAnswer(stated, shown));
  }
  const written = plainNotation(text).replace(/(?<=\d),(?=\d{3}\b)/g, stated.type === 'number' ? '' : ',');
  const numerals = written.match(/\d*\.\d+|\d+/g) ?? [];
  const isRoundingOf = (numeral: string, value: number): boolean => {
    if (typeof decimals === 'object' && Number(roundedText(value, decimals)) === Number(numeral)) return true;
    const places = numeral.split('.')[1]?.length ?? 0;
    const mayBeRounded = places > 0 || decimals === 0 || (!fractionOf(value, 1000) && isClose(+numeral, value, 0.005));
    return mayBeRounded && places <= 20 && Number(roundedText(value, places)) === Number(numeral);
  };
  const exact = exactOf(answer);
  if (exact && stated.type === 'number')
    return statesInFull(text, exact, decimals) && agree(stated, answer, () => true);
  return agree(stated, answer, (given, value) => {
    if (sameNumber(given, value)) return true;
    const numeral = numerals.find((candidate) => Number(candidate) === Math.abs(given));
    return numeral !== undefined && given * value >= 0 && isRoundingOf(numeral, Math.abs(value));
  });
}

/** Floating point cannot tell such a key from its neighbours, so the text is read with all its digits. */
function statesInFull(text: string, exact: string, decimals: Places | undefined): boolean {
  const { amount } = splitCount(plainNotation(text).replace(/^.*[=≈:] ?|(?<=\d),(?=\d{3})|\.$/g, ''));
  const term = readExpression(amount);
  const [stated, key] = [term && evaluatePrecisely(term), parseFraction(exact)];
  const places = /^-?\d*\.(\d+)$/.exec(amount)?.[1]?.length ?? decimals;
  const rounded = places === undefined ? key : parseFraction(roundedFraction(key, places));
  const isRounding = rounded.n !== 0n || decimals !== undefined;
  return stated !== undefined && (stated.value.equals(key) || (isRounding && stated.value.equals(rounded)));
}

function agree(a: Answer, b: Answer, same: SameNumber): boolean {
  if (a.type === 'text' || b.type === 'text') return a.type === 'text' ? saysInWords(a.value, b) : agree(b, a, same);
  if (a.type === 'expression' && b.type === 'expression')
    return (!a.variable || !b.variable || a.variable === b.variable) && sameExpression(a.value, b.value);
  if (a.type === 'ratio' && b.type === 'ratio') return sameLists(sharesOf(a.value), sharesOf(b.value), sameNumber);
  if (a.type === 'solution' || b.type === 'solution') {
    const [first, second] = [a, b].map(valuesByLetter);
    const letters = [a, b].flatMap(({ type, value }) => (type === 'solution' ? Object.keys(value).sort().join() : []));
    return new Set(letters).size === 1 && sameLists(first, second, same);
  }
  if (a.type === 'number' && b.type === 'number') return sameUnit(a.unit, b.unit) && same(a.value, b.value);
  if (a.type === 'point' && b.type === 'point') return same(a.value[0], b.value[0]) && same(a.value[1], b.value[1]);
  if (a.type === 'equation' && b.type === 'equation') return sameCurve(a.value, b.value);
  if (a.type === 'boolean' && b.type === 'boolean') return a.value === b.value;
  const [first, second] = [a, b].map(asSet);
  return !!first && first.length === second?.length && first.every((part, i) => sameInterval(part, second[i], same));
}

/** "No solution" is the empty set, "The blue." is "Blue", and "24, 36" is "£24 and £36". */
function saysInWords(words: string, answer: Answer): boolean {
  const fold = (text: string): string =>
    plainNotation(text)
      .toLowerCase()
      .replace(/^the |\.$|["“”$£€]/g, '')
      .replace(/(?<=[a-z]),?[ -](?:and )?(?=[a-z])/g, ' ')
      .replace(/ ?(?:,? and |[,;:]) ?/g, ',')
      .replace(/ (?=r ?\d)|(?<=\d ?r) /g, '');
  if (answer.type === 'text') return fold(words) === fold(answer.value);
  const stated = parseAnswer(words, answer.type);
  return stated !== undefined && sameAnswer(stated, answer);
}

/** NaN for a term with letters. */
function valueOfTerm(text: string): number {
  const term = parseTerm(text);
  return lettersOf(term)?.length === 0 ? evaluateArithmetic(term) : Number.NaN;
}

/** An ordered pair or triple is in the order of the alphabet. */
function valuesByLetter(answer: Answer): number[] | undefined {
  if (answer.type !== 'solution') return answer.type === 'point' ? answer.value : undefined;
  return Object.entries(answer.value)
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([, value]) => valueOfTerm(value));
}

const sharesOf = (parts: number[]): number[] => parts.map((part) => part / Math.max(...parts.map(Math.abs)));

const sameLists = (a: number[] | undefined, b: number[] | undefined, same: SameNumber): boolean =>
  !!a && a.length === b?.length && a.every((value, index) => same(value, b[index] ?? Number.NaN));

/** The only root may be written 3 or {3}. */
function asSet(answer: Answer): Interval[] | undefined {
  if (answer.type === 'number') return [only(answer.value)];
  if (answer.type === 'roots' || answer.type === 'expression')
    return union([answer.value].flat().map(valueOfTerm).map(only));
  return answer.type === 'intervals' ? union(answer.value) : undefined;
}

function sameInterval(a: Interval, b: Interval | undefined, same: SameNumber): boolean {
  const sameEnd = (x: number | null, y: number | null): boolean => (x === null || y === null ? x === y : same(x, y));
  return a.fromClosed === b?.fromClosed && a.toClosed === b.toClosed && sameEnd(a.from, b.from) && sameEnd(a.to, b.to);
}
