// A solved figure's curves, ready to draw.
import { isClose } from '../../answers/intervals.js';
import { isCall, subterms } from '../../expression/terms.js';
import type { Point } from '../../picture/vector.js';
import { valueAt } from '../../solver/analysis/evaluate.js';
import { jointsOf } from '../../solver/analysis/features.js';
import type { Formula } from '../../solver/analysis/formula.js';
import { unrestricted } from '../../solver/analysis/sets.js';
import { attempt } from '../../solver/decline.js';
import type { Graph, GraphWindow, SampledCurve } from '../plane/drawing/content/graph.js';
import type { SolvedFigure } from '../plane/types.js';
import type { Line } from './conic.js';
import { branchesOfCurve, type Curve, formulaOf, solvedCurves } from './curves.js';
import { endAsymptotes, isStraight, verticalAsymptotes } from './points.js';
import { clip, trace } from './trace.js';
import { chooseWindow, wavelengthOf } from './window.js';

/** Undefined for a figure with no curves. A window may be given in place of the one chosen from the features. */
export function sampleCurves(solved: SolvedFigure, window?: GraphWindow): Graph | undefined {
  const curves = solvedCurves(solved);
  if (curves.length === 0) return undefined;
  const { objects, facts, ask } = solved.figure;
  const terms = [...objects, ...facts, ask].flatMap(subterms);
  const equalScales =
    terms.some((term) => isCall(term, 'circle', 'arc', 'angle', 'perpendicular', 'shape')) ||
    curves.some((curve) => curve.definition.kind === 'conic' && !isStraight(curve)) ||
    facts.some((fact) => subterms(fact).filter((term) => isCall(term, 'slope')).length > 1) ||
    haveRightAngle(curves);
  const view = window ?? chooseWindow(solved, curves, equalScales);
  const inHalfPis = (wavelengthOf(curves) ?? Number.NaN) / (Math.PI / 2);
  const usesPi = Math.abs(inHalfPis * 12 - Math.round(inHalfPis * 12)) < 1e-9;
  return {
    window: view,
    equalScales,
    xTicks: objects.flatMap(subterms).some((term) => isCall(term, 'sind', 'cosd', 'tand'))
      ? 'degrees'
      : usesPi
        ? 'pi'
        : 'plain',
    curves: curves.map((curve) => sample(curve, view)),
  };
}

/** On unequal scales, perpendicular lines would not look it. */
function haveRightAngle(curves: Curve[]): boolean {
  const slopes = curves.filter(isStraight).flatMap((curve) => {
    const { core } = unrestricted(formulaOf(curve));
    return valueAt(core, 1) - valueAt(core, 0);
  });
  return slopes.some((one) => slopes.some((other) => isClose(one * other, -1)));
}

function sample(curve: Curve, window: GraphWindow): SampledCurve {
  const branches = attempt(() => branchesOfCurve(curve)) ?? [];
  const search = [{ from: window.xMin, to: window.xMax, fromClosed: false, toClosed: false }];
  const asymptotes = [attempt(() => verticalAsymptotes(curve, search)), attempt(() => endAsymptotes(curve))];
  const segments = asymptotes.flatMap((lines) => lines ?? []).flatMap((line) => across(line, window));
  return {
    name: curve.name,
    kind: curve.definition.kind,
    pieces: branches.flatMap((branch) => trace(branch, window)),
    ends: curve.definition.kind === 'conic' ? [] : branches.flatMap((branch) => dotsOf(branch, window)),
    asymptotes: segments.filter((one, index) => segments.findIndex((other) => sameSegment(one, other)) === index),
  };
}

function dotsOf(formula: Formula, { xMin, xMax, yMin, yMax }: GraphWindow): SampledCurve['ends'] {
  const joints = attempt(() => jointsOf(formula, { from: xMin, to: xMax })) ?? [];
  return joints.flatMap(({ x, y, fromLeft, fromRight }) => {
    if (isClose(y, fromLeft) && isClose(y, fromRight)) return [];
    const missed = (isClose(fromLeft, fromRight) ? [fromLeft] : [fromLeft, fromRight]).filter(
      (near) => !isClose(near, y),
    );
    const dots = [...missed.map((near) => ({ height: near, closed: false })), { height: y, closed: true }];
    return dots
      .filter(({ height }) => height >= yMin && height <= yMax)
      .map(({ height, closed }) => ({ at: [x, height] satisfies Point, closed }));
  });
}

type Segment = SampledCurve['asymptotes'][number];

function across({ normal: [a, b], offset }: Line, window: GraphWindow): Segment[] {
  const ends =
    Math.abs(b) < 1e-10
      ? [window.yMin, window.yMax].map((y): Point => [offset / a, y])
      : [window.xMin, window.xMax].map((x): Point => [x, (offset - a * x) / b + 0]);
  const isInView = ends.every(([x]) => x >= window.xMin && x <= window.xMax);
  return clip(isInView ? ends : [], window).flatMap(([from, to]) => (from && to ? [{ from, to }] : []));
}

function sameSegment(a: Segment, b: Segment): boolean {
  const others = [...b.from, ...b.to];
  return [...a.from, ...a.to].every((value, index) => isClose(value, others[index] ?? Number.NaN));
}
