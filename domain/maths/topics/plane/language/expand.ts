import { argument, call, isCall, RELATIONS, type Term } from '../../../expression/terms.js';
import { WORDS } from './words.js';

const SHORTHANDS = new Map(WORDS.map(({ name, expand }) => [name, expand]));

/**
 * A checked fact as basic facts: relations (`=`, `<` and the rest, chains split), `approx`, `on`, `sameSide`,
 * `oppositeSides`, `inside`, `outside`, `parallel`, `perpendicular`, `tangent`, `shape`, `similar`, `congruent`, `at`
 * and an extension's facts.
 */
export function expandFact(fact: Term): Term[] {
  if (fact.kind !== 'call') return [fact];
  if (RELATIONS.includes(fact.name)) return splitChain(fact);
  return SHORTHANDS.get(fact.name)?.(argument(fact, 0), argument(fact, 1), fact) ?? [fact];
}

/** `a < b < c` is `a < b` and `b < c`. */
function splitChain(relation: Term): Term[] {
  if (!isCall(relation, ...RELATIONS)) return [];
  const end = (term: Term, side: number): Term => (isCall(term, ...RELATIONS) ? end(argument(term, side), side) : term);
  const [left, right] = [argument(relation, 0), argument(relation, 1)];
  return [...splitChain(left), call(relation.name, end(left, 1), end(right, 0)), ...splitChain(right)];
}
