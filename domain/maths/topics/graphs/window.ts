// Chooses the part of the plane to show: everything that a student would look for, and little else.

import type { Answer } from '../../answers/answer.js';
import { interval } from '../../answers/intervals.js';
import { argumentsOf, isCall, subterms } from '../../expression/terms.js';
import type { Point } from '../../picture/vector.js';
import { valueAt } from '../../solver/analysis/evaluate.js';
import { jointsOf, turningPoints } from '../../solver/analysis/features.js';
import { type Formula, restricted, subformulas } from '../../solver/analysis/formula.js';
import { cycleOf, frequenciesOf, periodOf } from '../../solver/analysis/period.js';
import { polynomialOf } from '../../solver/analysis/polynomial.js';
import { domainOf, unrestricted } from '../../solver/analysis/sets.js';
import { attempt } from '../../solver/decline.js';
import type { GraphWindow } from '../plane/drawing/content/graph.js';
import type { SolvedFigure } from '../plane/types.js';
import { answersTo, questionIn } from './ask.js';
import { branchesOfCurve, type Curve, numberOf, partsOfConic } from './curves.js';
import { FACTS } from './facts.js';
import { endAsymptotes, meetingPoints, type Search, xIntercepts, yIntercepts } from './points.js';

/** A feature this many times further out than what the problem names would shrink all else to a dot. */
const TOO_FAR = 200;
const SAMPLES = 48;
const RUNWAY = 6;

const branches = (curve: Curve): Formula[] => attempt(() => branchesOfCurve(curve)) ?? [];
const found = (find: () => Point[]): Point[] => attempt(find) ?? [];

export function chooseWindow(solved: SolvedFigure, curves: Curve[], equalScales: boolean): GraphWindow {
  const named: Point[] = [
    [0, 0],
    ...Object.values(solved.points),
    ...curves.flatMap((curve) => namedPlaces(solved, curve)),
  ];
  const wavelength = wavelengthOf(curves);
  const waves = wavelength ? [interval(-wavelength / 2, 1.5 * wavelength, true, true)] : undefined;
  const formulas = curves.flatMap(branches);
  const domains = formulas.map(unrestricted);
  const ends = domains.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite);
  const isBounded = ends.length === 2 * domains.length;
  const features = curves.flatMap((curve, index) => [
    ...featuresOf(curve, isBounded ? undefined : waves),
    ...curves.slice(0, index).flatMap((other) => found(() => meetingPoints(branches(curve), branches(other), waves))),
  ]);

  const start = Math.min(...domains.map(({ from }) => from));
  const first = Number.isFinite(start) ? start : -(wavelength ?? 0) / 2;
  const cycles = wavelength ? [first, first + 2 * wavelength] : [];
  const scales = isBounded ? [] : [...cycles, ...formulas.flatMap(growthScales), ...formulas.flatMap(runways)];
  const anchors = [...named.map(([x]) => x), ...ends, ...scales].filter(Number.isFinite);
  const nearest = Math.min(...features.map(([x]) => Math.abs(x)).filter((x) => x > 1e-9));
  const reach = TOO_FAR * Math.max(1, ...anchors.map(Math.abs), Number.isFinite(nearest) ? nearest : 0);
  const shown = [...named, ...features.filter(([x]) => Math.abs(x) <= reach)];
  const [left, right] = extent([...anchors, ...shown.map(([x]) => x)]);
  const room = (isClosed: boolean): number =>
    right === left
      ? 4
      : isClosed || wavelength
        ? (right - left) / 12
        : Math.max(Math.min(2, 2 * (right - left)), (right - left) / 4);
  const xMin = left - room(domains.every(({ from }) => Number.isFinite(from)));
  const xMax = right + room(domains.every(({ to }) => Number.isFinite(to)));

  const xs = Array.from({ length: SAMPLES }, (_, index) => xMin + ((xMax - xMin) * (index + 0.5)) / SAMPLES);
  const heights = formulas.flatMap((formula) => xs.map((x) => valueAt(formula, x)));
  const [yMin, yMax] = heightRange(
    shown.map(([, y]) => y),
    heights,
    xMax - xMin,
  );
  return equalScales ? squarish({ xMin, xMax, yMin, yMax }) : { xMin, xMax, yMin, yMax };
}

/** The longest period among the curves, or the length of a cycle where one is damped or tilted. */
export function wavelengthOf(curves: Curve[]): number | undefined {
  const lengths = curves.flatMap(branches).flatMap((formula) => {
    const { core } = unrestricted(formula);
    const cycles = attempt(() =>
      cycleOf(core) ? [periodOf(core) ?? 0] : frequenciesOf(core).map((rate) => (2 * Math.PI) / rate),
    );
    return cycles ?? [];
  });
  return Math.max(0, ...lengths.filter(Number.isFinite)) || undefined;
}

/** The places that the facts and the ask speak of. A coordinate that is not known is NaN. */
function namedPlaces({ figure }: SolvedFigure, curve: Curve): Point[] {
  const { plane, name } = curve;
  return [...figure.facts, figure.ask].flatMap(subterms).flatMap((term) =>
    found((): Point[] => {
      const question = questionIn(term, plane.definitions);
      const signature = figure.facts.includes(term) ? FACTS.find((fact) => isCall(term, fact.name)) : question;
      const kinds = isCall(term, name) ? ['number'] : (signature?.kinds ?? []);
      const numbers = argumentsOf(term).filter((_, index) => kinds[index] === 'number');
      const values = numbers.map((part) => numberOf(part, plane));
      const isPoint = signature !== question && !isCall(term, 'increasing', 'decreasing');
      if (isPoint && values[0] !== undefined) return [[values[0], values[1] ?? 0]];
      const asked = isCall(term, 'solution', 'where') ? answersTo(term, plane).flatMap(placesIn) : [];
      return [...values, ...asked].flatMap((x) => branches(curve).map((branch): Point => [x, valueAt(branch, x)]));
    }),
  );
}

function placesIn(answer: Answer): number[] {
  if (answer.type === 'number') return [answer.value];
  return answer.type === 'intervals'
    ? answer.value.flatMap(({ from, to }) => [from, to]).filter((x) => x !== null)
    : [];
}

function featuresOf(curve: Curve, search: Search): Point[] {
  const ofBranches = branches(curve).flatMap((branch) => {
    const formula = search ? restricted(branch, search) : branch;
    const joints = (): Point[] =>
      jointsOf(formula).flatMap(({ x, y, fromLeft, fromRight }) =>
        [y, fromLeft, fromRight].map((height): Point => [x, height]),
      );
    return [joints, () => turningPoints(formula, 1), () => turningPoints(formula, -1)].flatMap(found);
  });
  const conic = curve.definition.kind === 'conic' ? attempt(() => partsOfConic(curve)) : undefined;
  return [
    ...ofBranches,
    ...found(() => xIntercepts(curve, search)),
    ...found(() => yIntercepts(curve)),
    ...found(() => endAsymptotes(curve).map(({ normal, offset }) => [0, offset / normal[1]])),
    ...(conic ? [...conic.centers, ...conic.foci, ...conic.vertices] : []),
  ];
}

/** A slow exponential has no feature but its bend, which shows only over this distance. */
function growthScales(formula: Formula): number[] {
  const rates = subformulas(formula).map((part) =>
    part.name === 'exp' ? attempt(() => polynomialOf(part.args[0])) : undefined,
  );
  return rates.flatMap((line) =>
    line?.length === 2 && Math.abs(line[1] ?? 1) < 0.5 ? [1.5 / Math.abs(line[1] ?? 1)] : [],
  );
}

/** A root or a logarithm starts somewhere, and needs some length from there to show its shape. */
function runways(formula: Formula): number[] {
  const domain = formula.name === 'cases' ? [] : (attempt(() => domainOf(formula)) ?? []);
  const [{ from = null, to = null } = {}] = domain.length === 1 ? domain : [];
  if (from === null) return to === null ? [] : [to - RUNWAY];
  return to === null ? [from + RUNWAY] : [];
}

function extent(values: number[]): [number, number] {
  const finite = values.filter(Number.isFinite);
  return [Math.min(...finite), Math.max(...finite)];
}

/** The features' heights, and as much of the rest of the curves as does not flatten them. */
function heightRange(features: number[], heights: number[], width: number): [number, number] {
  const [low, high] = extent(features);
  const distances = heights.filter(Number.isFinite).map((y) => Math.abs(y - low));
  const typical = distances.sort((a, b) => a - b)[Math.floor(distances.length / 2)] ?? 0;
  const reach =
    0.75 * (high > low ? Math.max(high - low, Math.min(width, 8 * (high - low))) : Math.max(width, typical));
  const [bottom, top] = extent([low, high, ...heights.map((y) => Math.min(Math.max(y, low - reach), high + reach))]);
  const margin = (top - bottom) / 8 || 2;
  return [bottom - margin, top + margin];
}

/** With one scale on both axes, neither side may be much the longer. */
function squarish({ xMin, xMax, yMin, yMax }: GraphWindow): GraphWindow {
  const [width, height] = [xMax - xMin, yMax - yMin];
  const [wider, taller] = [Math.max(0, 0.8 * height - width) / 2, Math.max(0, 0.6 * width - height) / 2];
  return { xMin: xMin - wider, xMax: xMax + wider, yMin: yMin - taller, yMax: yMax + taller };
}
