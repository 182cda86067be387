// Logic forms that state something, as facts of the figure language.
import { cyclic, sidesOf } from '../../domain/maths/expression/terms.js';
import { distanceToSegment } from '../../domain/maths/picture/vector.js';
import type { Context } from './context.js';
import { apexCornerOf, equatedCorners } from './isosceles.js';
import { type Form, form, part } from './logic-form.js';
import { longWayRound } from './long-way.js';
import { drawnAngle, lineThrough, placeOf, pointName } from './picture.js';
import { circleTerm, lengthOf, polygonTerm, quantity } from './quantities.js';
import {
  arcTerm,
  bare,
  basesOf,
  centreOf,
  cornerOf,
  endsOf,
  type Pair,
  POLYGONS,
  pointOf,
  refuse,
  rightCornerOf,
  verticesAsListed,
  verticesOf,
} from './shapes.js';

export type Statement = (first: Form, second: Form, context: Context, whole: Form) => string[];

const segment = (ends: string[]): string => `segment(${ends.join(', ')})`;
const line = (named: Form, context: Context): string => `line(${endsOf(named, context).join(', ')})`;
const isPolygon = (shape: Form, context: Context): boolean => POLYGONS.includes(bare(shape, context).head);

const equals: Statement = (first, second, context, whole) => {
  if (isPolygon(first, context)) return matching('congruent')(first, second, context, whole);
  if (first.head === 'Circle')
    return [`radius(${circleTerm(first, context)}) = radius(${circleTerm(second, context)})`];
  if (first.head === 'Line' && second.head === 'AltitudeOf') return altitude(first, part(second, 0), context, whole);
  if (first.head === 'Line' && second.head === 'MedianOf') return median(first, part(second, 0), context, whole);
  if (first.head === 'RatioOf' && first.args.length > 2) return inRatio(first.args, second, context);
  const left = longWayRound(whole, context) ?? quantity(first, context);
  return whole.args.slice(1).map((other) => {
    const right = quantity(other, context);
    const isReflex = Number(right) > 180 && /^(?:angle\(|measure\(arc\([^,]+,[^,]+,[^,]+$)/.test(left);
    return isReflex ? `360 - ${left} = ${right}` : `${left} = ${right}`;
  });
};

/** An extended ratio, such as 3:4:5. */
function inRatio(measures: Form[], ratio: Form, context: Context): string[] {
  const shares = ratio.head.split(':');
  if (shares.length !== measures.length) return refuse(ratio, 'is not a ratio of so many');
  const [unit, ...others] = measures.map(
    (measure, index) => `(${quantity(measure, context)})/(${quantity(form(cyclic(shares, index)), context)})`,
  );
  return others.map((other) => `${unit} = ${other}`);
}

/** The vertices match as listed, so where the first list is put in order the second follows it. */
function matching(name: string): Statement {
  return (first, second, context) => {
    const [listed, other, round] = [
      verticesAsListed(first, context),
      verticesAsListed(second, context),
      verticesOf(first, context),
    ];
    return [
      `${name}(polygon(${round.join(', ')}), polygon(${round.map((vertex) => other[listed.indexOf(vertex)]).join(', ')}))`,
    ];
  };
}

const altitude: Statement = (height, polygon, context) => {
  const ends = endsOf(height, context);
  if (verticesOf(polygon, context).length === 3)
    return [`altitude(${segment(ends)}, ${polygonTerm(polygon, context)})`];
  const foot = ends.find((end) => !verticesOf(polygon, context).includes(end)) ?? ends[1];
  return [`perpendicular(${segment(ends)}, ${segment(sideNear(foot, polygon, context))})`];
};

const median: Statement = (named, polygon, context, whole) => {
  const [ends, vertices] = [endsOf(named, context), verticesOf(polygon, context)];
  if (vertices.length === 3 && ends.some((end) => vertices.includes(end)))
    return [`median(${segment(ends)}, ${polygonTerm(polygon, context)})`];
  return midsegment(named, polygon, context, whole);
};

const midsegment: Statement = (named, polygon, context) =>
  endsOf(named, context).map((end) => `midpoint(${end}, ${segment(sideNear(end, polygon, context))})`);

/** The side that a point is said to be on, or else is drawn nearest to. */
function sideNear(point: string, polygon: Form, context: Context): Pair {
  const { picture } = context;
  const sides = sidesOf(verticesOf(polygon, context));
  const gap = ([from, to]: Pair): number =>
    distanceToSegment(placeOf(picture, point), placeOf(picture, from), placeOf(picture, to));
  const nearest = sides.find((side) => sides.every((other) => gap(side) <= gap(other)));
  return (
    sides.find((side) => lineThrough(picture, point, ...side)) ??
    nearest ??
    refuse(polygon, `has no side known to hold ${point}`)
  );
}

const midpoint: Statement = (point, whole, context) => {
  const name = pointOf(point);
  if (whole.head === 'Arc') {
    const halves = [0, whole.args.length - 1].map(
      (index) => `measure(${arcTerm(form('Arc', part(whole, index), form(name)), context)})`,
    );
    return [halves.join(' = ')];
  }
  const ends = ['LegOf', 'SideOf'].includes(whole.head)
    ? sideNear(name, part(whole, 0), context)
    : endsOf(whole, context);
  return [`midpoint(${name}, ${segment(ends)})`];
};

const perpendicularBisector: Statement = (bisector, bisected, context) => {
  const ends = endsOf(bisector, context);
  const corners = isPolygon(bisected, context) ? verticesOf(bisected, context) : undefined;
  const foot = ends.findLast((end) => !corners?.includes(end)) ?? ends[1];
  const [from, to] = corners ? sideNear(foot, bisected, context) : endsOf(bisected, context);
  return [
    `perpendicular(${segment(ends)}, ${segment([from, to])})`,
    `${lengthOf([ends[0], from])} = ${lengthOf([ends[0], to])}`,
  ];
};

const tangent: Statement = (first, second, context, whole) => {
  if (first.head === 'Circle' && second.head === 'Line') return tangent(second, first, context, whole);
  const circle = circleTerm(second, context);
  if (first.head === 'Circle') return [`tangent(${circleTerm(first, context)}, ${circle})`];
  if (part(first, 0).head !== '$') return [`tangent(${line(first, context)}, ${circle})`];
  return apparentTangents(centreOf(second, context), context).map(
    (ends) => `tangent(line(${ends.join(', ')}), ${circle})`,
  );
};

/** "Segments that appear to be tangent are tangent": the lines that meet the circle once and do not head into it. */
function apparentTangents(centre: string, { picture }: Context): Pair[] {
  return picture.lines.flatMap((points): Pair[] => {
    const [contact, another] = points.filter((name) => picture.circles.get(centre)?.includes(name));
    const other = points.find((name) => name !== contact);
    return contact && other && !another && Math.abs(drawnAngle(picture, centre, contact, other) - 90) < 10
      ? [[contact, other]]
      : [];
  });
}

const inscribed: Statement = (inner, outer, context) => {
  if (isPolygon(inner, context) && isPolygon(outer, context)) {
    return verticesOf(inner, context).map((vertex) => `on(${vertex}, ${segment(sideNear(vertex, outer, context))})`);
  }
  const terms = [inner, outer].map((shape) => (isPolygon(shape, context) ? polygonTerm : circleTerm)(shape, context));
  return [`inscribed(${terms.join(', ')})`];
};

const intersect: Statement = (_, __, context, whole) => {
  const point = whole.args.map(pointName).find((name) => name !== undefined) ?? refuse(whole, 'names no point');
  const objects = whole.args.filter((each) => pointName(each) === undefined);
  return objects.map((object) => `on(${point}, ${(object.head === 'Circle' ? circleTerm : line)(object, context)})`);
};

const onCircle: Statement = (chord, circle, context) =>
  endsOf(chord, context)
    .filter((end) => end !== centreOf(circle, context))
    .map((end) => `on(${end}, ${circleTerm(circle, context)})`);

const isosceles: Statement = (polygon, _, context) => {
  const vertices = verticesOf(polygon, context);
  if (vertices.length === 4) {
    const [[a, b], [c]] = basesOf(polygon, context);
    const d = vertices.find((name) => ![a, b, c].includes(name));
    return [`angle(${d}, ${a}, ${b}) = angle(${a}, ${b}, ${c})`];
  }
  if (equatedCorners(vertices, context).length > 0) return [];
  const [from, apex, to] = apexCornerOf(polygon, context);
  return [`${lengthOf([apex, from])} = ${lengthOf([apex, to])}`];
};

const right: Statement = (shape, _, context) => [
  `angle(${(isPolygon(shape, context) ? rightCornerOf : cornerOf)(shape, context).join(', ')}) = 90`,
];

const hypotenuse: Statement = (side, triangle, context) => {
  const ends = endsOf(side, context);
  const [vertex, another] = verticesOf(triangle, context).filter((name) => !ends.includes(name));
  return another ? refuse(side, 'is not a side') : [`angle(${ends[0]}, ${vertex}, ${ends[1]}) = 90`];
};

const bisects: Statement = (ray, angle, context) => {
  const ends = endsOf(ray, context);
  if (isPolygon(angle, context) || part(angle, 0).head === '$') {
    const vertices = verticesOf(angle.head === 'Angle' ? form('Triangle') : angle, context);
    const index = vertices.findIndex((vertex) => ends.includes(vertex));
    const corner = [-1, 0, 1].map((step) => cyclic(vertices, index + step));
    return index < 0 ? refuse(ray, 'starts at no corner') : [`bisects(${segment(ends)}, angle(${corner.join(', ')}))`];
  }
  const rays = (vertex: string): Context => ({
    ...context,
    picture: {
      ...context.picture,
      lines: context.picture.lines.filter(
        (each) => !(each.includes(vertex) && ends.every((end) => each.includes(end))),
      ),
    },
  });
  const corner = cornerOf(angle, angle.args.length === 1 ? rays(part(angle, 0).head) : context);
  return [`bisects(${segment(ends)}, angle(${corner.join(', ')}))`];
};

const centre =
  (name: string): Statement =>
  (point, triangle, context) => [`${name}(${pointOf(point)}, ${polygonTerm(triangle, context)})`];
const between =
  (name: string): Statement =>
  (first, second, context) => [`${name}(${line(first, context)}, ${line(second, context)})`];
const shaped =
  (kind: string): Statement =>
  (_, __, context, whole) => [`shape(${kind}, ${polygonTerm(whole, context)})`];

/** Forms that say something wherever they appear, even inside another. */
export const DESCRIPTIONS = new Map<string, Statement>(
  Object.entries({
    Parallelogram: shaped('parallelogram'),
    Rectangle: shaped('rectangle'),
    Rhombus: shaped('rhombus'),
    Square: shaped('square'),
    Kite: shaped('kite'),
    Regular: shaped('regular'),
    Equilateral: shaped('equilateral'),
    Trapezoid: (_, __, context, whole) => [`parallel(${basesOf(whole, context).map(segment).join(', ')})`],
    // A second argument such as `radius_0_0` is only the annotators' name for the radius.
    Circle: (_, radius, context, whole) =>
      /^(?:[a-z]$|[\d\\])/.test(radius.head)
        ? [`radius(${circleTerm(whole, context)}) = ${quantity(radius, context)}`]
        : [],
    Isosceles: isosceles,
    Right: right,
  } satisfies Record<string, Statement>),
);

/** `IsDiagonalOf` and `UseTheorem` add nothing to what is drawn, and `picture.ts` reads the `PointLiesOn` forms. */
export const STATEMENTS = new Map<string, Statement>(
  Object.entries({
    Equals: equals,
    Congruent: equals,
    Similar: matching('similar'),
    Parallel: between('parallel'),
    Perpendicular: between('perpendicular'),
    RightAngle: (angle, second, context, whole) =>
      right(angle.head === 'Angle' ? angle : form('Angle', ...whole.args), second, context, whole),
    Tangent: tangent,
    BisectsAngle: bisects,
    IntersectAt: intersect,
    InscribedIn: inscribed,
    CircumscribedTo: (outer, inner, context, whole) => inscribed(inner, outer, context, whole),
    IsAltitudeOf: altitude,
    IsMedianOf: median,
    IsMidsegmentOf: midsegment,
    IsMidpointOf: midpoint,
    IsPerpendicularBisectorOf: perpendicularBisector,
    IsHypotenuseOf: hypotenuse,
    IsChordOf: onCircle,
    IsRadiusOf: onCircle,
    IsDiameterOf: (chord, circle, context) => [
      `isDiameter(${segment(endsOf(chord, context))}, ${circleTerm(circle, context)})`,
    ],
    IsCentroidOf: centre('centroid'),
    IsIncenterOf: centre('incenter'),
    IsOrthocenterOf: centre('orthocenter'),
    IsCircumcenterOf: centre('circumcenter'),
  } satisfies Record<string, Statement>),
);
