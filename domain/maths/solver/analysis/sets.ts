// The sets that describe a curve: where it is defined, positive or rising, and the values that it takes.

import type { Interval } from '../../answers/answer.js';
import { interval, isClose, only, union } from '../../answers/intervals.js';
import { decline } from '../decline.js';
import type { Span } from './crossings.js';
import { valueAt } from './evaluate.js';
import { derivative, type Formula, piecesOf, restricted } from './formula.js';
import { limitAt } from './limit.js';
import { cycleOf } from './period.js';
import { cutsOf, split, stretchesOf } from './stretches.js';
import { signOn } from './zeros.js';

/** A stretch on which the curve only rises (1), only falls (−1) or is level (0). */
interface Run extends Span {
  formula: Formula;
  direction: number;
}

/** A formula without the restrictions to one interval that surround it, and the span that they leave. */
export function unrestricted(formula: Formula): Span & { core: Formula } {
  const [first, second] = piecesOf(formula);
  if (!first || second) return { core: formula, from: -Infinity, to: Infinity };
  const { core, from, to } = unrestricted(first.formula);
  return { core, from: Math.max(from, first.where.from ?? from), to: Math.min(to, first.where.to ?? to) };
}

/** For a curve that repeats without end, three of its cycles: they show everything that it does, more than once. */
function cyclesOf(formula: Formula): Interval | undefined {
  const { core, from, to } = unrestricted(formula);
  const cycle = to - from === Infinity ? cycleOf(core) : undefined;
  if (!cycle) return undefined;
  const start = Number.isFinite(from) ? from : Number.isFinite(to) ? to - 3 * cycle : -1.5 * cycle;
  return interval(start, start + 3 * cycle, true, true);
}

/** The formula itself, or a few of its cycles if it has no end of them. */
export function finitePart(formula: Formula): Formula {
  const cycles = cyclesOf(formula);
  return cycles ? restricted(formula, [cycles]) : formula;
}

/** Finds a set of x. For a curve that repeats, it can be written down only if it is nothing or everything. */
function setOfX(formula: Formula, find: (formula: Formula) => Interval[]): Interval[] {
  const cycles = cyclesOf(formula);
  const set = union(find(finitePart(formula)));
  const [first] = set;
  if (!cycles || !first) return set;
  if (!isClose(first.from ?? 0, cycles.from ?? 0) || !isClose(first.to ?? 0, cycles.to ?? 0)) {
    decline('The answer repeats without end; restrict it with a last argument such as 0 <= x < 2pi.');
  }
  const { from, to } = unrestricted(formula);
  return [interval(from, to, first.fromClosed, first.toClosed)];
}

export function domainOf(whole: Formula): Interval[] {
  return setOfX(whole, (formula) => {
    const stretches = stretchesOf(formula);
    const cuts = cutsOf(stretches).filter((x) => Number.isFinite(valueAt(formula, x)));
    return [...stretches.filter((part) => part.formula).map(({ from, to }) => interval(from, to)), ...cuts.map(only)];
  });
}

/** Where the formula has one of these signs, each −1, 0 or 1. */
export function whereSign(whole: Formula, signs: number[]): Interval[] {
  return setOfX(whole, (formula) => signSet(formula, signs));
}

function signSet(formula: Formula, signs: number[]): Interval[] {
  const stretches = stretchesOf(formula);
  const cuts = cutsOf(stretches).filter((x) => signs.includes(Math.sign(valueAt(formula, x))));
  const inside = stretches.flatMap(({ formula: smooth, ...span }) => {
    const parts = smooth ? split(smooth, span) : [];
    const matching = parts.filter((part) => smooth && signs.includes(signOn(smooth, part)));
    return [
      ...matching.map(({ from, to }) => interval(from, to)),
      ...(signs.includes(0) ? cutsOf(parts).map(only) : []),
    ];
  });
  return [...cuts.map(only), ...inside];
}

/** The zeros one by one; of a curve that repeats, those in a few cycles. */
export function zerosOf(formula: Formula): number[] {
  return union(signSet(finitePart(formula), [0])).map(({ from, to }) =>
    from !== null && from === to ? from : decline('A whole interval of x satisfies this; ask for it with where(…).'),
  );
}

/** `knots` are the points between runs, and any at which the curve is defined alone. */
export function runsOf(formula: Formula): { runs: Run[]; knots: number[] } {
  const stretches = stretchesOf(formula);
  const knots = cutsOf(stretches);
  const runs = stretches.flatMap(({ formula: smooth, ...span }) => {
    if (!smooth) return [];
    const slope = derivative(smooth);
    const parts = split(slope, span);
    knots.push(...cutsOf(parts));
    return parts.map((part) => ({ ...part, formula: smooth, direction: signOn(slope, part) }));
  });
  return { runs, knots: knots.sort((a, b) => a - b) };
}

/** The values taken on each run and at each knot, apart. */
export function imagesOf(whole: Formula): { images: Interval[]; hasLevelRun: boolean } {
  const formula = finitePart(whole);
  const { runs, knots } = runsOf(formula);
  const onRuns = runs.map((run) => {
    const ends = [run.from, run.to].map((end) => limitAt(run.formula, run, end));
    const [low, high] = [Math.min(...ends), Math.max(...ends)];
    return run.direction === 0 ? only(low) : interval(low, high);
  });
  const atKnots = knots.map((x) => valueAt(formula, x)).filter((y) => !Number.isNaN(y));
  if (!atKnots.every(Number.isFinite)) decline('The curve takes values too large to compute.');
  return { images: [...onRuns, ...atKnots.map(only)], hasLevelRun: runs.some(({ direction }) => direction === 0) };
}

export function rangeOf(formula: Formula): Interval[] {
  return union(imagesOf(formula).images);
}

/** Open intervals, joined across any point at which the curve goes on unbroken, as x³ does at 0. */
export function whereMoving(whole: Formula, direction: number): Interval[] {
  return setOfX(whole, (formula) => {
    const runs = runsOf(formula).runs.filter((run) => run.direction === direction);
    const joints = runs.filter((run, index) => {
      const next = runs[index + 1];
      const y = next?.from === run.to ? valueAt(formula, run.to) : Number.NaN;
      return next && !Number.isNaN(y) && [run, next].every((side) => isClose(limitAt(side.formula, side, run.to), y));
    });
    return [...runs.map(({ from, to }) => interval(from, to)), ...joints.map(({ to }) => only(to))];
  });
}

/** Declines at a corner, a jump or an upright tangent. */
export function slopeAt(formula: Formula, x: number): number {
  const y = valueAt(formula, x);
  const reach = 1e-3 * Math.max(1, Math.abs(x));
  const slopes = [-1, 1].flatMap((side) => {
    const span = side < 0 ? { from: x - reach, to: x } : { from: x, to: x + reach };
    const next = stretchesOf(formula, span).at(side < 0 ? -1 : 0);
    if (!next?.formula) return [];
    return [isClose(limitAt(next.formula, next, x), y) ? limitAt(derivative(next.formula), next, x) : Number.NaN];
  });
  const [slope = Number.NaN] = slopes;
  if (Number.isFinite(slope) && slopes.every((other) => isClose(other, slope))) return slope;
  return decline(`The curve has no slope at x = ${x}.`);
}
