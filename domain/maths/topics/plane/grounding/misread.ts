import { CONSTANTS } from '../../../expression/arithmetic.js';
import type { Term } from '../../../expression/terms.js';
import { isCall, nameOf, subterms } from '../../../expression/terms.js';
import type { FigureSpec } from '../../../spec.js';
import { parseFigure } from '../language/parse-figure.js';
import type { Solution } from '../types.js';

/**
 * Why the grammar's reading is to blame, and not the problem, when it fixes no key. Nobody states a given that has
 * nothing to do with the question, so the grammar must have taken two mentions of one thing for two things.
 */
export function misreading(spec: FigureSpec, { outcome }: Solution): string | undefined {
  if (outcome !== 'underdetermined') return undefined;
  const { objects, facts, ask } = parseFigure(spec);
  const curves: Term[] = objects.filter((object) => isCall(object, 'curve', 'conic'));
  const curveNames = curves.flatMap((curve) => subterms(curve).slice(1, 2).map(nameOf));
  const namesIn = (term: Term): string[] =>
    subterms(term)
      .filter((part) => (part.kind === 'name' ? !CONSTANTS.has(part.name) : curveNames.includes(nameOf(part))))
      .map(nameOf)
      // A curve's own x and y are nobody else's.
      .filter((name) => !curves.includes(term) || !['x', 'y'].includes(name));
  const reached = new Set(namesIn(ask));
  const isReached = (term: Term): boolean => namesIn(term).some((name) => reached.has(name));
  const links = [...facts, ...objects.filter((object) => !isCall(object, 'hidden', 'unknown'))];
  for (let before = 0; before < reached.size; ) {
    before = reached.size;
    for (const name of links.filter(isReached).flatMap(namesIn)) reached.add(name);
  }
  return [...facts, ...curves].every(isReached)
    ? undefined
    : 'The grammar cannot tell how one of the givens bears on the question.';
}
