// Recognises a computed value as a fraction, a surd, a multiple of π, or a sum of two such parts.
import { remembering } from '../../remembering.js';
import { parseFraction, significantDigits } from '../expression/precise.js';
import { fractionText } from '../expression/rounding.js';

/** The furthest that a solved value lies from the truth, relative to its size. */
const SOLVER_PRECISION = 1e-9;
/**
 * Any number is near some formula. A form is taken only when its error, times the number of forms as simple as it,
 * is under this, which leaves about one false match in 100,000 arbitrary numbers.
 */
const COINCIDENCE = 5e-8;

interface Constant {
  value: number;
  /** In the expression language; empty for 1. */
  text: string;
  /** Rarer constants have to match more closely. */
  rarity: number;
}

const ONE: Constant = { value: 1, text: '', rarity: 1 };
const PI: Constant = { value: Math.PI, text: 'pi', rarity: 2 };
const surd = (radicand: number): Constant => ({
  value: Math.sqrt(radicand),
  text: `sqrt(${radicand})`,
  rarity: radicand,
});
const FACTORS: Constant[] = [
  PI,
  { value: Math.E, text: 'e', rarity: 10 },
  ...[2, 3, 5].map((of) => ({ value: Math.log(of), text: `ln(${of})`, rarity: 10 * of })),
];
const isSquareFree = (whole: number): boolean => squareFactor(whole) === 1;
const RADICANDS = Array.from({ length: 100 }, (_, index) => index + 2).filter(isSquareFree);
/** Each with the largest multiple of its second part that is tried. */
const PAIRS: [Constant, Constant, number][] = [
  [ONE, PI, 600],
  ...RADICANDS.map((radicand): [Constant, Constant, number] => [ONE, surd(radicand), Math.ceil(600 / radicand)]),
  [surd(3), PI, 300],
  [surd(2), PI, 100],
  [surd(3), surd(2), 60],
  [surd(6), surd(2), 60],
  [surd(5), surd(2), 30],
];
const PAIR_DENOMINATORS = [1, 2, 3, 4, 5, 6, 8, 12];

/** `5*sqrt(13)`, `3*pi/4`, `7/3`, `7.2`, `2 + sqrt(3)`; undefined when the value has no such form. */
export const exactForm = remembering((value: number): string | undefined => {
  if (Number.isSafeInteger(value)) return String(value);
  if (!(Math.abs(value) < 1e15)) return undefined;
  // Noise has all its digits, so a tiny number with few is meant.
  if (Math.abs(value) < 1e-4 && significantDigits(value) <= 6) return fractionText(parseFraction(String(value)));
  if (Math.abs(value) < 1e-12) return '0';
  return rationalForm(value) ?? multipleForm(value) ?? surdForm(value) ?? pairForm(value);
});

/** The continued fraction's first convergent that matches too well to be chance. */
export function fractionOf(value: number, maxDenominator: number, rarity = 1): [number, number] | undefined {
  let [top, bottom, lastTop, lastBottom] = [Math.floor(value), 1, 1, 0];
  let rest = value - top;
  while (bottom <= maxDenominator) {
    if (matches(value, top / bottom, bottom * bottom * rarity)) return [top, bottom];
    const quotient = Math.floor(1 / rest);
    rest = 1 / rest - quotient;
    [top, bottom, lastTop, lastBottom] = [quotient * top + lastTop, quotient * bottom + lastBottom, top, bottom];
  }
  return undefined;
}

function matches(value: number, candidate: number, rivals: number): boolean {
  // A very large whole number has few digits to spare, so it need only be right in those.
  if (rivals === 1 && Math.abs(value - candidate) <= Math.min(1e-4, 1e-14 * Math.abs(value))) return true;
  const error = Math.max(Math.abs(value - candidate), Math.abs(value) * Number.EPSILON);
  return error * rivals <= COINCIDENCE && error <= SOLVER_PRECISION * Math.abs(value);
}

function rationalForm(value: number): string | undefined {
  const fraction = fractionOf(value, 400);
  if (fraction && 10_000 % fraction[1] !== 0) return `${fraction[0]}/${fraction[1]}`;
  if (fraction) return String(fraction[0] / fraction[1]);
  for (let places = 0; places <= 7; places++) {
    const decimal = Number(value.toFixed(places));
    if (matches(value, decimal, 10 ** places)) return value.toFixed(places);
  }
  return undefined;
}

function multipleForm(value: number): string | undefined {
  for (const factor of FACTORS) {
    const fraction = fractionOf(value / factor.value, factor === PI ? 180 : 6, factor.rarity);
    if (fraction) return over(times(fraction[0], factor), fraction[1]);
  }
  const overPi = fractionOf(value * Math.PI, 1, 10);
  return overPi && `${overPi[0]}/pi`;
}

function surdForm(value: number): string | undefined {
  const square = fractionOf(value * value, 2500, 2);
  if (!square || square[0] * square[1] > 1e10) return undefined;
  const [top, bottom] = square;
  const outside = squareFactor(top * bottom);
  const radicand = (top * bottom) / outside ** 2;
  const common = greatestCommonDivisor(outside, bottom);
  if (radicand === 1 || radicand > 10_000 || bottom / common > 200) return undefined;
  return over(times((Math.sign(value) * outside) / common, surd(radicand)), bottom / common);
}

function pairForm(value: number): string | undefined {
  for (const bottom of PAIR_DENOMINATORS) {
    for (const [first, second, limit] of PAIRS) {
      const [start, step] = [(value * bottom) / first.value, second.value / first.value];
      for (let b = -limit; b <= limit; b++) {
        const a = Math.floor(start - b * step + 0.5);
        if (Math.abs(start - b * step - a) > 1e-6) continue;
        const rivals = bottom ** 2 * Math.abs(b) * first.rarity * second.rarity;
        if (a === 0 || b === 0 || !matches(value, (a * first.value + b * second.value) / bottom, rivals)) continue;
        const parts = [times(a, first), times(b, second)];
        if (a < 0 && b > 0) parts.reverse();
        const sum = parts.join(' + ').replace('+ -', '- ');
        return bottom === 1 ? sum : `(${sum})/${bottom}`;
      }
    }
  }
  return undefined;
}

function times(whole: number, { text }: Constant): string {
  if (text === '') return String(whole);
  return Math.abs(whole) === 1 ? `${whole < 0 ? '-' : ''}${text}` : `${whole}*${text}`;
}

function over(top: string, bottom: number): string {
  return bottom === 1 ? top : `${top}/${bottom}`;
}

/** The largest k whose square divides `whole`. */
function squareFactor(whole: number): number {
  let [factor, rest] = [1, whole];
  for (let k = 2; k * k <= rest; k++) {
    while (rest % (k * k) === 0) [factor, rest] = [factor * k, rest / (k * k)];
  }
  return factor;
}

export function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : greatestCommonDivisor(b, a % b);
}
