import { InputError } from '../../../../input-error.js';
import { printTerm } from '../../../expression/print-term.js';
import { argument, argumentsOf, isCall, nameOf, sidesOf, type Term } from '../../../expression/terms.js';
import type { Value } from '../../../solver/rows.js';
import { canonicalCircle } from './circles.js';
import { angle, enclosedArea, height, length, rise, run, type Sides, type Slot, totalLength } from './coordinates.js';
import type { GeometryScope } from './model.js';

type Measure = (subject: Term, scope: GeometryScope, term: Term) => Value;

export function endsOf(term: Term, scope: GeometryScope): [Slot, Slot] {
  return [scope.slot(argument(term, 0)), scope.slot(argument(term, 1))];
}

export function sidesOfPolygon(polygon: Term, scope: GeometryScope): Sides {
  return sidesOf(argumentsOf(polygon).map(scope.slot));
}

/** Of a circle, arc or sector. */
export function compileCircle(term: Term, scope: GeometryScope): { centre: Slot; radius: Value } {
  const circle = canonicalCircle(scope.figure, term);
  const centre = scope.slot(argument(circle, 0));
  const through = argumentsOf(circle)[1];
  if (!through) return { centre, radius: scope.radiusVariable(`_radius${nameOf(argument(circle, 0))}`) };
  const rim = scope.slot(through);
  return { centre, radius: (variables) => length(variables, centre, rim) };
}

function arcDegrees(arc: Term, scope: GeometryScope): Value {
  const [centre, from] = endsOf(arc, scope);
  const next = scope.slot(argument(arc, 2));
  if (argumentsOf(arc).length === 4) {
    const to = scope.slot(argument(arc, 3));
    // The inscribed angle passes smoothly through a semicircle, where the central angle folds back.
    return (variables) => 360 - 2 * angle(variables, from, next, to);
  }
  if (isCall(arc, 'majorArc')) return (variables) => 360 - angle(variables, from, centre, next);
  return (variables) => angle(variables, from, centre, next);
}

function arcLength(arc: Term, scope: GeometryScope): Value {
  const [degrees, { radius }] = [arcDegrees(arc, scope), compileCircle(arc, scope)];
  return (variables) => (degrees(variables) * radius(variables) * Math.PI) / 180;
}

function timesRadius(factor: number): Measure {
  return (circle, scope) => {
    const { radius } = compileCircle(circle, scope);
    return (variables) => factor * radius(variables);
  };
}

function area(region: Term, scope: GeometryScope): Value {
  if (isCall(region, 'shaded')) return area(argument(region, 0), scope);
  if (isCall(region, '+', '-')) {
    const [first, second] = [area(argument(region, 0), scope), area(argument(region, 1), scope)];
    const sign = region.name === '+' ? 1 : -1;
    return (variables) => first(variables) + sign * second(variables);
  }
  if (isCall(region, 'polygon')) {
    const sides = sidesOfPolygon(region, scope);
    return (variables) => Math.abs(enclosedArea(variables, sides));
  }
  const { radius } = compileCircle(region, scope);
  const degrees = isCall(region, 'sector') ? arcDegrees(argument(region, 0), scope) : () => 360;
  return (variables) => (Math.PI * radius(variables) ** 2 * degrees(variables)) / 360;
}

function perimeter(outline: Term, scope: GeometryScope): Value {
  if (isCall(outline, 'polygon')) {
    const sides = sidesOfPolygon(outline, scope);
    return (variables) => totalLength(variables, sides);
  }
  const { radius } = compileCircle(outline, scope);
  if (isCall(outline, 'circle')) return (variables) => 2 * Math.PI * radius(variables);
  const curved = arcLength(argument(outline, 0), scope);
  return (variables) => curved(variables) + 2 * radius(variables);
}

const MEASURES = new Map<string, Measure>(
  Object.entries({
    length: (_, scope, term) => {
      const [from, to] = endsOf(term, scope);
      return (variables) => length(variables, from, to);
    },
    angle: (_, scope, term) => {
      const [[from, vertex], to] = [endsOf(term, scope), scope.slot(argument(term, 2))];
      return (variables) => angle(variables, from, vertex, to);
    },
    measure: arcDegrees,
    arcLength,
    radius: timesRadius(1),
    diameter: timesRadius(2),
    circumference: timesRadius(2 * Math.PI),
    area,
    perimeter,
    distance: (point, scope, term) => {
      const [slot, [from, to]] = [scope.slot(point), endsOf(argument(term, 1), scope)];
      return (variables) => Math.abs(height(variables, slot, from, to));
    },
    xOf: (point, scope) => scope.point(point)[0],
    yOf: (point, scope) => scope.point(point)[1],
    slope: (_, scope, term) => {
      const [from, to] = endsOf(term, scope);
      return (variables) => {
        const slope = rise(variables, from, to) / run(variables, from, to);
        // Rounding noise would give a vertical line a huge slope instead of none.
        return Math.abs(slope) < 1e9 ? slope : Number.NaN;
      };
    },
  } satisfies Record<string, Measure>),
);

export function compileMeasure(term: Term, scope: GeometryScope): Value {
  const measure = MEASURES.get(nameOf(term));
  if (!measure) throw new InputError(`${printTerm(term)} is not a number that can be measured.`);
  return measure(argument(term, 0), scope, term);
}
