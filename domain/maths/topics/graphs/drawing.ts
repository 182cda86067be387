// A graph's figure: its curves, drawn on the plane topic's axes, and whether it is worth showing.
import { displayTerm } from '../../expression/display-term.js';
import { argument, callsIn, isCall, numberTerm, type Term } from '../../expression/terms.js';
import { boundsOf, type Edge } from '../../picture/geometry.js';
import { distance, type Point } from '../../picture/vector.js';
import type { FigureUse } from '../../topic.js';
import { coordinatesIn, isPlainValue } from '../plane/drawing/content/givens.js';
import type { Curves, GivenSpot, Graph } from '../plane/drawing/content/graph.js';
import type { Content, Drawable } from '../plane/drawing/content/types.js';
import { figuresOf } from '../plane/drawing/figures.js';
import { measure } from '../plane/solver/inspect.js';
import type { SolvedFigure } from '../plane/types.js';
import { solvedCurves } from './curves.js';
import { type CurveDefinition, curveDefinitions } from './definitions.js';
import { solvedFormulas } from './equations.js';
import { isStraight } from './points.js';
import { sampleCurves } from './sample.js';

const SPOT_FACTS = ['through', 'vertex', 'extremum', 'localMax', 'localMin', 'center', 'focus'];
/** A longer formula crowds the graph, and the stem has it anyway. */
const LONGEST_CURVE_LABEL = 24;
/** The shape of the curve answers these, with or without numbers on the axes. */
const SEEN_AT_A_GLANCE = ['is', 'isEven', 'isOdd', 'isOneToOne', 'isFunction', 'count'];

export const graphFigures = figuresOf(withCurves, graphUse);

export function withCurves(solved: SolvedFigure): Drawable {
  return { ...solved, curves: curvesOf(solved) };
}

/**
 * The axes have no numbers wherever the key could be read from them. Even so, a sketch tells the signs of a vertex or a
 * root, which is enough to choose among options, so it is shown only where it has givens or a story to show.
 */
function graphUse(solved: Drawable, { plot, lines, points }: Content): FigureUse {
  const { ask, unknowns } = solved.figure;
  if (isCall(ask, ...SEEN_AT_A_GLANCE)) return 'reveals';
  const isBent = !solvedCurves(solved).every(isStraight);
  const hasGivenPoints = (plot?.spots.length ?? 0) > 0 || points.some(({ coordinates }) => coordinates);
  const asksForFormula = isCall(ask, 'equation') || (ask.kind === 'name' && unknowns.includes(ask.name));
  const showsGivens = (plot?.numbered && lines.length > 0) || (isBent && hasGivenPoints && asksForFormula);
  return showsGivens || (isBent && plot?.titles.x) ? 'helps' : 'idle';
}

function curvesOf(solved: SolvedFigure): Curves | undefined {
  const { facts, ask } = solved.figure;
  const whole = sampleCurves(solved);
  if (!whole) return undefined;
  const spots = facts.flatMap((fact) => spotOf(solved, fact));
  const graph = (solved.figure.spec.axisTitles && inFirstQuadrant(solved, whole, spots)) || whole;
  const definitions = curveDefinitions(solved.figure);
  const functions = definitions.filter((curve) => curve.kind !== 'conic');
  const named = Object.values(solved.points);
  return {
    graph,
    spots: spots.filter(({ at }, index) =>
      [...named, ...spots.slice(0, index).map((spot) => spot.at)].every((other) => distance(at, other) > 1e-6),
    ),
    curveLabels: Object.fromEntries(definitions.map((curve) => [curve.name, labelsOf(curve, ask)])),
    asymptotes: graph.curves
      .flatMap(({ asymptotes }) => asymptotes.map(({ from, to }): Edge => [from, to]))
      .filter((edge) => !isAsked(edge, ask) && !isAxis(edge)),
    variable: functions[0]?.variable ?? 'x',
    formulas: functions.flatMap(({ pieces }) => pieces.map(({ formula }) => formula)),
    solvedTexts: solvedTexts(solved),
  };
}

/** An applied graph has no negative time, and no negative height unless it starts with one or a given point has one. */
function inFirstQuadrant(solved: SolvedFigure, { window, curves }: Graph, spots: GivenSpot[]): Graph | undefined {
  const marked = [
    ...Object.values(solved.points),
    ...[...spots, ...curves.flatMap(({ ends }) => ends)].map(({ at }) => at),
  ];
  const traced = (graph: Graph | undefined): Point[] => graph?.curves.flatMap(({ pieces }) => pieces.flat()) ?? [];
  const forward = window.xMax > 0 && marked.every(([x]) => x > -1e-9) && sampleCurves(solved, { ...window, xMin: 0 });
  if (!forward || traced(forward).length === 0) return undefined;
  const starts = forward.curves.flatMap(({ pieces }) => pieces[0]?.slice(0, 1) ?? []);
  if ([...starts, ...marked].some(([, y]) => y < -1e-9)) return forward;
  const above = traced(sampleCurves(solved, { ...forward.window, yMin: 0 }));
  const { right, top } = boundsOf([...above, ...marked]);
  if (!(right > 0 && top > 0)) return forward;
  return sampleCurves(solved, {
    xMin: 0,
    yMin: 0,
    xMax: Math.min(window.xMax, 1.1 * right),
    yMax: Math.min(window.yMax, 1.15 * top),
  });
}

function solvedTexts(solved: SolvedFigure): string[] {
  return solvedCurves(solved).flatMap((curve) =>
    solvedFormulas(curve).map((formula, index) => {
      const { definition, name } = curve;
      if (definition.kind === 'conic') return `curve ${name}: ${displayTerm(formula)}`;
      const where = definition.pieces[index]?.where;
      return `curve ${name}(${definition.variable}) = ${displayTerm(formula)}${where ? ` for ${displayTerm(where)}` : ''}`;
    }),
  );
}

const isAxis = (edge: Edge): boolean =>
  ([0, 1] as const).some((axis) => edge.every((end) => Math.abs(end[axis]) < 1e-9));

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
  // A line is held as y = mx + b however it was given, and that shows its slope and intercept.
  if (another || callsIn(ask).some((part) => isCall(part, 'equation', 'slope', 'yIntercept'))) return [short];
  const full =
    curve.kind === 'conic'
      ? displayTerm(curve.equation)
      : `${curve.name}(${curve.variable}) = ${piece && displayTerm(piece.formula)}`;
  return full.length <= LONGEST_CURVE_LABEL ? [full, short] : [short];
}
