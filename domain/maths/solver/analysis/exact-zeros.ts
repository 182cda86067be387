// The zeros of a quotient of polynomials with rational coefficients. Sturm's theorem counts them in whole numbers, so
// none is missed or made up, however close or far apart they lie.

import Fraction from 'fraction.js';
import { isClose } from '../../answers/intervals.js';
import { toNumber } from '../../expression/precise.js';
import { decline } from '../decline.js';
import { type Formula, isBinary, preciseConstantOf } from './formula.js';

/** Coefficients from the constant up, with no leading zero. */
type Whole = bigint[];
type Quotient = [top: Whole, bottom: Whole];

/** Past this the whole numbers grow too long to be quick, and floating point takes over. */
const MAX_DEGREE = 24;
export const TOO_FINE = 'The curve has a zero or a turn that is too fine or too far out to compute with certainty.';

/** In order, each as its nearest floating-point number. Undefined for a formula of any other kind. */
export function exactZeros(formula: Formula): number[] | undefined {
  const [top] = quotientOf(formula) ?? [];
  if (!top) return undefined;
  const lowest = top.findIndex((coefficient) => coefficient !== 0n);
  const others = top.length - lowest > 1 && lowest >= 0 ? zerosOf(primitive(top.slice(lowest))) : [];
  const zeros = [...others, ...(lowest > 0 ? [0] : [])].sort((a, b) => a - b);
  if (zeros.some((x, index) => !Number.isFinite(x) || isClose(x, zeros[index - 1] ?? Number.NaN))) decline(TOO_FINE);
  return zeros;
}

function quotientOf(formula: Formula): Quotient | undefined {
  if (formula.name === 'x') return [[0n, 1n], [1n]];
  if (formula.name === 'number') {
    const number = preciseConstantOf(formula);
    return number?.error === 0 ? [trimmed([number.value.s * number.value.n]), [number.value.d]] : undefined;
  }
  if (formula.name === '^') {
    const times = Math.abs(formula.args[1].value);
    const base = Number.isInteger(times) && times <= MAX_DEGREE ? quotientOf(formula.args[0]) : undefined;
    if (!base || base.some((part) => (part.length - 1) * times > MAX_DEGREE)) return undefined;
    const [top = [], bottom = []] = base.map((part) => Array<Whole>(times).fill(part).reduce(product, [1n]));
    return formula.args[1].value < 0 ? [bottom, top] : [top, bottom];
  }
  if (!isBinary(formula)) return undefined;
  const left = quotientOf(formula.args[0]);
  const right = left && quotientOf(formula.args[1]);
  if (!left || !right) return undefined;
  const [[a, b], [c, d]] = [left, formula.name === '/' ? [right[1], right[0]] : right];
  const top = formula.name === '+' ? sum(product(a, d), product(c, b)) : product(a, c);
  const bottom = product(b, d);
  return bottom.length > 0 && Math.max(top.length, bottom.length) <= MAX_DEGREE + 1 ? [top, bottom] : undefined;
}

function trimmed(polynomial: Whole): Whole {
  return polynomial.slice(0, polynomial.findLastIndex((coefficient) => coefficient !== 0n) + 1);
}

function sum(a: Whole, b: Whole): Whole {
  return trimmed((a.length > b.length ? a : b).map((_, power) => (a[power] ?? 0n) + (b[power] ?? 0n)));
}

function product(a: Whole, b: Whole): Whole {
  const total: Whole = [];
  for (const [i, left] of a.entries())
    for (const [j, right] of b.entries()) total[i + j] = (total[i + j] ?? 0n) + left * right;
  return trimmed(total);
}

const absolute = (whole: bigint): bigint => (whole < 0n ? -whole : whole);

function primitive(polynomial: Whole): Whole {
  let common = 0n;
  for (let next of polynomial) while (next !== 0n) [common, next] = [absolute(next), common % next];
  return polynomial.map((coefficient) => coefficient / common);
}

/** Quotient and remainder, each times a positive number. */
function divided(top: Whole, bottom: Whole): Quotient {
  const leading = bottom.at(-1) ?? 1n;
  let [quotient, rest]: Quotient = [[], top];
  while (rest.length >= bottom.length) {
    const step = [
      ...Array<bigint>(rest.length - bottom.length).fill(0n),
      (rest.at(-1) ?? 0n) * (leading < 0n ? -1n : 1n),
    ];
    quotient = sum(product([absolute(leading)], quotient), step);
    rest = sum(product([absolute(leading)], rest), product(product([-1n], step), bottom));
  }
  return [primitive(quotient), primitive(rest)];
}

function sturmChain(polynomial: Whole): Whole[] {
  const chain = [polynomial];
  let next = polynomial.slice(1).map((coefficient, index) => coefficient * BigInt(index + 1));
  while (next.length > 0) {
    const [, rest] = divided(chain.at(-1) ?? [], next);
    chain.push(next);
    next = product([-1n], rest);
  }
  return chain;
}

const bits = new DataView(new ArrayBuffer(8));

/** Floating-point numbers by their rank, so that 64 halvings reach any of them. */
function numberAt(rank: bigint): number {
  bits.setBigUint64(0, absolute(rank));
  return rank < 0n ? -bits.getFloat64(0) : bits.getFloat64(0);
}

function rankOf(size: number): bigint {
  bits.setFloat64(0, size);
  return bits.getBigUint64(0);
}

/** At the number of this rank, or `half` a step further from zero. */
function signAt(polynomial: Whole, rank: bigint, half = 0n): number {
  const size = absolute(rank);
  const digits = (2n * ((size & (2n ** 52n - 1n)) + 2n ** 52n) + half) * (rank < 0n ? -1n : 1n);
  const exponent = (size >> 52n) - 1076n;
  const [top, shift] = exponent < 0n ? [digits, -exponent] : [digits << exponent, 0n];
  let [total, scale] = [0n, 0n];
  for (const coefficient of polynomial.toReversed()) {
    total = total * top + (coefficient << scale);
    scale += shift;
  }
  return Number(total > 0n) - Number(total < 0n);
}

/** Of a polynomial that is not zero at zero. */
function zerosOf(polynomial: Whole): number[] {
  const [constant = 0n, slope = 1n] = polynomial;
  if (polynomial.length === 2) return [toNumber(new Fraction(-constant, slope)) || decline(TOO_FINE)];
  const chain = sturmChain(polynomial);
  const repeated = chain.at(-1) ?? [];
  if (repeated.length > 1) return zerosOf(divided(polynomial, repeated)[0]);
  const changesAt = (rank: bigint): number =>
    chain
      .map((part) => signAt(part, rank))
      .filter(Boolean)
      .filter((sign, index, signs) => index > 0 && sign !== signs[index - 1]).length;
  const between = (low: bigint, high: bigint, atLow: number, atHigh: number): number[] => {
    if (atLow === atHigh) return [];
    if (atLow - atHigh === 1) return [onlyZero(polynomial, low, high)];
    if (high - low === 1n) decline(TOO_FINE);
    const middle = (low + high) / 2n;
    const atMiddle = changesAt(middle);
    return [...between(low, middle, atLow, atMiddle), ...between(middle, high, atMiddle, atHigh)];
  };
  // Cauchy's bounds on the size of a zero.
  const reach = polynomial.map(absolute).reduce((a, b) => a + b);
  const [below = 0, above = 0] = [constant, polynomial.at(-1) ?? 1n].map(
    (end) => 4 * Number(reach / absolute(end) + 1n),
  );
  if (Math.max(below, above) > 1e300) decline(TOO_FINE);
  const [near, far] = [rankOf(1 / below), rankOf(above)];
  return [
    ...between(-far, -near, changesAt(-far), changesAt(-near)),
    ...between(near, far, changesAt(near), changesAt(far)),
  ];
}

/** The one zero above `from` and not above `to`. */
function onlyZero(polynomial: Whole, from: bigint, to: bigint): number {
  let [low, high] = [from, to];
  const signAbove = signAt(polynomial, high);
  if (signAbove === 0) return numberAt(high);
  while (high - low > 1n) {
    const middle = (low + high) / 2n;
    if (signAt(polynomial, middle) === -signAbove) low = middle;
    else high = middle;
  }
  return numberAt(signAt(polynomial, low < 0n ? high : low, 1n) === signAbove ? low : high);
}
