import { InputError } from '../../../../input-error.js';
import { printTerm } from '../../../expression/print-term.js';
import { argumentsOf, isCall, nameOf, pointsIn, type Term } from '../../../expression/terms.js';
import { checkCount, definedNames, parseSpec } from '../../../parse-spec.js';
import type { FigureSpec } from '../../../spec.js';
import { type Figure, NO_EXTENSION, type Role } from '../types.js';
import { checkTerm, type Declarations } from './check-term.js';

/** Parses and checks every string of a spec. Throws an InputError that says what to write instead. */
export function parseFigure(spec: FigureSpec, extension = NO_EXTENSION): Figure {
  const { objects, facts, ask } = parseSpec(spec);
  const points = [...new Set([...objects, ...facts, ask].flatMap(pointsIn))];
  checkCount(points.length, 'points');
  const letters = objects.flatMap((object) => (isCall(object, 'unknown') ? argumentsOf(object).map(nameOf) : []));
  const unknowns = [...new Set([...letters, ...(extension.parameters?.(objects) ?? [])])];
  checkCount(unknowns.length, 'unknowns');

  const declared = { objects, unknowns, defined: definedNames(spec), extension };
  for (const object of objects) checkInContext(object, 'object', declared);
  for (const fact of facts) checkInContext(fact, 'fact', declared);
  checkInContext(ask, 'ask', declared);
  return { spec, objects, facts, ask, points, unknowns, extension };
}

function checkInContext(term: Term, role: Role, declared: Declarations): void {
  try {
    checkTerm(term, role, declared);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`In the ${role} "${printTerm(term)}": ${error.message}`);
  }
}
