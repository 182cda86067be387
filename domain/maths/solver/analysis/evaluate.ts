// Values of a formula, with a running bound on their error so that a zero is known for one.

import { type Numbers, OPERATIONS } from '../../expression/arithmetic.js';
import { subtract } from '../../expression/operations.js';
import { exactly, nearestNumber, preciseOf, preciseSign } from '../../expression/precise.js';
import { decline } from '../decline.js';
import { caseAt, evaluateFormula, type Formula, NOISE } from './formula.js';
import { isPrecise, isRational, preciseValue } from './precise-value.js';

/** A value that cannot be told from zero when it is within `noise` of it. */
export interface Reading {
  value: number;
  noise: number;
}

export const raise = OPERATIONS.get('^')?.apply ?? Math.pow;

/** NaN where the formula is undefined. √(2 − x²) is 0 at √2 and 1/(2 − x²) is undefined, despite rounding. */
export function valueAt(formula: Formula, x: number): number {
  const reading = read(formula, x);
  const place = Number.isFinite(x) && isPrecise(formula) ? preciseOf(x) : undefined;
  // Fifty digits of a wave or a logarithm are dear, and add nothing at a place that has only sixteen.
  const isWorthIt =
    place && (place.error === 0 || isRational(formula) || reading.noise > 1e-9 * Math.max(1, Math.abs(reading.value)));
  if (!isWorthIt) return settled(reading).value;
  const precise = preciseValue(formula, place);
  if (!precise) return Number.NaN;
  const value = nearestNumber(precise);
  // A whole number is shown as exact, so 10¹⁵ + 0.01 must not come back as one.
  if (place.error === 0 && Number.isSafeInteger(value) && preciseSign(subtract(precise, exactly(value))) !== 0)
    decline('The curve takes a value that is too fine to compute with certainty.');
  return value;
}

/** In floating point, whatever its numbers. */
export const roughValueAt = (formula: Formula, x: number): number => settled(read(formula, x)).value;

export function signOf({ value, noise }: Reading): number {
  return Math.abs(value) <= noise ? 0 : Math.sign(value);
}

function settled(reading: Reading): Reading {
  return Number.isFinite(reading.value) && signOf(reading) === 0 ? { value: 0, noise: 0 } : reading;
}

export function read(formula: Formula, x: number): Reading {
  return evaluateFormula(formula, READINGS, (part) => {
    if (part.name !== 'cases') return readingOf(x);
    const chosen = caseAt(part, settled(read(part.args[0], x)).value);
    return chosen ? read(chosen, x) : UNDEFINED;
  });
}

const readingOf = (value: number): Reading => ({ value, noise: NOISE * Math.abs(value) });

const READINGS: Numbers<Reading> = {
  of: ({ value }) => readingOf(value),
  constant: (_, value) => readingOf(value),
  operate({ name }, [a = UNDEFINED, b = UNDEFINED], { apply }) {
    if (name === '+' || name === '*' || name === '/') return combine(name, a, b);
    const { value, noise } = settled(a);
    switch (name) {
      case '^': {
        if (value === 0) return b.value < 0 ? UNDEFINED : { value: 0 ** b.value, noise: 0 };
        const raised = raise(value, b.value);
        return { value: raised, noise: Math.abs((raised * b.value * noise) / value) };
      }
      case 'exp':
        return { value: Math.exp(value), noise: Math.exp(value) * (noise + NOISE) };
      case 'ln':
        return value > 0 ? { value: Math.log(value), noise: noise / value } : UNDEFINED;
      case 'abs':
        return { value: Math.abs(a.value), noise: a.noise };
      default:
        return { value: apply(a.value), noise: a.noise + NOISE * Math.abs(apply(value)) };
    }
  },
};

const UNDEFINED: Reading = { value: Number.NaN, noise: 0 };

function combine(op: '+' | '*' | '/', a: Reading, b: Reading): Reading {
  if (op === '+') return { value: a.value + b.value, noise: a.noise + b.noise };
  const spread = Math.abs(a.value) * b.noise + Math.abs(b.value) * a.noise;
  if (op === '*') return { value: a.value * b.value, noise: spread + a.noise * b.noise };
  return signOf(b) === 0
    ? UNDEFINED
    : { value: a.value / b.value, noise: spread / Math.abs(b.value) / Math.abs(b.value) };
}
