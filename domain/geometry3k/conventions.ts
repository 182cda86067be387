// What a textbook diagram says without a mark. Right angles, parallels and equal lengths are never taken from looks.
import { sidesOf } from '../figures/language/terms.js';
import { distance } from '../figures/solver/vector.js';
import type { Context } from './context.js';
import { drawnSide } from './layout-facts.js';
import type { Form } from './logic-form.js';
import { drawnAngle, lineThrough, placeOf, raysFrom } from './picture.js';
import { basesOf, centreOf, endsOf, isStated, verticesOf } from './shapes.js';
import type { Statement } from './statements.js';

/** A segment that is called tangent, with no point of it on the circle, touches at the end nearer the centre. */
const touchesAtEnd: Statement = (line, circle, context) => {
  const { picture } = context;
  const [ends, centre] = [endsOf(line, context), centreOf(circle, context)];
  if ((lineThrough(picture, ...ends) ?? ends).some((name) => picture.circles.get(centre)?.includes(name))) return [];
  const joined = (lineThrough(picture, ...ends) ?? ends).filter((name) => lineThrough(picture, name, centre));
  const reach = (name: string): number => distance(placeOf(picture, name), placeOf(picture, centre));
  return joined
    .filter((name) => joined.every((other) => reach(name) <= reach(other)))
    .map((name) => `on(${name}, circle(${centre}))`);
};

/** The one point drawn inside a regular polygon is its centre. */
const centredOnInnerPoint = (whole: Form, context: Context): string[] => {
  const { picture } = context;
  const vertices = verticesOf(whole, context);
  const isInside = (name: string): boolean =>
    Math.abs(sidesOf(vertices).reduce((sum, side) => sum + drawnSide(picture, name, ...side), 0)) === vertices.length;
  const [inner, another] = [...picture.places.keys()].filter(isInside);
  return inner && !another ? [`circumcenter(${inner}, polygon(${vertices.slice(0, 3).join(', ')}))`] : [];
};

/** A perpendicular from a trapezoid's corner whose other end is on nothing is its height. */
const heightReachesBase = (whole: Form, context: Context): string[] => {
  const bases = basesOf(whole, context);
  const loose = context.forms.flatMap(({ head, args }) =>
    head === 'Perpendicular' ? args.flatMap((line) => line.args.map((end) => end.head)) : [],
  );
  const feet = [...new Set(loose)].filter(
    (name) => !bases.flat().includes(name) && raysFrom(context.picture, name).length <= 1,
  );
  return feet.flatMap((foot) =>
    [bases, bases.toReversed()].flatMap(([near, far]) =>
      near?.some((corner) => isStated('Perpendicular', [corner, foot], near, context))
        ? [`on(${foot}, line(${far?.join(', ')}))`]
        : [],
    ),
  );
};

/** A secant makes a visibly acute angle with the radius on one side. */
const HEADS_INSIDE_DEGREES = 80;

/** A line that runs on past a circle, and by the forms has just one point in common with it, is a tangent. */
export function touchingLines({ picture }: Context): string[] {
  return [...picture.circles].flatMap(([centre, onCircle]) =>
    picture.lines.flatMap((line) => {
      const [contact, another] = line.filter((name) => onCircle.includes(name));
      const ends = picture.betweens.find((names) => names[1] === contact && names.every((name) => line.includes(name)));
      if (!contact || another || !ends || line.includes(centre)) return [];
      const headsInside = ends.some(
        (end) => end !== contact && drawnAngle(picture, centre, contact, end) < HEADS_INSIDE_DEGREES,
      );
      return headsInside ? [] : [`tangent(line(${ends[0]}, ${contact}), circle(${centre}))`];
    }),
  );
}

export const CONVENTIONS = new Map<string, Statement>([
  ['Tangent', touchesAtEnd],
  ['Regular', (_, __, context, whole) => centredOnInnerPoint(whole, context)],
  ['Trapezoid', (_, __, context, whole) => heightReachesBase(whole, context)],
]);
