// The points that a logic form means by a line, angle, arc, circle or polygon.
import { cyclic, sidesOf } from '../../domain/maths/expression/terms.js';
import { directionDegrees, subtract } from '../../domain/maths/picture/vector.js';
import { type Context, Untranslatable } from './context.js';
import { type Form, part, partsOfForm, printForm } from './logic-form.js';
import { outline } from './outline.js';
import {
  drawnAngle,
  goingRound,
  lineThrough,
  placeOf,
  pointName,
  pointNames,
  raysFrom,
  rayThrough,
} from './picture.js';

export type Pair = [string, string];

export const POLYGONS = [
  'Triangle',
  'Quadrilateral',
  'Parallelogram',
  'Rectangle',
  'Rhombus',
  'Square',
  'Trapezoid',
  'Kite',
  'Pentagon',
  'Hexagon',
  'Heptagon',
  'Octagon',
  'Polygon',
  'Shape',
];
const CORNERS: Record<string, number | undefined> = {
  Triangle: 3,
  Pentagon: 5,
  Hexagon: 6,
  Heptagon: 7,
  Octagon: 8,
  Polygon: undefined,
  Shape: undefined,
};
export const COLOURS = ['Shaded', 'Blue', 'Green', 'Red'];
const QUALIFIERS = ['Regular', 'Equilateral', 'Isosceles', 'Right', ...COLOURS];

export function refuse(what: Form, why: string): never {
  throw new Untranslatable(`${printForm(what)} ${why}`);
}

/** Without its adjectives, and with a label replaced by what it labels. */
export function bare(shape: Form, context: Context): Form {
  if (QUALIFIERS.includes(shape.head)) return bare(part(shape, 0), context);
  return context.aliases.get(printForm(shape)) ?? shape;
}

export function pointOf(point: Form): string {
  return pointName(point) ?? refuse(point, 'is not a point');
}

export function endsOf(line: Form, context: Context): Pair {
  const named = bare(line, context);
  const [from, to, extra] =
    (named.head === 'Line' ? pointNames(named) : /^[A-Z]{2}$/.test(named.head) ? [...named.head] : []) ?? [];
  return from && to && !extra && from !== to ? [from, to] : refuse(line, 'does not name two points');
}

export function centreOf(circle: Form, context: Context): string {
  const [only, another] = context.picture.circles.keys();
  const named = bare(circle, context);
  if (named.head !== 'Circle') return refuse(circle, 'is not a circle');
  return pointName(part(named, 0)) ?? (another ? undefined : only) ?? refuse(circle, 'does not say which circle');
}

export function verticesAsListed(polygon: Form, context: Context): string[] {
  const named = bare(polygon, context);
  if (!POLYGONS.includes(named.head)) return refuse(polygon, 'is not a polygon');
  if (named.args.length >= 3) return pointNames(named) ?? refuse(polygon, 'repeats a point');
  if (partsOfForm(polygon).some(({ head }) => COLOURS.includes(head)))
    return refuse(polygon, 'does not say which region is coloured');
  const vertices = context.picture.circles.size === 0 || named.head !== 'Shape' ? outline(context.picture) : undefined;
  const expected = named.head in CORNERS ? CORNERS[named.head] : 4;
  return vertices && vertices.length === (expected ?? vertices.length)
    ? vertices
    : refuse(polygon, 'does not say which shape');
}

export function verticesOf(polygon: Form, context: Context): string[] {
  return goingRound(context.picture, verticesAsListed(polygon, context));
}

export function cornerOf(angle: Form, context: Context): [string, string, string] {
  const named = bare(angle, context);
  const [first, second, third] =
    (named.head === 'Angle' && named.args.every(({ head }) => /^[A-Z]/.test(head)) && pointNames(named)) || [];
  if (first && second && third) return [first, second, third];
  if (!first || second) return refuse(angle, 'is not marked in the diagram');
  const [from, to] = armsAt(first, context) ?? refuse(angle, 'could be one of several angles');
  return [from, first, to];
}

/** An angle named by its vertex alone is the corner of a named polygon, or else the widest one drawn there. */
function armsAt(vertex: string, context: Context): Pair | undefined {
  const { picture, forms } = context;
  const rays = raysFrom(picture, vertex);
  const pairs = rays.flatMap((from, index) => rays.slice(index + 1).map((to): Pair => [from, to]));
  const bent = pairs.filter(([from, to]) => !lineThrough(picture, from, vertex, to));
  if (bent.length === 1) return bent[0];
  const polygon = forms
    .flatMap(partsOfForm)
    .find((each) => POLYGONS.includes(each.head) && each.args.length > 2 && pointNames(each)?.includes(vertex));
  if (polygon) {
    const vertices = verticesOf(polygon, context);
    return [cyclic(vertices, vertices.indexOf(vertex) - 1), cyclic(vertices, vertices.indexOf(vertex) + 1)];
  }
  const width = ([from, to]: Pair): number => drawnAngle(picture, from, vertex, to);
  if (bent.length === pairs.length) return bent.sort((one, other) => width(other) - width(one))[0];
  // Where a side is extended past the vertex, the angle meant is the one inside a triangle.
  const closed = bent.filter(([from, to]) =>
    picture.lines.some(
      (line) =>
        !line.includes(vertex) &&
        [from, to].every((arm) => line.some((name) => rayThrough(picture, vertex, name) === arm)),
    ),
  );
  return closed.length === 1 ? closed[0] : undefined;
}

export function arcTerm(arc: Form, context: Context): string {
  const isMajor = arc.head === 'Major';
  const named = bare(isMajor || arc.head === 'Minor' ? part(arc, 0) : arc, context);
  const points = (named.head === 'Arc' && pointNames(named)) || [];
  if (points.length < 2) return refuse(arc, 'does not name an arc');
  const circles = [...context.picture.circles].filter(([centre]) => !points.includes(centre));
  const count = (on: string[]): number => points.filter((point) => on.includes(point)).length;
  const [best, next] = circles.sort(([, one], [, other]) => count(other) - count(one));
  if (!best || (next && count(next[1]) === count(best[1]))) return refuse(arc, 'is on no one circle');
  const named3 = points.length > 2 ? [points[0], points[1], points.at(-1)] : points;
  return `${isMajor && points.length === 2 ? 'majorArc' : 'arc'}(${best[0]}, ${named3.join(', ')})`;
}

/** Whether a form says that these two lines are parallel, or perpendicular. */
export function isStated(head: string, first: Pair, second: Pair, context: Context): boolean {
  const lies = (line: Form, side: Pair): boolean => {
    const ends = pointNames(line) ?? [];
    return (
      ends.length === 2 &&
      (ends.every((end) => side.includes(end)) || lineThrough(context.picture, ...ends, ...side) !== undefined)
    );
  };
  return context.forms.some(
    (fact) =>
      fact.head === head &&
      [0, 1].some((index) => lies(part(fact, index), first) && lies(part(fact, 1 - index), second)),
  );
}

export function drawnSlant({ picture }: Context, [from, to]: Pair): number {
  return directionDegrees(subtract(placeOf(picture, to), placeOf(picture, from)));
}

/** A trapezoid has one pair of parallel sides or the other; where no form says which, the picture chooses. */
export function basesOf(trapezoid: Form, context: Context): [Pair, Pair] {
  const sides = sidesOf(verticesOf(trapezoid, context));
  if (sides.length !== 4) return refuse(trapezoid, 'does not have four sides');
  const pairs = [0, 1].map((index): [Pair, Pair] => [cyclic(sides, index), cyclic(sides, index + 2)]);
  const skew = ([one, other]: [Pair, Pair]): number =>
    Math.abs(Math.sin(((drawnSlant(context, one) - drawnSlant(context, other)) * Math.PI) / 180));
  const chosen =
    pairs.find((pair) => isStated('Parallel', ...pair, context)) ??
    pairs.sort((one, other) => skew(one) - skew(other))[0];
  return chosen && (!Number.isNaN(skew(chosen)) || isStated('Parallel', ...chosen, context))
    ? chosen
    : refuse(trapezoid, 'does not say which sides are parallel');
}

/** A right triangle's corners, with the right angle in the middle. */
export function rightCornerOf(triangle: Form, context: Context): [string, string, string] {
  const vertices = verticesOf(triangle, context);
  const corners = vertices.map((vertex, index): [string, string, string] => [
    cyclic(vertices, index - 1),
    vertex,
    cyclic(vertices, index + 1),
  ]);
  const stated = corners.find(([from, vertex, to]) => isStated('Perpendicular', [from, vertex], [vertex, to], context));
  const widest = corners.find((corner) =>
    corners.every((other) => drawnAngle(context.picture, ...corner) >= drawnAngle(context.picture, ...other)),
  );
  return stated ?? widest ?? refuse(triangle, 'does not say which angle is right');
}
