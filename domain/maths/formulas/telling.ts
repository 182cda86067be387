// The parts of a stem that are alike in every topic of formulas.
import { withUnit } from '../answers/format.js';
import { displayTerm } from '../expression/display-term.js';
import { argument, isCall, nameOf, type Term } from '../expression/terms.js';
import type { Solved } from '../topic.js';
import type { Derivation } from './derive.js';
import { GIVEN_PI, type Quantity, symbolsIn, unitOf } from './formula.js';
import { answerDirection } from './key.js';
import { LENGTH_UNITS } from './statement.js';

/** A mixed number is held as a sum, and is shown as it was written. */
const sizeText = (size: Term): string =>
  displayTerm(size).replace(/^(\d+) \+ (\d+)\/(\d+)$/, (sum, whole, top, bottom) =>
    Number(top) < Number(bottom) ? `${whole} ${top}/${bottom}` : sum,
  );

/** The right side of a given, with its unit: "5 cm", "(x + 2) cm". Undefined where it holds another measure. */
export function amountText(value: Term, quantity: Quantity, unit: string | undefined): string | undefined {
  const names = symbolsIn(value);
  if (isCall(value, '*') && Object.hasOwn(LENGTH_UNITS, nameOf(argument(value, 1)))) {
    return withUnit(sizeText(argument(value, 0)), nameOf(argument(value, 1)));
  }
  return names.every((name) => /^[xy]$/.test(name)) ? withUnit(sizeText(value), unitOf(quantity, unit)) : undefined;
}

/** What follows the question: the value of π to use, and how to give the answer. */
export function closing({ parsed, model, answer }: Solved<Derivation>): string[] {
  const pi = model.system.givens.get(GIVEN_PI);
  const direction = answer.type === 'number' ? answerDirection(parsed.spec, model) : '';
  return [...(pi ? [`Use ${displayTerm(pi)} for π.`] : []), ...(direction ? [direction] : [])];
}
