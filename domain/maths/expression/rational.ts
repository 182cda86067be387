// Between terms and exact fractions.
import Fraction from 'fraction.js';
import { InputError } from '../../input-error.js';
import { evaluatePrecisely } from './operations.js';
import { printTerm } from './print-term.js';
import { fractionText } from './rounding.js';
import { call, numberTerm, type Term } from './terms.js';

export function rationalOf(term: Term): Fraction {
  const found = evaluatePrecisely(term);
  if (!found || found.error > 0) throw new InputError(`"${printTerm(term)}" is not an exact number.`);
  return found.value;
}

/** From digits, a decimal or a fraction, with every digit kept. */
function termFrom(text: string): Term {
  if (text.startsWith('-')) return call('neg', termFrom(text.slice(1)));
  const parts = text
    .split('/')
    .map((digits): Term => ({ kind: 'number', value: Number(digits), text: digits, isGiven: true }));
  return chained('/', parts);
}

/** In lowest terms. */
export const fractionTerm = (value: Fraction): Term => termFrom(value.toFraction());

/** As a decimal where one ends, and otherwise as a fraction. */
export const decimalTerm = (value: Fraction): Term => termFrom(fractionText(value));

export const sumOf = (values: Fraction[]): Fraction => values.reduce((sum, value) => sum.add(value), new Fraction(0));

/** The terms with an operator between each and the next; 0 where there are none. */
export const chained = (operator: string, [first = numberTerm(0), ...rest]: Term[]): Term =>
  rest.reduce((left, right) => call(operator, left, right), first);
