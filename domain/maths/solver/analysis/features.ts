// The points, lines and symmetries of a curve. Of a curve that repeats, the lists cover a few cycles.

import type { Interval } from '../../answers/answer.js';
import { interval, isClose } from '../../answers/intervals.js';
import type { Point } from '../../picture/vector.js';
import { distinct, pointInside, type Span } from './crossings.js';
import { roughValueAt, valueAt } from './evaluate.js';
import { compose, constant, type Formula, minus, over, plus, restricted, times, X } from './formula.js';
import { limitAt } from './limit.js';
import { cycleOf } from './period.js';
import { finitePart, imagesOf, runsOf, unrestricted } from './sets.js';
import { cutsOf, type Stretch, stretchesOf } from './stretches.js';
import { signOn } from './zeros.js';

/** A point between stretches. Each value is NaN where there is none. */
interface Joint {
  x: number;
  y: number;
  fromLeft: number;
  fromRight: number;
}

interface Straight {
  slope: number;
  intercept: number;
}

export function jointsOf(formula: Formula, span?: Span): Joint[] {
  const stretches = stretchesOf(formula, span);
  return cutsOf(stretches).map((x, index) => {
    const [fromLeft = Number.NaN, fromRight = Number.NaN] = stretches
      .slice(index, index + 2)
      .map((side) => (side.formula ? limitAt(side.formula, side, x) : Number.NaN));
    return { x, y: valueAt(formula, x), fromLeft, fromRight };
  });
}

export function holesOf(formula: Formula): Point[] {
  return jointsOf(finitePart(formula))
    .filter(
      ({ y, fromLeft, fromRight }) =>
        Number.isFinite(fromLeft) && isClose(fromLeft, fromRight) && !isClose(y, fromLeft),
    )
    .map(({ x, fromLeft }) => [x, fromLeft]);
}

export function isPole({ fromLeft, fromRight }: Joint): boolean {
  return Math.abs(fromLeft) === Infinity || Math.abs(fromRight) === Infinity;
}

/** The line that a formula approaches at the infinite end of a span on which it is smooth. */
export function lineAtInfinity(formula: Formula, tail: Span, side: number): Straight | undefined {
  const far = (part: Formula): number => limitAt(part, tail, side * Infinity);
  const level = far(formula);
  if (Number.isFinite(level)) return { slope: 0, intercept: level };
  const slope = far(over(formula, X));
  if (slope === 0 || !Number.isFinite(slope)) return undefined;
  const intercept = far(minus(formula, times(constant(slope), X)));
  return Number.isFinite(intercept) ? { slope, intercept } : undefined;
}

/** The last stretch to the left (−1) or right (1). */
export function tailOf(formula: Formula, side: number): Stretch | undefined {
  return side > 0
    ? stretchesOf(formula, { from: 1, to: Infinity }).at(-1)
    : stretchesOf(formula, { from: -Infinity, to: -1 })[0];
}

export function asymptotesAtInfinity(whole: Formula): Straight[] {
  return [-1, 1].flatMap((side) => {
    const tail = tailOf(finitePart(whole), side);
    const line = tail?.formula && lineAtInfinity(tail.formula, tail, side);
    if (!tail?.formula || !line) return [];
    // A line is not its own asymptote.
    const gap = minus(tail.formula, plus(times(constant(line.slope), X), constant(line.intercept)));
    return signOn(gap, tail) === 0 ? [] : [line];
  });
}

/** Points higher (1) or lower (−1) than the curve on both sides of them; the ends of a domain are neither. */
export function turningPoints(whole: Formula, kind: number): Point[] {
  const formula = finitePart(whole);
  const { runs } = runsOf(formula);
  return runs.flatMap((run, index): Point[] => {
    const next = runs[index + 1];
    const [x, y] = [run.to, next?.from === run.to ? valueAt(formula, run.to) : Number.NaN];
    if (!next || Number.isNaN(y)) return [];
    const turns = [run, next].every((side) => {
      const near = limitAt(side.formula, side, x);
      return isClose(near, y) ? side.direction === (side === run ? kind : -kind) : (y - near) * kind > 0;
    });
    return turns ? [[x, y]] : [];
  });
}

/** Whether f(centre − x) is f(centre + x) times `sign`, on a domain that is itself symmetric. */
export function isSymmetric(whole: Formula, sign: number, centre = 0): boolean {
  const [right, left] = [1, -1].map((side) => compose(whole, plus(constant(centre), times(constant(side), X))));
  if (!right || !left) return false;
  const gap = minus(right, times(constant(sign), left));
  const differsAt = (x: number): boolean =>
    Number.isNaN(roughValueAt(right, x)) !== Number.isNaN(roughValueAt(left, x)) || Math.abs(roughValueAt(gap, x)) > 0;
  if ([0, 0.618, 1.732, 3.303].some(differsAt)) return false;
  const { core, from, to } = unrestricted(whole);
  const reach = from === -Infinity && to === Infinity ? (cycleOf(core) ?? Infinity) : Infinity;
  // On a stretch both sides are analytic, so they agree all along it or almost nowhere.
  return [right, left, gap].every((formula) => {
    const stretches = stretchesOf(restricted(formula, [interval(0, reach)]));
    const isZero = ({ formula: smooth, ...span }: Stretch): boolean =>
      formula !== gap || !smooth || signOn(smooth, span) === 0;
    return (
      stretches.every(isZero) && ![...cutsOf(stretches), ...stretches.map((part) => pointInside(part))].some(differsAt)
    );
  });
}

/** The x of each vertical line in which the curve is its own mirror image. */
export function axesOf(whole: Formula): number[] {
  const knots = runsOf(finitePart(whole)).knots;
  const middle = ((knots[0] ?? Number.NaN) + (knots.at(-1) ?? Number.NaN)) / 2;
  const candidates = finitePart(whole) === whole ? [middle] : knots;
  return distinct(candidates.filter((x) => Number.isFinite(x) && isSymmetric(whole, 1, x)));
}

export function isOneToOne(formula: Formula): boolean {
  const { images, hasLevelRun } = imagesOf(formula);
  return !hasLevelRun && images.every((image, index) => images.slice(index + 1).every((other) => !meet(image, other)));
}

function meet(a: Interval, b: Interval): boolean {
  const endsBefore = (first: Interval, second: Interval): boolean => {
    const [end, start] = [first.to ?? Infinity, second.from ?? -Infinity];
    return isClose(end, start) ? !(first.toClosed && second.fromClosed) : end < start;
  };
  return !endsBefore(a, b) && !endsBefore(b, a);
}
