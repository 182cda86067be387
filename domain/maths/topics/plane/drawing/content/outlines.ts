// The lines, arcs and shading of a figure: what its spec lists, and what its facts and question speak of.

import type { Term } from '../../../../expression/terms.js';
import {
  argument,
  argumentsOf,
  call,
  isCall,
  nameOf,
  nameTerm,
  sidesOf,
  subterms,
} from '../../../../expression/terms.js';
import { type Arc, arcPath, type Edge, meetingFractions, sweepBetween } from '../../../../picture/geometry.js';
import type { Point } from '../../../../picture/vector.js';
import { directionDegrees, distance, distanceToSegment, fractionAlong, subtract } from '../../../../picture/vector.js';
import { expandFact } from '../../language/expand.js';
import { ARCS, LINES } from '../../language/vocabulary.js';
import { arcOf, circleOf } from '../../solver/inspect.js';
import type { SolvedFigure } from '../../types.js';
import { heightsOf } from './heights.js';
import { endsOf, footOn, isOnLine, nameOfThing, placeOf, toleranceOf } from './places.js';
import type { Line, NamedArc, Outlines, Shade } from './types.js';

/** These only choose between placements, so their lines need not be seen. */
const POSITION_FACTS = ['sameSide', 'oppositeSides', 'inside', 'outside', '<', '<=', '>', '>=', '!='];
/** These expand into lines that a solver needs and a reader does not. */
const CENTER_FACTS = ['centroid', 'incenter', 'circumcenter', 'orthocenter'];

export function outlinesOf(solved: SolvedFigure): Outlines {
  const { objects, facts, ask } = solved.figure;
  const shown = facts.filter((fact) => !isCall(fact, ...POSITION_FACTS));
  const basic = shown.flatMap((fact) => (isCall(fact, ...CENTER_FACTS) ? [] : expandFact(fact)));
  const listed = objects.flatMap(subterms);
  const mentioned = [...shown, ask].flatMap(subterms);
  const between = basic.flatMap((fact) => (isCall(fact, 'on') ? [argument(fact, 1)] : []));
  const solid = [
    ...listed.flatMap((term) => linesIn(solved, term, true)),
    ...[...mentioned, ...between].flatMap((term) => linesIn(solved, term, false)),
  ];
  const heights = heightsOf(solved.figure).map(({ top, foot }) =>
    endsOf(solved, call('segment', nameTerm(top), nameTerm(foot))),
  );
  const sides = objects.flatMap((term) => (isCall(term, 'polygon') ? linesIn(solved, term, true) : []));
  const isAlong = ({ ends }: Line, edge: Edge): boolean =>
    ends.every((end) => distanceToSegment(end, ...edge) <= toleranceOf(solved));
  const lines = merged(solid, toleranceOf(solved)).map((line) => ({
    ...line,
    dashed: heights.some((edge) => isAlong(line, edge)) && !sides.some(({ ends }) => isAlong(line, ends)),
  }));
  for (const term of [...basic, ...mentioned.filter((part) => isCall(part, 'distance'))]) {
    for (const [point, edge] of reaches(solved, term)) extend(lines, point, edge, toleranceOf(solved));
    if (isCall(term, 'distance')) lines.push(...height(solved, term, lines));
  }
  const shaded = objects.filter(isShaded);
  return {
    lines: lines.map((line) => ({ ...line, name: nameOfEdge(solved, line.ends) })),
    arcs: arcsOf(solved, listed, mentioned),
    shades: (shaded.length > 0 ? shaded : subterms(ask).filter(isShaded)).flatMap((term) => shadesOf(solved, term, 1)),
  };
}

const isShaded = (term: Term): boolean => isCall(term, 'shaded');

export function segmentLine(ends: Edge, dashed = false): Line {
  return { name: '', ends, endless: [false, false], dashed };
}

function nameOfEdge(solved: SolvedFigure, ends: Edge): string {
  const points = Object.entries(solved.points);
  const names = ends.map((end) => points.find(([, at]) => distance(at, end) <= toleranceOf(solved))?.[0]);
  return names.includes(undefined) ? '' : names.join('');
}

/** Only a listed ray or line runs on past its points: a fact says `line(A, B)` to free a point from the segment. */
function linesIn(solved: SolvedFigure, term: Term, listed: boolean): Line[] {
  const places = (of: Term): Point[] => argumentsOf(of).map((point) => placeOf(solved, point));
  if (isCall(term, 'length', 'segment')) return [segmentLine(endsOf(solved, term))];
  if (isCall(term, 'ray', 'line')) {
    return [{ ...segmentLine(endsOf(solved, term)), endless: [listed && term.name === 'line', listed] }];
  }
  if (isCall(term, 'polygon')) return sidesOf(places(term)).map((side) => segmentLine(side));
  if (isCall(term, 'angle'))
    return sidesOf(places(term)).flatMap((arm, index) => (index < 2 ? [segmentLine(arm)] : []));
  if (!isCall(term, 'sector')) return [];
  const [center, ...rim] = places(argument(term, 0));
  return [rim[0], rim.at(-1)].flatMap((end) => (center && end ? [segmentLine([center, end])] : []));
}

/** Joins lines that overlap or continue each other, so that each is drawn once. */
function merged(lines: Line[], tolerance: number): Line[] {
  let result: Line[] = [];
  for (const line of lines.filter(({ ends }) => distance(...ends) > tolerance)) {
    let whole = line;
    result = result.filter((other) => {
      const union = joined(other, whole, tolerance);
      whole = union ?? whole;
      return !union;
    });
    result.push(whole);
  }
  return result;
}

function joined(a: Line, b: Line, tolerance: number): Line | undefined {
  const [long, short] = distance(...a.ends) >= distance(...b.ends) ? [a, b] : [b, a];
  if (!short.ends.every((end) => isOnLine(end, long.ends, tolerance))) return undefined;
  const along = (point: Point): number => fractionAlong(point, ...long.ends) * distance(...long.ends);
  const span = ({ ends: [from, to], endless }: Line): [number, number] => {
    const forward = Math.sign(along(to) - along(from)) * Infinity;
    const reach = [endless[0] ? -forward : along(from), endless[1] ? forward : along(to)];
    return [Math.min(...reach), Math.max(...reach)];
  };
  const [[fromA, toA], [fromB, toB]] = [span(a), span(b)];
  if (fromA > toB + tolerance || fromB > toA + tolerance) return undefined;
  const ends = [...a.ends, ...b.ends];
  const outermost = (sign: number): Point => ends.reduce((p, q) => (sign * along(q) > sign * along(p) ? q : p));
  return {
    ...long,
    ends: [outermost(-1), outermost(1)],
    endless: [Math.min(fromA, fromB) === -Infinity, Math.max(toA, toB) === Infinity],
  };
}

/** The places that a fact needs a line to reach. */
function reaches(solved: SolvedFigure, term: Term): [Point, Edge][] {
  const [first, second] = argumentsOf(term);
  if (!first || !second) return [];
  if (isCall(term, 'on', 'distance') && isCall(second, ...LINES)) {
    const edge = endsOf(solved, second);
    return [[footOn(placeOf(solved, first), edge), edge]];
  }
  if (!isCall(term, 'tangent') || !isCall(first, ...LINES)) return [];
  const edge = endsOf(solved, first);
  return [[footOn(circleOf(solved, second).center, edge), edge]];
}

function extend(lines: Line[], point: Point, edge: Edge, tolerance: number): void {
  const collinear = lines.filter(({ ends }) => ends.every((end) => isOnLine(end, edge, 2 * tolerance)));
  if (collinear.some(({ ends }) => distanceToSegment(point, ...ends) <= 2 * tolerance)) return;
  const nearest = collinear
    .flatMap((line) => ([0, 1] as const).map((side) => ({ line, side, gap: distance(point, line.ends[side]) })))
    .sort((a, b) => a.gap - b.gap)[0];
  if (!nearest) return;
  const { line, side } = nearest;
  if (line.endless[side] || line.dashed) line.ends = side === 0 ? [point, line.ends[1]] : [line.ends[0], point];
  else lines.push(segmentLine([line.ends[side], point], true));
}

/** The perpendicular that `distance(P, LINE)` measures. */
export function heightEdge(solved: SolvedFigure, term: Term): Edge {
  const top = placeOf(solved, argument(term, 0));
  return [top, footOn(top, endsOf(solved, argument(term, 1)))];
}

function height(solved: SolvedFigure, term: Term, lines: Line[]): Line[] {
  if (!isCall(argument(term, 1), ...LINES)) return [];
  const edge = heightEdge(solved, term);
  const tolerance = toleranceOf(solved);
  const covers = ({ ends }: Line): boolean =>
    !meetingFractions(edge, ends) && edge.every((end) => distanceToSegment(end, ...ends) <= tolerance);
  return distance(...edge) <= tolerance || lines.some(covers) ? [] : [segmentLine(edge, true)];
}

function roundOf(solved: SolvedFigure, term: Term): Arc {
  return isCall(term, 'circle')
    ? { ...circleOf(solved, term), startDegrees: 0, sweepDegrees: 360 }
    : arcOf(solved, term);
}

function arcsOf(solved: SolvedFigure, listed: Term[], mentioned: Term[]): NamedArc[] {
  const rounds = (terms: Term[]): NamedArc[] =>
    terms.flatMap((term) =>
      isCall(term, 'circle', ...ARCS) ? [{ ...roundOf(solved, term), name: nameOfThing(term) }] : [],
    );
  const concentric = (a: Arc, b: Arc): boolean =>
    distance(a.center, b.center) + Math.abs(a.radius - b.radius) < a.radius / 200;
  const own = rounds(listed);
  // Facts name the circle of a listed semicircle or sector only to give its radius or put a point on it.
  const implied = rounds(mentioned).filter((arc) => arc.sweepDegrees < 360 || !own.some((to) => concentric(arc, to)));
  const within = (inner: Arc, outer: Arc): boolean =>
    concentric(inner, outer) &&
    (outer.sweepDegrees === 360 ||
      sweepBetween(outer.startDegrees - 0.5, inner.startDegrees) + inner.sweepDegrees <= outer.sweepDegrees + 1);
  return [...own, ...implied]
    .sort((a, b) => b.sweepDegrees - a.sweepDegrees)
    .filter((arc, index, all) => !all.slice(0, index).some((outer) => within(arc, outer)));
}

export function isOnArc(point: Point, arc: Arc): boolean {
  const turn = sweepBetween(arc.startDegrees - 0.5, directionDegrees(subtract(point, arc.center)));
  return Math.abs(distance(point, arc.center) - arc.radius) < arc.radius / 200 && turn <= arc.sweepDegrees + 1;
}

function shadesOf(solved: SolvedFigure, region: Term, sign: 1 | -1): Shade[] {
  if (isCall(region, 'shaded', '+', '-')) {
    const opposite = sign === 1 ? -1 : 1;
    return region.args.flatMap((part, index) =>
      shadesOf(solved, part, nameOf(region) === '-' && index ? opposite : sign),
    );
  }
  const name = nameOfThing(region);
  if (isCall(region, 'polygon'))
    return [
      {
        name: `${region.args.length === 3 ? 'triangle' : 'polygon'} ${name}`,
        sign,
        outline: region.args.map((point) => placeOf(solved, point)),
      },
    ];
  const isSector = isCall(region, 'sector');
  const arc = roundOf(solved, isSector ? argument(region, 0) : region);
  return [{ name, sign, arc, outline: [...(isSector ? [arc.center] : []), ...arcPath(arc)] }];
}
