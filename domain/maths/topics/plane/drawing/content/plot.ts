// What a figure on the coordinate plane shows besides its geometry.
import { displayTerm } from '../../../../expression/display-term.js';
import type { Term } from '../../../../expression/terms.js';
import { argument, isCall, numberTerm, subterms } from '../../../../expression/terms.js';
import type { Edge } from '../../../../picture/geometry.js';
import { distance } from '../../../../picture/vector.js';
import { type CurveDefinition, curveDefinitions } from '../../../graphs/definitions.js';
import { sampleCurves } from '../../../graphs/sample.js';
import { measure } from '../../solver/inspect.js';
import type { SolvedFigure } from '../../types.js';
import { coordinatesIn, isPlainValue } from './givens.js';
import type { GivenSpot, Plot } from './types.js';

const COORDINATE_WORDS = ['axes', 'at', 'xOf', 'yOf', 'slope', 'equation'];
const SPOT_FACTS = ['through', 'vertex', 'extremum', 'localMax', 'localMin', 'center', 'focus'];
/** A longer formula crowds the graph, and the stem has it anyway. */
const LONGEST_CURVE_LABEL = 24;

export function plotOf(solved: SolvedFigure): Plot | undefined {
  const { objects, facts, ask, spec } = solved.figure;
  const graph = sampleCurves(solved);
  const hasCoordinates = [...objects, ...facts, ask]
    .flatMap(subterms)
    .some((term) => isCall(term, ...COORDINATE_WORDS));
  if (!graph && !hasCoordinates) return undefined;
  const asksForPlace = isCall(ask, 'point') || (isCall(ask, 'xOf', 'yOf') && argument(ask, 0).kind === 'name');
  const spots = facts.flatMap((fact) => spotOf(solved, fact));
  const definitions = curveDefinitions(solved.figure);
  const named = Object.values(solved.points);
  return {
    graph,
    numbered: !asksForPlace,
    spots: spots.filter(({ at }, index) =>
      [...named, ...spots.slice(0, index).map((spot) => spot.at)].every((other) => distance(at, other) > 1e-6),
    ),
    curveLabels: Object.fromEntries(definitions.map((curve) => [curve.name, labelsOf(curve, ask)])),
    asymptotes: (graph?.curves ?? [])
      .flatMap(({ asymptotes }) => asymptotes.map(({ from, to }): Edge => [from, to]))
      .filter((edge) => !isAsked(edge, ask)),
    variable: definitions.flatMap((curve) => (curve.kind === 'conic' ? [] : [curve.variable]))[0] ?? 'x',
    titles: spec.axisTitles ?? {},
  };
}

function isAsked([from, to]: Edge, ask: Term): boolean {
  const isLevel = (axis: 0 | 1): boolean => Math.abs(to[axis] - from[axis]) < 1e-9 * distance(from, to);
  if (isLevel(0)) return isCall(ask, 'verticalAsymptote');
  return isLevel(1) ? isCall(ask, 'horizontalAsymptote') : isCall(ask, 'slantAsymptote', 'risingAsymptote');
}

function spotOf(solved: SolvedFigure, fact: Term): GivenSpot[] {
  let coordinates = isCall(fact, ...SPOT_FACTS) ? coordinatesIn(fact) : undefined;
  if (isCall(fact, 'root') && isPlainValue(argument(fact, 1))) coordinates = [argument(fact, 1), numberTerm(0)];
  return coordinates ? [{ at: [measure(solved, coordinates[0]), measure(solved, coordinates[1])], coordinates }] : [];
}

function labelsOf(curve: CurveDefinition, ask: Term): string[] {
  const short = curve.kind === 'conic' ? curve.name : `y = ${curve.name}(${curve.variable})`;
  const [piece, another] = curve.kind === 'conic' ? [] : curve.pieces;
  if (isCall(ask, 'equation') || another) return [short];
  const full =
    curve.kind === 'conic'
      ? displayTerm(curve.equation)
      : `${curve.name}(${curve.variable}) = ${piece && displayTerm(piece.formula)}`;
  return full.length <= LONGEST_CURVE_LABEL ? [full, short] : [short];
}
