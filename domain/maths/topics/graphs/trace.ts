// Turns a formula into polylines that never cross a gap, a jump or an asymptote.
import { isClose } from '../../answers/intervals.js';
import type { Point } from '../../picture/vector.js';
import type { Span } from '../../solver/analysis/crossings.js';
import { valueAt } from '../../solver/analysis/evaluate.js';
import type { Formula } from '../../solver/analysis/formula.js';
import { limitAt } from '../../solver/analysis/limit.js';
import { stretchesOf } from '../../solver/analysis/stretches.js';
import { attempt } from '../../solver/decline.js';
import type { GraphWindow } from '../plane/drawing/content/graph.js';

const STEPS_ACROSS = 160;
/** Of the window's height: about a third of a pixel. */
const MAX_SAG = 4e-4;
const MAX_HALVINGS = 24;
const MAX_POINTS = 6000;
/** Ends a polyline. */
const BREAK: Point = [Number.NaN, Number.NaN];

export function trace(formula: Formula, window: GraphWindow): Point[][] {
  const whole = { from: window.xMin, to: window.xMax };
  const stretches = attempt(() => stretchesOf(formula, whole));
  if (!stretches)
    return clip(
      follow((x) => valueAt(formula, x), whole, window, true),
      window,
    );
  const points: Point[] = [];
  for (const { formula: smooth, ...span } of stretches) {
    const heightAt = (x: number): number => {
      if (!smooth) return Number.NaN;
      const isEnd = x === span.from || x === span.to;
      return isEnd ? (attempt(() => limitAt(smooth, span, x)) ?? Number.NaN) : valueAt(smooth, x);
    };
    const part = smooth ? follow(heightAt, span, window, false) : [BREAK];
    const goesOn = isClose(points.at(-1)?.[1] ?? Number.NaN, heightAt(span.from));
    points.push(...(goesOn ? part.slice(1) : [BREAK, ...part]));
  }
  return clip(points, window);
}

/** Halves each step until the chord lies on the curve. Where it `mayJump`, a step that never settles is a break. */
function follow(heightAt: (x: number) => number, { from, to }: Span, window: GraphWindow, mayJump: boolean): Point[] {
  const height = window.yMax - window.yMin;
  const at = (x: number): Point => [x, Math.min(Math.max(heightAt(x), window.yMin - height), window.yMax + height)];
  const points = [at(from)];
  const advance = (start: Point, end: Point, halvings: number): void => {
    const middle = at((start[0] + end[0]) / 2);
    const heights = [start[1], middle[1], end[1]];
    const isFlat = Math.abs(middle[1] - (start[1] + end[1]) / 2) <= MAX_SAG * height;
    const isSettled = heights.every(Number.isNaN) || (isFlat && Math.abs(end[1] - start[1]) <= height / 4);
    if (!isSettled && halvings < MAX_HALVINGS && points.length < MAX_POINTS) {
      advance(start, middle, halvings + 1);
      advance(middle, end, halvings + 1);
    } else points.push(...(mayJump && !isSettled && Math.abs(end[1] - start[1]) > height / 100 ? [BREAK, end] : [end]));
  };
  const steps = Math.max(4, Math.ceil((STEPS_ACROSS * (to - from)) / (window.xMax - window.xMin)));
  for (let step = 1; step <= steps; step++) {
    advance(points.at(-1) ?? BREAK, at(step === steps ? to : from + ((to - from) * step) / steps), 0);
  }
  return points;
}

/** The parts of a polyline between the window's bottom and top. A point with no height breaks it. */
export function clip(points: Point[], { yMin, yMax }: GraphWindow): Point[][] {
  const pieces: Point[][] = [];
  let open: Point[] | undefined;
  for (const [index, end] of points.entries()) {
    const start = points[index - 1] ?? BREAK;
    const isSeen = Math.max(start[1], end[1]) >= yMin && Math.min(start[1], end[1]) <= yMax;
    const inView = ([x, y]: Point): Point => {
      const edge = Math.min(Math.max(y, yMin), yMax);
      return edge === y ? [x, y] : [start[0] + ((end[0] - start[0]) * (edge - start[1])) / (end[1] - start[1]), edge];
    };
    if (isSeen && !open) {
      open = [inView(start)];
      pieces.push(open);
    }
    if (isSeen) open?.push(inView(end));
    if (!isSeen || end[1] < yMin || end[1] > yMax) open = undefined;
  }
  return pieces;
}
