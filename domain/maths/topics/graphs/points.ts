// Points and lines of any curve, function or conic alike.

import type { Interval } from '../../answers/answer.js';
import { contains, interval, union } from '../../answers/intervals.js';
import type { Point } from '../../picture/vector.js';
import { valueAt } from '../../solver/analysis/evaluate.js';
import { asymptotesAtInfinity, isPole, jointsOf, turningPoints } from '../../solver/analysis/features.js';
import { constant, type Formula, minus, restricted } from '../../solver/analysis/formula.js';
import { polynomialOf } from '../../solver/analysis/polynomial.js';
import { domainOf, finitePart, unrestricted, zerosOf } from '../../solver/analysis/sets.js';
import { attempt } from '../../solver/decline.js';
import { type Line, lineThrough } from './conic.js';
import { branchesOfCurve, type Curve, formulaOf, partsOfConic } from './curves.js';

/** The values of x to search, where the whole line may hold too many answers. */
export type Search = Interval[] | undefined;

/** With a margin, so that a turn at the very end of the search is still seen from both sides. */
export function narrowed(formula: Formula, search: Search): Formula {
  const widened = search?.map(({ from, to }) => interval((from ?? -Infinity) - 0.01, (to ?? Infinity) + 0.01));
  return widened ? restricted(formula, union(widened)) : formula;
}

export function meetingPoints(first: Formula[], second: Formula[], search?: Search): Point[] {
  return first.flatMap((a) =>
    second.flatMap((b) => {
      const gap = search ? restricted(minus(a, b), search) : minus(a, b);
      return zerosOf(gap).map((x): Point => [x, valueAt(b, x)]);
    }),
  );
}

export function xIntercepts(curve: Curve, search?: Search): Point[] {
  return meetingPoints(branchesOfCurve(curve), [constant(0)], search);
}

export function yIntercepts(curve: Curve): Point[] {
  return branchesOfCurve(curve).flatMap((branch): Point[] => {
    const y = valueAt(branch, 0);
    return Number.isFinite(y) ? [[0, y]] : [];
  });
}

/** A conic's vertices, a function's turning points, or else the point at which a root curve starts. */
export function vertices(curve: Curve, search?: Search): Point[] {
  if (curve.definition.kind === 'conic') return partsOfConic(curve).vertices;
  const formula = formulaOf(curve);
  const turns = [1, -1].flatMap((kind) => turningPoints(narrowed(formula, search), kind));
  if (turns.length > 0 || search || formula.name === 'cases') return turns;
  return domainOf(formula)
    .flatMap(({ from, to, fromClosed, toClosed }) => [fromClosed ? from : null, toClosed ? to : null])
    .flatMap((x): Point[] => (x === null ? [] : [[x, valueAt(formula, x)]]));
}

export function verticalAsymptotes(curve: Curve, search?: Search): Line[] {
  if (curve.definition.kind === 'conic')
    return partsOfConic(curve).asymptotes.filter(({ normal }) => Math.abs(normal[1]) < 1e-10);
  const poles = jointsOf(finitePart(narrowed(formulaOf(curve), search))).filter(isPole);
  const wanted = poles.filter(({ x }) => search?.some((part) => contains(part, x)) ?? true);
  return wanted.map(({ x }) => lineThrough([x, 0], [1, 0]));
}

/** Horizontal and slant ones. */
export function endAsymptotes(curve: Curve): Line[] {
  if (curve.definition.kind === 'conic')
    return partsOfConic(curve).asymptotes.filter(({ normal }) => Math.abs(normal[1]) >= 1e-10);
  return asymptotesAtInfinity(formulaOf(curve)).map(({ slope, intercept }) => lineThrough([0, intercept], [-slope, 1]));
}

export function isStraight(curve: Curve): boolean {
  return (attempt(() => polynomialOf(unrestricted(formulaOf(curve)).core))?.length ?? Infinity) <= 2;
}
