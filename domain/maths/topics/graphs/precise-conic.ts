// The parts of a conic that a key is read from. Far from the origin its equation's terms nearly cancel, so the origin
// is first moved to it in precise arithmetic.

import { multiply, subtract, add as sum, ZERO } from '../../expression/operations.js';
import { exactly, nearestNumber, type Precise } from '../../expression/precise.js';
import { argument, call, numberTerm, type Term } from '../../expression/terms.js';
import { add, dot, type Point } from '../../picture/vector.js';
import { addExactly } from '../../solver/analysis/formula.js';
import { decline } from '../../solver/decline.js';
import { type ConicParts, conicParts, type Line, type Quadratic } from './conic.js';

/** Nearer than this to the origin, floating point loses nothing that shows. */
const NEAR = 10;
const HALF = exactly(0.5);

/** `valueAt` gives a term's value with these terms for x and y. */
export function preciseConicParts(
  equation: Term,
  valueAt: (term: Term, place: { x: Term; y: Term }) => Precise | undefined,
): ConicParts {
  const gap = call('-', argument(equation, 0), argument(equation, 1));
  const about = ([left, up]: Point): Quadratic => {
    const at = (x: number, y: number): Precise =>
      valueAt(gap, { x: numberTerm(left + x), y: numberTerm(up + y) }) ??
      decline('The equation has a coefficient that is undefined.');
    const one = at(0, 0);
    const [[xx = ZERO, x = ZERO] = [], [yy = ZERO, y = ZERO] = []] = [
      [at(1, 0), at(-1, 0)],
      [at(0, 1), at(0, -1)],
    ].map(([after = ZERO, before = ZERO]) => [
      subtract(multiply(HALF, sum(after, before)), one),
      multiply(HALF, subtract(after, before)),
    ]);
    const xy = [xx, yy, x, y, one].reduce(subtract, at(1, 1));
    const near = nearestNumber;
    return { xx: near(xx), xy: near(xy), yy: near(yy), x: near(x), y: near(y), one: near(one) };
  };
  const written = about([0, 0]);
  const origin = middleOf(written);
  if (!(Math.hypot(...origin) >= NEAR)) return conicParts(written);
  if (Math.hypot(...origin) > 1e12) decline('The conic lies too far from the origin to compute with certainty.');
  const parts = conicParts(about(origin));
  const points = (found: Point[]): Point[] => found.map((point) => add(point, origin));
  const lines = (found: Line[]): Line[] =>
    found.map(({ normal, offset }) => ({ normal, offset: addExactly(offset, dot(normal, origin)) }));
  return {
    ...parts,
    centers: points(parts.centers),
    vertices: points(parts.vertices),
    foci: points(parts.foci),
    axes: lines(parts.axes),
    directrices: lines(parts.directrices),
    asymptotes: lines(parts.asymptotes),
  };
}

/** The whole numbers nearest to its centre, or to an upright or level parabola's axis. */
function middleOf({ xx, xy, yy, x, y }: Quadratic): Point {
  const determinant = addExactly(4 * xx * yy, -xy * xy);
  if (determinant !== 0)
    return [Math.round((xy * y - 2 * yy * x) / determinant), Math.round((xy * x - 2 * xx * y) / determinant)];
  return xy === 0 ? [xx && Math.round(-x / (2 * xx)), yy && Math.round(-y / (2 * yy))] : [0, 0];
}
