// Equations of second degree in x and y, and the parts of their graphs.
import { isClose } from '../../answers/intervals.js';
import { argument, isCall, mentions, nameOf, type Term } from '../../expression/terms.js';
import { add, type Point, perpendicular, scale } from '../../picture/vector.js';
import {
  addExactly,
  constant,
  type Formula,
  minus,
  over,
  plus,
  power,
  times,
  X,
} from '../../solver/analysis/formula.js';
import { decline } from '../../solver/decline.js';

/** Coefficients of an expression that is zero on the graph. */
export interface Quadratic {
  xx: number;
  xy: number;
  yy: number;
  x: number;
  y: number;
  one: number;
}

/** The points whose dot product with `normal`, a unit vector, is `offset`. */
export interface Line {
  normal: Point;
  offset: number;
}

/** A part that this kind of conic lacks is an empty list. */
export interface ConicParts {
  centers: Point[];
  radii: number[];
  eccentricity: number;
  vertices: Point[];
  foci: Point[];
  axes: Line[];
  directrices: Line[];
  asymptotes: Line[];
}

export const NOTHING: Quadratic = { xx: 0, xy: 0, yy: 0, x: 0, y: 0, one: 0 };

/** For a polynomial, or an equation between two, of at most second degree. */
export function quadraticOf(term: Term, number: (term: Term) => number): Quadratic {
  if (!isCall(term, '=') && !mentions(term, ['x', 'y'])) return { ...NOTHING, one: number(term) };
  if (term.kind !== 'call') return { ...NOTHING, [nameOf(term)]: 1 };
  const [a = NOTHING, b = NOTHING] = term.args.map((part) => quadraticOf(part, number));
  if (term.name === '*') return product(a, b);
  if (term.name === '/') return combine(NOTHING, a, 1 / b.one);
  if (term.name === 'neg') return combine(NOTHING, a, -1);
  if (term.name === '^') return [{ ...NOTHING, one: 1 }, a, product(a, a)][number(argument(term, 1))] ?? NOTHING;
  return combine(a, b, term.name === '+' ? 1 : -1);
}

function combine(a: Quadratic, b: Quadratic, factor: number): Quadratic {
  const sum = (key: keyof Quadratic): number => addExactly(a[key], factor * b[key]);
  return { xx: sum('xx'), xy: sum('xy'), yy: sum('yy'), x: sum('x'), y: sum('y'), one: sum('one') };
}

function product(a: Quadratic, b: Quadratic): Quadratic {
  const linear = { ...NOTHING, xx: a.x * b.x, xy: addExactly(a.x * b.y, a.y * b.x), yy: a.y * b.y };
  return combine(combine(linear, a, b.one), { ...b, one: 0 }, a.one);
}

/** Scaled to unit length, so that an equation's overall factor does not matter. */
export function normalised(quadratic: Quadratic): Quadratic {
  return combine(NOTHING, quadratic, 1 / Math.hypot(...Object.values(quadratic)));
}

/** The graph as y = f(x): one function, or a lower and an upper half. */
export function branchesOf({ xx, xy, yy, x, y, one }: Quadratic): Formula[] {
  const polynomial = (...coefficients: number[]): Formula =>
    coefficients.map(constant).reduceRight((total, next) => plus(times(total, X), next));
  if (yy === 0 && xy === 0 && y === 0) decline('This equation has no y; draw a vertical line as line(A, B).');
  if (yy === 0) return [over(polynomial(-one, -x, -xx), xy === 0 ? constant(y) : polynomial(y, xy))];
  const discriminant = polynomial(
    addExactly(y * y, -4 * yy * one),
    addExactly(2 * y * xy, -4 * yy * x),
    addExactly(xy * xy, -4 * yy * xx),
  );
  const middle = polynomial(-y / (2 * yy), -xy / (2 * yy));
  const half = times(constant(1 / Math.abs(2 * yy)), power(discriminant, 0.5));
  return [minus(middle, half), plus(middle, half)];
}

export function lineThrough([x, y]: Point, normal: Point): Line {
  const unit = scale(normal, 1 / Math.hypot(...normal));
  return { normal: unit, offset: addExactly(unit[0] * x, unit[1] * y) };
}

export function lineOf({ x, y, one }: Quadratic): Line {
  const size = Math.hypot(x, y);
  return { normal: [x / size, y / size], offset: -one / size };
}

export function conicParts({ xx, xy, yy, x, y, one }: Quadratic): ConicParts {
  const turn = xy === 0 ? 0 : Math.atan2(xy, xx - yy) / 2;
  const along: Point = [Math.cos(turn), Math.sin(turn)];
  // In these two directions the equation has no cross term.
  const [first, second] = [along, perpendicular(along)].map((direction): Axis => {
    const [c, s] = direction;
    return { direction, square: addExactly(xx * c * c + yy * s * s, xy * c * s), linear: addExactly(x * c, y * s) };
  });
  const parts =
    first &&
    second &&
    (first.square === 0
      ? parabola(second, first, one)
      : second.square === 0
        ? parabola(first, second, one)
        : central(first, second, one));
  return parts ?? decline('This equation is not that of a circle, ellipse, parabola or hyperbola.');
}

interface Axis {
  direction: Point;
  square: number;
  linear: number;
}

const middleOf = ({ square, linear }: Axis): number => -linear / (2 * square);

function parabola(across: Axis, along: Axis, one: number): ConicParts | undefined {
  if (across.square === 0 || along.linear === 0) return undefined;
  const height = addExactly(across.square * middleOf(across) ** 2, -one) / along.linear;
  const at = (rise: number): Point =>
    add(scale(across.direction, middleOf(across)), scale(along.direction, height + rise));
  const focal = -along.linear / (4 * across.square);
  return {
    centers: [],
    radii: [],
    asymptotes: [],
    eccentricity: 1,
    vertices: [at(0)],
    foci: [at(focal)],
    axes: [lineThrough(at(0), across.direction)],
    directrices: [lineThrough(at(-focal), along.direction)],
  };
}

function central(first: Axis, second: Axis, one: number): ConicParts | undefined {
  const level = addExactly(first.square * middleOf(first) ** 2 + second.square * middleOf(second) ** 2, -one);
  const [major, minor] = level / first.square >= level / second.square ? [first, second] : [second, first];
  // A hyperbola's second squared semi-axis is negative.
  const [majorSquared, minorSquared] = [level / major.square, level / minor.square];
  if (!(majorSquared > 0)) return undefined;
  const center = add(scale(first.direction, middleOf(first)), scale(second.direction, middleOf(second)));
  const [a, b, c] = [
    Math.sqrt(majorSquared),
    Math.sqrt(Math.abs(minorSquared)),
    Math.sqrt(majorSquared - minorSquared),
  ];
  const none = { centers: [center], radii: [], vertices: [], foci: [], axes: [], directrices: [], asymptotes: [] };
  if (isClose(majorSquared, minorSquared)) return { ...none, radii: [a], eccentricity: 0 };
  const atDistance = (distance: number): Point[] =>
    [-1, 1].map((side) => add(center, scale(major.direction, side * distance)));
  const slants = minorSquared < 0 ? [-a, a] : [];
  return {
    ...none,
    eccentricity: c / a,
    vertices: atDistance(a),
    foci: atDistance(c),
    axes: [minor, major].map(({ direction }) => lineThrough(center, direction)),
    directrices: atDistance(majorSquared / c).map((point) => lineThrough(point, major.direction)),
    asymptotes: slants.map((slant) =>
      lineThrough(center, add(scale(major.direction, b), scale(minor.direction, slant))),
    ),
  };
}
