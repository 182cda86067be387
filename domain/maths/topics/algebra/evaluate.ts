// The shared evaluator, which knows nothing of the algebra here and so can check it.
import { seededRandom } from '../../../random.js';
import { displayTerm } from '../../expression/display-term.js';
import { evaluatePrecisely, subtract } from '../../expression/operations.js';
import { nearestNumber, preciseSign } from '../../expression/precise.js';
import { argumentsOf, call, isCall, nameOf, numberTerm, replaced, type Term } from '../../expression/terms.js';
import { decline } from './limits.js';
import { lettersIn, links, sides } from './shapes.js';

export type Values = Record<string, Term>;

/** NaN where it has no value. */
export function numberAt(term: Term, values: Values = {}): number {
  const value = evaluatePrecisely(replaced(term, values));
  return value ? nearestNumber(value) : Number.NaN;
}

/** The sign of left minus right; undefined where a side has no value. */
export function compare(left: Term, right: Term, values: Values = {}): number | undefined {
  const [a, b] = [left, right].map((side) => evaluatePrecisely(replaced(side, values)));
  return a && b && preciseSign(subtract(a, b));
}

const SIGNS: Record<string, number[]> = { '=': [0], '!=': [-1, 1], '<': [-1], '<=': [-1, 0], '>': [1], '>=': [0, 1] };

export function holds(fact: Term, values: Values = {}): boolean {
  if (isCall(fact, 'either')) return fact.args.some((part) => holds(part, values));
  if (isCall(fact, 'both')) return argumentsOf(fact).every((part) => holds(part, values));
  return links(fact).every((link) => SIGNS[nameOf(link)]?.includes(compare(...sides(link), values) ?? 2));
}

/** Positive values for the letters, in sevenths, at which few denominators are zero. */
export function seededPoints(letters: string[], count: number): Values[] {
  const random = seededRandom('algebra', ...letters);
  const value = (): Term =>
    call('/', numberTerm(1 + 7 * Math.floor(random() * 40) + Math.floor(random() * 6)), numberTerm(7));
  return Array.from({ length: count }, () => Object.fromEntries(letters.map((letter) => [letter, value()])));
}

export function unconfirmed(key: Term | string): never {
  return decline(`The answer ${typeof key === 'string' ? key : displayTerm(key)} could not be confirmed a second way.`);
}

export function confirmEqual(given: Term, key: Term): void {
  const letters = lettersIn(given, key);
  const signs = seededPoints(letters, letters.length > 0 ? 3 : 1).map((point) => compare(given, key, point));
  if (!signs.includes(0) || signs.some(Boolean)) unconfirmed(key);
}
