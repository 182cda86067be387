import { CONSTANTS } from '../../../expression/arithmetic.js';
import { isCall, nameOf, subterms, type Term } from '../../../expression/terms.js';
import { definedNames, parseSpec } from '../../../parse-spec.js';
import type { FigureSpec } from '../../../spec.js';
import { isDefinition } from '../language/words.js';
import type { Solution } from '../types.js';

/**
 * Why the grammar's reading is to blame, and not the problem, when it fixes no key. Nobody states a given that has
 * nothing to do with the question, so the grammar must have taken two mentions of one thing for two things.
 */
export function misreading(spec: FigureSpec, { outcome }: Solution): string | undefined {
  if (outcome !== 'underdetermined') return undefined;
  const { objects, facts, ask } = parseSpec(spec);
  const definitions: Term[] = objects.filter(isDefinition);
  const defined = definedNames(spec);
  const namesIn = (term: Term): string[] =>
    subterms(term)
      .filter((part) => (part.kind === 'name' ? !CONSTANTS.has(part.name) : defined.includes(nameOf(part))))
      .map(nameOf)
      // A formula's own x and y are nobody else's.
      .filter((name) => !definitions.includes(term) || !['x', 'y'].includes(name));
  const reached = new Set(namesIn(ask));
  const isReached = (term: Term): boolean => namesIn(term).some((name) => reached.has(name));
  const links = [...facts, ...objects.filter((object) => !isCall(object, 'hidden', 'unknown'))];
  for (let before = 0; before < reached.size; ) {
    before = reached.size;
    for (const name of links.filter(isReached).flatMap(namesIn)) reached.add(name);
  }
  return [...facts, ...definitions].every(isReached)
    ? undefined
    : 'The grammar cannot tell how one of the givens bears on the question.';
}
