// What a textbook diagram says without a mark. Right angles, parallels and equal lengths are never taken from looks.
import { cyclic, sidesOf } from '../../domain/maths/expression/terms.js';
import { distance } from '../../domain/maths/picture/vector.js';
import type { Context } from './context.js';
import { drawnSide } from './layout-facts.js';
import { type Form, form, partsOfForm } from './logic-form.js';
import { drawnAngle, lineThrough, placeOf, raysFrom } from './picture.js';
import { lengthOf, quantity } from './quantities.js';
import { bare, basesOf, centreOf, drawnSlant, endsOf, isStated, type Pair, verticesOf } from './shapes.js';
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

const LOOKS_PARALLEL_DEGREES = 10;

/** The text calls two lettered lines parallel, and the diagram's forms lost the letters. Only one pair can be meant. */
const onlyPairThatNeverMeets: Statement = (first, second, context) => {
  if (![first, second].every((line) => bare(line, context).args.length === 1)) return [];
  const lines = context.picture.lines.map((line): Pair => [cyclic(line, 0), cyclic(line, 1)]);
  const [only, another] = lines.flatMap((one, index) =>
    lines.slice(index + 1).flatMap((other) => {
      const skew = Math.abs(drawnSlant(context, one) - drawnSlant(context, other)) % 180;
      return Math.min(skew, 180 - skew) < LOOKS_PARALLEL_DEGREES ? [`parallel(line(${one}), line(${other}))`] : [];
    }),
  );
  return only && !another ? [only] : [];
};

/** In triangle ABC, side a faces corner A, unless the diagram uses the letter. */
const sidesNamedAfterCorners = (triangle: Form, context: Context): string[] => {
  const atoms = (forms: Form[]): string[] =>
    forms.flatMap(partsOfForm).flatMap(({ head, args }) => (args.length > 0 ? [] : head));
  const vertices = verticesOf(triangle, context);
  const named = vertices.filter((vertex) => atoms(context.forms).includes(vertex.toLowerCase()));
  const isOnDiagram = named.some((vertex) =>
    atoms(context.marks).some((atom) => !atom.startsWith('radius') && atom.includes(vertex.toLowerCase())),
  );
  if (named.length < 2 || isOnDiagram) return [];
  return named.map(
    (vertex) =>
      `${lengthOf(vertices.filter((other) => other !== vertex))} = ${quantity(form(vertex.toLowerCase()), context)}`,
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
  ['Parallel', onlyPairThatNeverMeets],
  ['Triangle', (_, __, context, whole) => sidesNamedAfterCorners(whole, context)],
  ['Regular', (_, __, context, whole) => centredOnInnerPoint(whole, context)],
  ['Trapezoid', (_, __, context, whole) => heightReachesBase(whole, context)],
]);
