// Values of a formula whose numbers are precise, where floating point would lose the digits that matter.
import { contains } from '../../../answers/intervals.js';
import { add, operate, subtract, ZERO } from '../../../expression/operations.js';
import { exactly, nearestNumber, type Precise, parseFraction, preciseOf, sizeOf } from '../../../expression/precise.js';
import { type Formula, NOISE, partsOf, preciseConstantOf } from './formula.js';

export function isPrecise(formula: Formula): boolean {
  return formula.op === 'number' ? formula.precise !== undefined : partsOf(formula).some(isPrecise);
}

/** A quotient of polynomials, perhaps with bars or in pieces. */
export function isRational(formula: Formula): boolean {
  if (formula.op === 'power' && !Number.isInteger(formula.exponent)) return false;
  return !['exp', 'ln', 'sin', 'cos'].includes(formula.op) && partsOf(formula).every(isRational);
}

/**
 * Undefined outside the formula's domain. An inexact x stands for a number very near it, such as a root, so a part
 * is zero when a step of that size changes it by as much as its value.
 */
export function preciseValue(formula: Formula, x: Precise): Precise | undefined {
  const here = exactly(x.value);
  if (x.error === 0) return evaluate(formula, here, (_, value) => value);
  const beside = add(here, exactly(parseFraction((NOISE * sizeOf(x)).toPrecision(1))));
  const settle: Settle = (part, value) => {
    const moved = evaluate(part, beside, (_, same) => same);
    return moved && sizeOf(subtract(moved, value)) >= sizeOf(value) ? ZERO : value;
  };
  const value = evaluate(formula, here, settle);
  return value && settle(formula, value);
}

type Settle = (part: Formula, value: Precise) => Precise;

function evaluate(formula: Formula, x: Precise, settle: Settle): Precise | undefined {
  if (formula.op === 'number') return preciseConstantOf(formula);
  if (formula.op === 'x') return x;
  const settled = (part: Formula): Precise | undefined => {
    const value = evaluate(part, x, settle);
    return value && (part.op === 'x' || part.op === 'number' ? value : settle(part, value));
  };
  if ('left' in formula) {
    const left = evaluate(formula.left, x, settle);
    const right = formula.op === '/' ? settled(formula.right) : evaluate(formula.right, x, settle);
    return left && right && operate(formula.op, [left, right]);
  }
  const { inner } = formula;
  const base = inner.op === '*' && inner.left.op === 'number' ? inner.left.precise?.logOf : undefined;
  if (formula.op === 'exp' && base && inner.op === '*') {
    const exponent = evaluate(inner.right, x, settle);
    return exponent && operate('^', [exactly(base), exponent]);
  }
  const isWholePower = formula.op === 'power' && Number.isInteger(formula.exponent) && formula.exponent > 0;
  const value = isWholePower ? evaluate(inner, x, settle) : settled(inner);
  if (!value) return undefined;
  if (formula.op === 'power') return operate('^', [value, preciseOf(formula.exponent)]);
  if (formula.op !== 'cases') return operate(formula.op, [value]);
  const chosen = formula.cases.find(({ where }) => contains(where, nearestNumber(value)));
  return chosen && evaluate(chosen.formula, x, settle);
}
