// Logic forms that stand for a number, as expressions of the figure language.

import { cyclic, sidesOf } from '../../domain/maths/expression/terms.js';
import { plainNotation } from '../../domain/maths/text/plain-notation.js';
import type { Context } from './context.js';
import { apexCornerOf } from './isosceles.js';
import { type Form, form, part, partsOfForm, printForm } from './logic-form.js';
import { outline } from './outline.js';
import { lineThrough, placeOf, pointName, pointNames } from './picture.js';
import {
  arcTerm,
  bare,
  basesOf,
  COLOURS,
  centreOf,
  cornerOf,
  drawnSlant,
  endsOf,
  isStated,
  type Pair,
  POLYGONS,
  refuse,
  rightCornerOf,
  verticesOf,
} from './shapes.js';

type Quantity = (subject: Form, context: Context, whole: Form) => string;

export const lengthOf = (ends: string[]): string => `length(${ends.join(', ')})`;
export const polygonTerm = (polygon: Form, context: Context): string =>
  `polygon(${verticesOf(polygon, context).join(', ')})`;
export const circleTerm = (circle: Form, context: Context): string => `circle(${centreOf(circle, context)})`;

const isArc = ({ head }: Form): boolean => ['Arc', 'Major', 'Minor'].includes(head);

function regionTerm(region: Form, context: Context): string {
  const named = bare(region, context);
  if (named.head === 'Circle') return circleTerm(named, context);
  if (named.head === 'Sector') return `sector(${sectorArc(named, context)})`;
  const { circles, lines } = context.picture;
  const isLoneCircle = region.head === 'Shape' && named.args.length < 3 && circles.size === 1 && lines.length <= 1;
  return isLoneCircle ? circleTerm(form('Circle'), context) : polygonTerm(region, context);
}

/** In a figure that is only a polygon and a circle, one inscribed in the other, the shading is what lies between them. */
function regionBetween(region: Form, context: Context): string | undefined {
  const { picture, trust } = context;
  const [only, another] = picture.circles;
  const isUnnamed = COLOURS.includes(region.head) && printForm(part(region, 0)) === 'Shape($)';
  const vertices = trust === 'drawn' && isUnnamed ? outline(picture) : undefined;
  // One more line may carry a measure. Two could mark off a part.
  if (!vertices || !only || another || picture.lines.length > vertices.length + 1) return undefined;
  const [centre, onCircle] = only;
  const [polygon, circle] = [`polygon(${vertices.join(', ')})`, `circle(${centre})`];
  if (vertices.includes(centre)) return undefined;
  if (vertices.every((vertex) => onCircle.includes(vertex))) {
    // A side through the centre halves the circle, and either half may be meant.
    return sidesOf(vertices).some((side) => lineThrough(picture, centre, ...side))
      ? undefined
      : `${circle} - ${polygon}`;
  }
  const touches = (side: Pair): boolean =>
    onCircle.filter((name) => !side.includes(name) && lineThrough(picture, name, ...side)).length === 1;
  return sidesOf(vertices).every(touches) ? `${polygon} - ${circle}` : undefined;
}

/** The major sector where the angle marked at its centre is reflex. */
function sectorArc(sector: Form, context: Context): string {
  const { circles } = context.picture;
  const [only, another] = circles;
  const listed =
    sector.args.length < 3 && only && !another && only[1].length === 2
      ? [only[0], ...only[1]]
      : (pointNames(sector) ?? []);
  const centre = listed.find((name) => circles.has(name)) ?? listed[1];
  const ends = listed.filter((name) => name !== centre);
  if (ends.length !== 2) return refuse(sector, 'does not say which sector');
  const isReflex = context.forms.some(
    (fact) =>
      fact.head === 'Equals' &&
      Number(part(fact, 1).head) > 180 &&
      ends.every((end) => partsOfForm(part(fact, 0)).some((each) => each.head === end)),
  );
  return `${isReflex ? 'majorArc' : 'arc'}(${centre}, ${ends.join(', ')})`;
}

/** The side that a drawn perpendicular stands on, or else the level side at the bottom. */
function baseOf(polygon: Form, context: Context): Pair {
  if (bare(polygon, context).head === 'Trapezoid') return refuse(polygon, 'has two bases');
  const sides = sidesOf(verticesOf(polygon, context));
  const heights = context.picture.lines.map((line): Pair => [cyclic(line, 0), cyclic(line, 1)]);
  const isSide = (line: Pair): boolean =>
    sides.some((side) => context.picture.lines.some((each) => [...line, ...side].every((name) => each.includes(name))));
  const underHeight = sides.filter((side) =>
    heights.some((line) => !isSide(line) && isStated('Perpendicular', side, line, context)),
  );
  const [marked] = underHeight;
  if (marked && underHeight.length <= (sides.length === 4 ? 2 : 1)) return marked;
  const level = sides.filter((side) => Math.abs(Math.sin((drawnSlant(context, side) * Math.PI) / 180)) < 0.1);
  const [lowest] = level.sort(
    ([one], [other]) => placeOf(context.picture, one)[1] - placeOf(context.picture, other)[1],
  );
  return lowest ?? refuse(polygon, 'does not say which side is its base');
}

function height(polygon: Form, context: Context): string {
  const vertices = verticesOf(polygon, context);
  const isTrapezoid = context.forms
    .flatMap(partsOfForm)
    .some((each) => each.head === 'Trapezoid' && pointNames(each)?.every((name) => vertices.includes(name)));
  const ends = isTrapezoid ? basesOf(polygon, context)[0] : baseOf(polygon, context);
  return `distance(${vertices.find((name) => !ends.includes(name))}, line(${ends.join(', ')}))`;
}

function side(polygon: Form, context: Context): string {
  const isEquilateral = [polygon, ...context.forms]
    .flatMap(partsOfForm)
    .some(({ head }) => ['Square', 'Rhombus', 'Regular', 'Equilateral'].includes(head));
  return isEquilateral
    ? lengthOf(verticesOf(polygon, context).slice(0, 2))
    : refuse(polygon, 'does not say which side');
}

const isIsosceles = ({ forms }: Context): boolean =>
  forms.flatMap(partsOfForm).some(({ head }) => head === 'Isosceles');

function base(polygon: Form, context: Context): string {
  const hasApex = isIsosceles(context) && verticesOf(polygon, context).length === 3;
  return lengthOf(hasApex ? apexCornerOf(polygon, context).toSpliced(1, 1) : baseOf(polygon, context));
}

/** An isosceles shape's legs are equal; any other's are not told apart. */
function leg(triangle: Form, context: Context): string {
  if (!isIsosceles(context)) return refuse(triangle, 'does not say which leg');
  if (verticesOf(triangle, context).length === 3) return lengthOf(apexCornerOf(triangle, context).slice(1));
  const [one, other] = basesOf(triangle, context);
  return lengthOf([one[1], other[0]]);
}

function scaleFactor(first: Form, context: Context, whole: Form): string {
  const stated = context.forms.find(({ head }) => head === 'Similar');
  const pair = (first.args.length < 3 && stated ? stated : whole).args;
  if (pair.length !== 2) return refuse(whole, 'does not name two shapes');
  return pair.map((shape) => `perimeter(${regionTerm(shape, context)})`).join('/');
}

const joined =
  (operator: string): Quantity =>
  (_, context, whole) =>
    `(${whole.args.map((each) => `(${quantity(each, context)})`).join(operator)})`;
const ofCircle =
  (name: string): Quantity =>
  (circle, context) =>
    `${name}(${circleTerm(circle, context)})`;
const trigonometric =
  (name: string): Quantity =>
  (angle, context) =>
    `${name}(${quantity(form('MeasureOf', angle), context)})`;

const QUANTITIES = new Map<string, Quantity>(
  Object.entries({
    LengthOf: (subject, context) =>
      isArc(subject) ? `arcLength(${arcTerm(subject, context)})` : quantity(subject, context),
    MeasureOf: (subject, context) =>
      quantity(pointName(subject) && /^[A-Z]/.test(subject.head) ? form('Angle', subject) : subject, context),
    Line: (_, context, whole) =>
      /^[a-z]$/.test(part(whole, 0).head) && whole.args.length === 1
        ? algebra(part(whole, 0))
        : lengthOf(endsOf(whole, context)),
    Angle: (label, context, whole) =>
      /^[a-z]$/.test(label.head) && bare(whole, context) === whole
        ? algebra(label)
        : `angle(${cornerOf(whole, context).join(', ')})`,
    AreaOf: (region, context) => `area(${regionBetween(region, context) ?? regionTerm(region, context)})`,
    PerimeterOf: (region, context) => `perimeter(${regionTerm(region, context)})`,
    CircumferenceOf: (region, context) => `perimeter(${regionTerm(region, context)})`,
    RadiusOf: ofCircle('radius'),
    DiameterOf: ofCircle('diameter'),
    HeightOf: height,
    AltitudeOf: height,
    BaseOf: base,
    SideOf: side,
    LegOf: leg,
    HypotenuseOf: (triangle, context) => lengthOf(rightCornerOf(triangle, context).toSpliced(1, 1)),
    MedianOf: (trapezoid, context) => `(${basesOf(trapezoid, context).map(lengthOf).join(' + ')})/2`,
    ScaleFactorOf: scaleFactor,
    RatioOf: (first, context, whole) =>
      (POLYGONS.includes(first.head) ? scaleFactor : joined('/'))(first, context, whole),
    SinOf: trigonometric('sind'),
    CosOf: trigonometric('cosd'),
    TanOf: trigonometric('tand'),
    HalfOf: (subject, context) => `(${quantity(subject, context)})/2`,
    Add: joined(' + '),
    SumOf: joined(' + '),
    Mul: joined('*'),
  } satisfies Record<string, Quantity>),
);

export function quantity(whole: Form, context: Context): string {
  const circle = whole.head.startsWith('radius_')
    ? context.forms.flatMap(partsOfForm).find((each) => each.head === 'Circle' && part(each, 1).head === whole.head)
    : undefined;
  if (circle) return `radius(${circleTerm(circle, context)})`;
  if (whole.args.length === 0) return algebra(whole);
  if (isArc(whole)) return `measure(${arcTerm(whole, context)})`;
  return QUANTITIES.get(whole.head)?.(part(whole, 0), context, whole) ?? refuse(whole, 'is not a number');
}

/** `xy` is a product and `RS` a length. Every other letter becomes an unknown; `e` is one too, under another name. */
function algebra(atom: Form): string {
  if (atom.head.includes('$')) return refuse(atom, 'is not given');
  const plain = plainNotation(atom.head)
    .replaceAll('°', '')
    .replace(/(?<=\d)\s*(?:cm|mm|km|ft|in|yd|mi|units?)\.?$/, '')
    .replace(/^(.+):(.+)$/, '($1)/($2)');
  return plain.replace(/radius_\w+|sqrt|pi|[A-Z]{2}|\p{L}/gu, (word) => {
    if (word === 'sqrt' || word === 'pi') return ` ${word}`;
    if (/^[A-Z]{2}$/.test(word)) return ` ${lengthOf([...word])}`;
    // The diagram's x, y and z were often read as capitals.
    if (/^[XYZ]$/.test(word)) return ` (${word.toLowerCase()})`;
    return /^[a-df-z]$|^radius/.test(word) ? ` (${word})` : ` (letter${word.codePointAt(0)})`;
  });
}
