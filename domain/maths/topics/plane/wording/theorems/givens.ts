import { variablesIn } from '../../../../expression/arithmetic.js';
import {
  argumentsOf,
  call,
  isCall,
  nameTerm,
  pointsIn,
  RELATIONS,
  rewrite,
  type Term,
} from '../../../../expression/terms.js';
import type { Layout } from '../chain/layout.js';
import type { Quantities } from '../chain/quantities.js';
import type { Rule } from '../chain/rule.js';
import { sayFact } from '../statements/facts.js';
import { namingOf } from '../statements/naming.js';
import { withDegreeSigns } from '../statements/phrases.js';

/** The equations that the problem states, and those that its shorthands stand for. */
export function* givens(layout: Layout, quantities: Quantities): Iterable<Rule> {
  for (const { fact, source } of layout.facts) {
    const [first, second, third] = argumentsOf(fact);
    const point = pointsIn(first)[0];
    if (isCall(fact, 'at') && point && second && third) {
      for (const [axis, value] of [
        ['x', second],
        ['y', third],
      ] as const) {
        const equation = call('=', nameTerm(quantities.coordinate(point, axis).id), inQuantities(value, quantities));
        yield { reason: '', needs: [], cost: 0, equation };
      }
    }
    if (!isCall(fact, '=', 'approx') || isCall(source, 'centroid')) continue;
    const equation = inQuantities(withDegreeSigns({ ...fact, name: '=' }), quantities);
    const isStated = isCall(source, 'equal', 'approx', ...RELATIONS);
    const reason = isStated ? '' : sayFact(source, namingOf(layout.solved.figure, { nameHidden: true }));
    yield { reason, needs: [], cost: isStated ? 0.1 * (variablesIn(equation).length - 1) : 0.6, equation };
  }
}

/** The term with each measure and unknown replaced by its quantity's id. */
export function inQuantities(term: Term, quantities: Quantities): Term {
  return rewrite(term, (part) => {
    const quantity = quantities.of(part);
    return quantity && nameTerm(quantity.id);
  });
}
