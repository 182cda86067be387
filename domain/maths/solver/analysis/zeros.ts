// Every zero of a smooth formula on a span, however far out, or a refusal.

import { isClose } from '../../answers/intervals.js';
import { ZERO } from '../../expression/operations.js';
import { approximately, convergents, preciseSign } from '../../expression/precise.js';
import { decline } from '../decline.js';
import { crossings, distinct, isInside, lastReadable, pointInside, type Span } from './crossings.js';
import { type Reading, raise, read, signOf, valueAt } from './evaluate.js';
import { exactZeros, TOO_FINE } from './exact-zeros.js';
import { differentiateSum, divide, expand, readSum, type Sum } from './expansion.js';
import {
  compose,
  constant,
  derivative,
  type Formula,
  isBinary,
  minus,
  NOISE,
  partsOf,
  plus,
  subformulas,
  X,
} from './formula.js';
import { leadingTerm } from './leading-term.js';
import { frequenciesOf } from './period.js';
import { polynomialOf } from './polynomial.js';
import { isPrecise, isRational, preciseValue } from './precise-value.js';

const MAX_DERIVATIVES = 80;
const MAX_CYCLES = 100;

/** A formula that is zero throughout may yield a few arbitrary points; `signOn` tells that case apart. */
export function zerosOn(formula: Formula, span: Span): number[] {
  const zeros = distinct(solutions(formula, 0, span).filter((x) => isInside(span, x)));
  return isPrecise(formula) ? zeros.map((x) => confirmed(formula, x)) : zeros;
}

/** A zero this near a simple fraction will be shown as that fraction, so it has to be it. */
function confirmed(formula: Formula, x: number): number {
  const simple = convergents(x, 1e6)
    .map(([top, bottom]) => top / bottom)
    .find((fraction) => isClose(fraction, x, NOISE));
  if (simple !== undefined && Math.abs(valueAt(formula, simple)) > 0) decline(TOO_FINE);
  return simple ?? x;
}

/** The sign of a formula that has no isolated zero on the span. */
export function signOn(formula: Formula, span: Span): number {
  const points = [0.618, 0.271, 0.883].map((share) => pointInside(span, share));
  const isExact = isPrecise(formula) && isRational(formula);
  const signAt = (x: number): number =>
    isExact ? preciseSign(preciseValue(formula, approximately(x, 0)) ?? ZERO) : signOf(read(formula, x));
  const [sign, ...others] = points.map(signAt).filter(Boolean);
  if (others.some((other) => other !== sign)) decline(TOO_FINE);
  if (sign) return sign;
  // Either it is zero, or too small or too large to hold.
  const inside = pointInside(span);
  const fraction = expand(formula, inside);
  const signs = fraction ? [fraction.top, fraction.bottom].map((sum) => signOf(readSum(sum, inside))) : [0];
  return signs.reduce((a, b) => a * b) || 0;
}

/** Undoes the outermost operation while it can, since that loses no precision. */
function solutions(formula: Formula, target: number, span: Span): number[] {
  if (!Number.isFinite(target)) decline(TOO_FINE);
  const solve = (part: Formula, value: number): number[] => solutions(part, value, span);
  if (formula.name === 'number') return [];
  if (formula.name === 'x') return [target + 0];
  const exact = isPrecise(formula) ? exactZeros(minus(formula, constant(target))) : undefined;
  if (exact) return exact;
  if (isBinary(formula)) {
    const op = formula.name;
    const [left, right] = formula.args;
    const [known, other] = left.name === 'number' ? [left, right] : [right, left];
    if (op === '/' && target === 0) return solve(left, 0);
    if (known.name === 'number' && op === '+') return solve(other, valueAt(minus(constant(target), known), 0));
    if (known.name === 'number' && known.value === 0) return [];
    if (known.name === 'number' && op === '*') return solve(other, target / known.value);
    if (left.name === 'number' && op === '/') return solve(right, left.value / target);
    if (op === '*' && target === 0) return [...solve(left, 0), ...solve(right, 0)];
  } else if (formula.name === '^') {
    const [inner, { value: exponent }] = formula.args;
    if (target === 0) return exponent > 0 ? solve(inner, 0) : [];
    const size = Math.abs(target) ** (1 / exponent);
    const bases = [size, -size].filter((base) => exponent !== 0 && raise(base, exponent) * target > 0);
    return bases.flatMap((base) => solve(inner, base));
  } else if (formula.name === 'exp') return target > 0 ? solve(formula.args[0], Math.log(target)) : [];
  else if (formula.name === 'ln') {
    const found = solve(formula.args[0], Math.exp(target) || Number.NaN);
    if (target < -20 && found.some((x) => !(valueAt(formula.args[0], x) > 0))) decline(TOO_FINE);
    return found;
  }
  return zerosOfMixture(target === 0 ? formula : minus(formula, constant(target)), span);
}

function zerosOfMixture(formula: Formula, span: Span): number[] {
  // Multiplying out (x − 2000)³ would drown what matters in huge coefficients.
  const centre = centreOf(formula);
  const near = { from: span.from - centre, to: span.to - centre };
  const top = expand(compose(formula, plus(X, constant(centre))), pointInside(near))?.top;
  if (!top) return scan(formula, span);
  const readAt = (x: number): Reading => readSum(top, x);
  const turns = separatorsOf(top, near, 0);
  const zeros = crossings(readAt, turns, near);

  const isDoubtful = (x: number): boolean => {
    const { value, noise } = readAt(x);
    return Math.abs(value) <= noise ? read(formula, x + centre).noise > 0.01 : Math.abs(value) < 1e4 * noise;
  };
  const hidesZero = (end: number, inner = pointInside(near)): boolean =>
    leadingTerm(top, near, end).coefficient * signOf(readAt(lastReadable(readAt, inner, end))) < 0;
  const hidden = hidesZero(near.from, zeros[0]) || hidesZero(near.to, zeros.at(-1));
  if (hidden || turns.some(isDoubtful) || zeros.some((x) => valueAt(formula, x + centre) !== 0)) decline(TOO_FINE);
  return zeros.map((x) => valueAt(plus(X, constant(centre)), x));
}

function centreOf(formula: Formula): number {
  const shifts = subformulas(formula).flatMap((part) => {
    const factors = part.name === '*' ? part.args : isBinary(part) ? [] : partsOf(part).slice(0, 1);
    const lines = factors.map(polynomialOf).filter((line) => line?.length === 2);
    return lines.map(([intercept = 0, slope = 1] = []) => -intercept / slope);
  });
  return shifts.find((shift) => Math.abs(shift) >= 50) ?? 0;
}

/**
 * Rolle's theorem: between two zeros of a function lies a zero of its derivative. Dividing by one summand's
 * exponential and powers moves no zero and leaves it a polynomial, which differentiation wears away.
 */
function separatorsOf(sum: Sum, span: Span, depth: number): number[] {
  if (depth > MAX_DERIVATIVES) decline('The formula mixes too many kinds of term for its zeros to be found.');
  const inOrder = sum.toSorted((a, b) => b.logs.length - a.logs.length);
  const [pivot] = inOrder;
  const slope = pivot ? differentiateSum(inOrder.map((part) => divide(part, pivot))) : [];
  return slope.length === 0 ? [] : crossings((x) => readSum(slope, x), separatorsOf(slope, span, depth + 1), span);
}

/** Waves have no such form, so they are searched on a grid much finer than their cycles, along with their turns. */
function scan(formula: Formula, span: Span): number[] {
  const frequency = frequenciesOf(formula).reduce((total, next) => total + next, 0);
  if (!(frequency > 0)) decline('The zeros of this mixture of functions cannot all be found with certainty.');
  const width = span.to - span.from;
  const fastest = Math.max(...frequenciesOf(formula));
  if (!((width * fastest) / (2 * Math.PI) <= MAX_CYCLES)) {
    decline(`The curve oscillates more than ${MAX_CYCLES} times; restrict it, as in 0 <= x <= 2pi.`);
  }
  const cells = Math.ceil(Math.min(20_000, 200 + 4 * width * frequency));
  const grid = Array.from({ length: cells }, (_, index) => span.from + (width * (index + 0.382)) / cells);
  if (grid.every((x) => valueAt(formula, x) === 0)) return [];
  const slope = derivative(formula);
  const zerosOf = (level: Formula, turns: number[]): number[] =>
    crossings((x) => read(level, x), [...grid, ...turns], span);
  return zerosOf(formula, zerosOf(slope, zerosOf(derivative(slope), [])));
}
