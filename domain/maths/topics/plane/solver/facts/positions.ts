// Where a point lies: on an object, to one side of a line, or inside a region.

import { argument, argumentsOf, call, cyclic, isCall, nameOf, type Term } from '../../../../expression/terms.js';
import { read, type Value } from '../../../../solver/rows.js';
import { LINES } from '../../language/vocabulary.js';
import {
  along,
  cosine,
  crossOf,
  gapToSegment,
  imbalance,
  length,
  offset,
  rise,
  SIZE_SLOT,
  type Slot,
} from '../coordinates.js';
import { compileCircle, endsOf, sidesOfPolygon } from '../measures.js';
import { type GeometryScope, nonNegative, positive, type Requirement, zero } from '../model.js';

export function on(fact: Term, scope: GeometryScope): Requirement[] {
  const [name, object] = [argument(fact, 0), argument(fact, 1)];
  const point = scope.slot(name);
  const isLine = isCall(object, ...LINES);
  const defining = argumentsOf(object).slice(isLine ? 0 : 1);
  if (defining.some((end) => nameOf(end) === nameOf(name))) return [];
  if (isLine) return onLine(point, object, scope);
  const { centre, radius } = compileCircle(object, scope);
  const onCircle = zero((variables) => 2 * imbalance(length(variables, centre, point), radius(variables)));
  return isCall(object, 'circle') ? [onCircle] : [onCircle, nonNegative(withinArc(point, object, scope))];
}

function onLine(point: Slot, line: Term, scope: GeometryScope): Requirement[] {
  const [from, to] = endsOf(line, scope);
  const collinear = zero((variables) => offset(variables, point, from, to));
  if (isCall(line, 'line')) return [collinear];
  const pastStart = positive((variables) => along(variables, point, from, to));
  if (isCall(line, 'ray')) return [collinear, pastStart];
  return [collinear, pastStart, positive((variables) => along(variables, point, to, from))];
}

/** For a point on the arc's circle. Either half is "the" minor arc over a diameter, so there it is 0. */
function withinArc(point: Slot, arc: Term, scope: GeometryScope): Value {
  const slots = argumentsOf(arc).map(scope.slot);
  const [from, to] = [cyclic(slots, 1), cyclic(slots, -1)];
  if (slots.length === 4) return sameSideOf(point, cyclic(slots, 2), from, to);
  const sign = isCall(arc, 'majorArc') ? 1 : -1;
  return (variables) => sign * cosine(variables, point, from, point, to);
}

function sameSideOf(first: Slot, second: Slot, from: Slot, to: Slot): Value {
  return (variables) => {
    const one = offset(variables, first, from, to);
    const other = offset(variables, second, from, to);
    return Math.sign(one * other) * Math.min(Math.abs(one), Math.abs(other));
  };
}

export function side(fact: Term, scope: GeometryScope): Requirement[] {
  const same = sameSideOf(...endsOf(fact, scope), ...endsOf(argument(fact, 2), scope));
  return [positive(isCall(fact, 'sameSide') ? same : (variables) => -same(variables))];
}

export function containment(fact: Term, scope: GeometryScope): Requirement[] {
  const within = depthInside(scope.slot(argument(fact, 0)), argument(fact, 1), scope);
  return [positive(isCall(fact, 'inside') ? within : (variables) => -within(variables))];
}

/** Positive inside the outline and negative outside it. */
export function depthInside(point: Slot, outline: Term, scope: GeometryScope): Value {
  if (isCall(outline, 'polygon')) return depthInPolygon(point, outline, scope);
  const { centre, radius } = compileCircle(outline, scope);
  const inCircle: Value = (variables) => 2 * imbalance(radius(variables), length(variables, centre, point));
  if (isCall(outline, 'circle')) return inCircle;
  const arc = argument(outline, 0);
  const slots = argumentsOf(arc).map(scope.slot);
  const [from, to] = [cyclic(slots, 1), cyclic(slots, -1)];
  const [pastFrom, pastTo] = [sameSideOf(point, to, centre, from), sameSideOf(point, from, centre, to)];
  const degrees = scope.number(call('measure', arc));
  const inHalf = slots.length === 4 ? withinArc(point, arc, scope) : inCircle;
  return (variables) => {
    const inWedge = Math.min(pastFrom(variables), pastTo(variables));
    if (Math.abs(degrees(variables) - 180) < 1e-6) return Math.min(inCircle(variables), inHalf(variables));
    return Math.min(inCircle(variables), degrees(variables) > 180 ? -inWedge : inWedge);
  };
}

function depthInPolygon(point: Slot, polygon: Term, scope: GeometryScope): Value {
  const sides = sidesOfPolygon(polygon, scope);
  return (variables) => {
    let gap = Number.POSITIVE_INFINITY;
    let isInside = false;
    for (const [from, to] of sides) {
      gap = Math.min(gap, gapToSegment(variables, point, from, to));
      const endsAbove = rise(variables, point, to) > 0;
      const straddles = endsAbove !== rise(variables, point, from) > 0;
      if (straddles && endsAbove === crossOf(variables, from, to, from, point) > 0) isInside = !isInside;
    }
    return (isInside ? gap : -gap) / read(variables, SIZE_SLOT);
  };
}
