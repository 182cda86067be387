// Values of a formula whose numbers are precise, where floating point would lose the digits that matter.

import type { Numbers } from '../../expression/arithmetic.js';
import { add, operate, PRECISE, subtract, ZERO } from '../../expression/operations.js';
import { exactly, nearestNumber, type Precise, parseFraction, sizeOf } from '../../expression/precise.js';
import { caseAt, evaluateFormula, type Formula, isBinary, NOISE, partsOf, preciseConstantOf } from './formula.js';

export function isPrecise(formula: Formula): boolean {
  return formula.name === 'number' ? formula.precise !== undefined : partsOf(formula).some(isPrecise);
}

/** A quotient of polynomials, perhaps with bars or in pieces. */
export function isRational(formula: Formula): boolean {
  if (formula.name === '^' && !Number.isInteger(formula.args[1].value)) return false;
  return !['exp', 'ln', 'sin', 'cos'].includes(formula.name) && partsOf(formula).every(isRational);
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
  const settled = (part: Formula, value: Precise | undefined): Precise | undefined =>
    value && (part.kind === 'call' ? settle(part, value) : value);
  const numbers: Numbers<Precise | undefined> = {
    ...PRECISE,
    of: (numeral) => preciseConstantOf(numeral),
    operate(term, [a, b], operation) {
      const part = term as Extract<Formula, { kind: 'call' }>;
      const [inner] = part.args;
      if (
        part.name === 'exp' &&
        inner.name === '*' &&
        inner.args[0].name === 'number' &&
        inner.args[0].precise?.logOf
      ) {
        const exponent = evaluate(inner.args[1], x, settle);
        return exponent && operate('^', [exactly(inner.args[0].precise.logOf), exponent]);
      }
      if (isBinary(part))
        return PRECISE.operate(term, [a, part.name === '/' ? settled(part.args[1], b) : b], operation);
      if (part.name !== '^') return PRECISE.operate(term, [settled(inner, a)], operation);
      const isWhole = Number.isInteger(part.args[1].value) && part.args[1].value > 0;
      return PRECISE.operate(term, [isWhole ? a : settled(inner, a), b], operation);
    },
  };
  return evaluateFormula(formula, numbers, (part) => {
    if (part.name !== 'cases') return x;
    const value = settled(part.args[0], evaluate(part.args[0], x, settle));
    const chosen = value && caseAt(part, nearestNumber(value));
    return chosen && evaluate(chosen, x, settle);
  });
}
