// In "A circle has the equation x² + y² = 25. Find the area of the circle", the rules for curves read the first circle
// and the rules for shapes the second. This makes them one.

import { printTerm } from '../../../expression/print-term.js';
import {
  argument,
  argumentsOf,
  call,
  isCall,
  mentions,
  nameOf,
  nameTerm,
  pointsIn,
  subterms,
  type Term,
} from '../../../expression/terms.js';
import type { FigureSpec } from '../../../spec.js';
import type { Figure } from '../../plane/types.js';
import { degreeOf } from '../definitions.js';

const MEASURES = ['radius', 'diameter', 'circumference', 'area', 'perimeter', 'equation'];
const PLANE = ['x', 'y'];

/** The spec with its circle as a conic alone. Undefined when it needs the circle as a shape too, so is misread. */
export function withOneCircle({ spec, objects, facts, ask }: Figure): FigureSpec | undefined {
  const circles = objects.filter((object) => isCall(object, 'circle'));
  const conics = objects.filter((object) => isCall(object, 'conic'));
  const bare = conics.length === 0 ? facts.filter(isConicEquation) : [];
  const [[circle], [stated]] = [circles, [...conics, ...bare]];
  if (!circle || !stated) return spec;
  if (circles.length > 1 || conics.length + bare.length > 1) return undefined;

  const name = isCall(stated, 'conic') ? argument(stated, 0) : nameTerm('c');
  const centre = nameOf(argument(circle, 0));
  const merged = (term: Term): Term => {
    if (term.kind !== 'call') return term;
    const [first, second] = term.args.map(printTerm);
    if (isCall(term, ...MEASURES) && first === printTerm(circle))
      return call(term.name === 'perimeter' ? 'circumference' : term.name, name);
    if (isCall(term, 'on') && second === printTerm(circle)) return call('on', argument(term, 0), name);
    return call(term.name, ...term.args.map(merged));
  };
  const isSpent = (part: Term): boolean => [centre, ...PLANE].includes(nameOf(part));
  const keptObjects = objects.flatMap((object) => {
    if (!isCall(object, 'hidden', 'unknown')) return object === circle ? [] : [object];
    const rest = object.args.filter((part) => !isSpent(part));
    return rest.length > 0 ? [call(object.name, ...rest)] : [];
  });
  const keptFacts = facts.map((fact) => (fact === stated ? undefined : merged(fact)));
  const claims = [...keptFacts.filter((fact) => fact !== undefined), merged(ask)];
  if ([...keptObjects, ...claims].flatMap(pointsIn).includes(centre) || claims.some((term) => mentions(term, PLANE)))
    return undefined;
  return {
    ...spec,
    objects: [...bare.map((equation) => call('conic', name, equation)), ...keptObjects].map(printTerm),
    constraints: spec.constraints.flatMap((constraint, index) => {
      const fact = keptFacts[index];
      return fact ? [{ ...constraint, fact: printTerm(fact) }] : [];
    }),
    ask: printTerm(merged(ask)),
  };
}

function isConicEquation(fact: Term): boolean {
  const isOfSecondDegree = Math.max(...argumentsOf(fact).map((side) => degreeOf(side, PLANE))) === 2;
  const hasBoth = PLANE.every((letter) => subterms(fact).some((part) => nameOf(part) === letter));
  return isCall(fact, '=') && isOfSecondDegree && hasBoth && pointsIn(fact).length === 0;
}
