// Parallels, perpendiculars and tangents.

import { printTerm } from '../../../../expression/print-term.js';
import { argument, argumentsOf, call, isCall, nameTerm, pointsIn, type Term } from '../../../../expression/terms.js';
import { pointsOnCircle, pointsOnLine } from '../circles.js';
import { along, cosine, height, imbalance, length, offset, sine } from '../coordinates.js';
import { compileCircle, endsOf } from '../measures.js';
import { type GeometryScope, nonNegative, positive, type Requirement, zero } from '../model.js';

export function parallel(fact: Term, scope: GeometryScope): Requirement[] {
  const [[a, b], [c, d]] = [endsOf(argument(fact, 0), scope), endsOf(argument(fact, 1), scope)];
  const alike = zero((variables) => sine(variables, a, b, c, d));
  const onFirst = pointsOnLine(scope.figure, argument(fact, 0));
  if (pointsIn(argument(fact, 1)).some((point) => onFirst.has(point))) return [alike];
  const apart = positive((variables) => Math.abs(offset(variables, c, a, b)));
  return [alike, { ...apart, failure: `the two lines of ${printTerm(fact)} would be one line` }];
}

export function perpendicular(fact: Term, scope: GeometryScope): Requirement[] {
  const [[a, b], [c, d]] = [endsOf(argument(fact, 0), scope), endsOf(argument(fact, 1), scope)];
  return [zero((variables) => cosine(variables, a, b, c, d))];
}

/**
 * "On the circle, and as far from the centre as the radius" is a double root, which converges slowly. So wherever the
 * facts name the point of contact, tangency is stated there instead.
 */
export function tangent(fact: Term, scope: GeometryScope): Requirement[] {
  const [first, circle] = [argument(fact, 0), argument(fact, 1)];
  const named = argumentsOf(fact)[2];
  const onFirst = (isCall(first, 'circle') ? pointsOnCircle : pointsOnLine)(scope.figure, first);
  const common = [...pointsOnCircle(scope.figure, circle)].find((point) => onFirst.has(point));
  const contact = named ?? (common === undefined ? undefined : nameTerm(common));
  return [
    ...(named ? [first, circle].flatMap((object) => scope.conditions(call('on', named, object))) : []),
    ...(isCall(first, 'circle') ? circlesTouch : lineTouches)(first, circle, contact, scope),
  ];
}

function lineTouches(line: Term, circle: Term, contact: Term | undefined, scope: GeometryScope): Requirement[] {
  const [from, to] = endsOf(line, scope);
  const { centre, radius } = compileCircle(circle, scope);
  if (contact) {
    const point = scope.slot(contact);
    return [zero((variables) => cosine(variables, centre, point, from, to))];
  }
  const reach = [
    nonNegative((variables) => along(variables, centre, from, to)),
    nonNegative((variables) => along(variables, centre, to, from)),
  ];
  return [
    zero((variables) => 2 * imbalance(Math.abs(height(variables, centre, from, to)), radius(variables))),
    ...reach.slice(0, isCall(line, 'segment') ? 2 : isCall(line, 'ray') ? 1 : 0),
  ];
}

/** From outside or from inside, whichever the start is nearer to. */
function circlesTouch(first: Term, second: Term, contact: Term | undefined, scope: GeometryScope): Requirement[] {
  const [one, other] = [compileCircle(first, scope), compileCircle(second, scope)];
  if (contact) {
    const point = scope.slot(contact);
    return [zero((variables) => offset(variables, point, one.centre, other.centre))];
  }
  return [
    zero((variables) => {
      const apart = length(variables, one.centre, other.centre);
      const [radius, otherRadius] = [one.radius(variables), other.radius(variables)];
      const isExternal = apart > Math.max(radius, otherRadius);
      return (apart - (isExternal ? radius + otherRadius : Math.abs(radius - otherRadius))) / (radius + otherRadius);
    }),
  ];
}
