// What a student can read off the figure: which points share a line or a circle, and in what order.
// Incidence comes from the stated facts alone, so that no theorem rests on a coincidence of one placement.

import { callsIn, isCall, pointsIn, type Term } from '../../../../expression/terms.js';
import { centroid, cross, directionDegrees, distance, type Point, subtract, unit } from '../../../../picture/vector.js';
import { expandFact } from '../../language/expand.js';
import { LINES } from '../../language/vocabulary.js';
import { arcOf, circleOf } from '../../solver/inspect.js';
import type { SolvedFigure } from '../../types.js';
import { pairs, type Triangle } from '../terms.js';

export interface Circle {
  center: string;
  radius: number;
  /** Counter-clockwise. */
  points: string[];
}

export interface Layout {
  solved: SolvedFigure;
  /** The basic facts, each with the fact that the author wrote. */
  facts: { fact: Term; source: Term }[];
  /** Every straight run of points, in order, auxiliary segments included. */
  lines: string[][];
  circles: Circle[];
  triangles: Triangle[];
  at(point: string): Point;
  lineThrough(a: string, b: string): string[] | undefined;
  isDrawn(a: string, b: string): boolean;
  /** The circle that a circle or arc term lies on. */
  circleNamed(term: Term): Circle | undefined;
}

/** Up to this many points, any two may be joined as an auxiliary line. */
const SMALL_FIGURE = 6;

export function readLayout(solved: SolvedFigure): Layout {
  const { figure } = solved;
  const at = (point: string): Point => solved.points[point] ?? [Number.NaN, Number.NaN];
  const facts = figure.facts.flatMap((source) => expandFact(source).map((fact) => ({ fact, source })));
  const basic = facts.map(({ fact }) => fact);
  const calls = [...figure.objects, ...figure.facts, ...basic, figure.ask].flatMap(callsIn);
  const circles = readCircles(solved, calls, basic);

  const drawn = mergeRuns([...calls.flatMap(segmentsOf), ...basic.flatMap(runsOf)]);
  const auxiliary = [
    ...medianRuns(figure.facts, at),
    ...circles.flatMap(({ center, points }) => points.map((point) => [center, point])),
    ...circles.flatMap(({ points }) => (points.length <= SMALL_FIGURE ? pairs(points) : [])),
    ...calls.flatMap((term) => (isCall(term, 'polygon') && term.args.length === 4 ? pairs(pointsIn(term)) : [])),
    ...(figure.points.length <= SMALL_FIGURE ? pairs(figure.points) : []),
  ];
  const known = new Set(figure.points);
  const lines = mergeRuns([...drawn, ...auxiliary])
    .map((run) => run.filter((point) => known.has(point)))
    .filter((run) => run.length > 1)
    .map((run) => inOrder(run, at));
  const lineThrough = lookUp(lines);
  const drawnThrough = lookUp(drawn);

  const triangles: Layout['triangles'] = [];
  const points = [...known].sort();
  for (const [a, b] of pairs(points)) {
    const line = lineThrough(a, b);
    for (const c of line ? points.filter((point) => point > b && !line.includes(point)) : []) {
      if (lineThrough(a, c) && lineThrough(b, c) && Math.abs(sine(at(a), at(b), at(c))) > 1e-5)
        triangles.push([a, b, c]);
    }
  }
  return {
    solved,
    facts,
    lines,
    circles,
    triangles,
    at,
    lineThrough,
    isDrawn: (a, b) => drawnThrough(a, b) !== undefined,
    circleNamed: (term) => {
      const radius = radiusUnder(solved, term);
      return circles.find(
        (circle) => circle.center === pointsIn(term)[0] && Math.abs(circle.radius / radius - 1) < 1e-6,
      );
    },
  };
}

/** A centroid lies on each median, though no fact says so. */
function medianRuns(facts: Term[], at: (point: string) => Point): string[][] {
  const feet = facts.flatMap((fact) => (isCall(fact, 'median', 'midpoint') ? pointsIn(fact.args[0]) : []));
  return facts.flatMap((fact) => {
    const [center = '', ...vertices] = isCall(fact, 'centroid') ? pointsIn(fact) : [];
    return vertices.flatMap((vertex) => {
      const middle = centroid(vertices.filter((other) => other !== vertex).map(at));
      const foot = feet.find((point) => distance(at(point), middle) < 1e-6 * distance(at(vertex), middle));
      return foot ? [[vertex, center, foot]] : [];
    });
  });
}

/** The sine of the turn from `vertex → a` to `vertex → b`; positive is counter-clockwise. */
export function sine(vertex: Point, a: Point, b: Point): number {
  return cross(unit(subtract(a, vertex)), unit(subtract(b, vertex)));
}

export function isBetween(layout: Layout, a: string, middle: string, b: string): boolean {
  const line = layout.lineThrough(a, b) ?? [];
  const index = line.indexOf(middle);
  return index >= 0 && (index - line.indexOf(a)) * (line.indexOf(b) - index) > 0;
}

/** The next point along each ray that leaves `vertex`. */
export function raysFrom(layout: Layout, vertex: string): string[] {
  return layout.lines.flatMap((line) => neighbours(line, vertex));
}

export function neighbours(line: string[], point: string): string[] {
  const index = line.indexOf(point);
  return index < 0 ? [] : [line[index - 1], line[index + 1]].filter((next) => next !== undefined);
}

function segmentsOf(term: Term): string[][] {
  const points = pointsIn(term);
  if (isCall(term, ...LINES, 'length', 'slope')) return points.length === 2 ? [points] : [];
  if (isCall(term, 'angle')) return [points.slice(0, 2), points.slice(1)];
  if (isCall(term, 'polygon')) return points.map((point, index) => [point, points.at(index - 1) ?? point]);
  return [];
}

function runsOf(fact: Term): string[][] {
  if (isCall(fact, 'between')) return [pointsIn(fact)];
  if (isCall(fact, 'on') && isCall(fact.args[1], ...LINES)) return [pointsIn(fact)];
  if (isCall(fact, 'tangent') && isCall(fact.args[0], ...LINES) && fact.args[2]) {
    return [[...pointsIn(fact.args[0]), ...pointsIn(fact.args[2])]];
  }
  return [];
}

function mergeRuns(runs: string[][]): string[][] {
  let merged: string[][] = [];
  for (const run of runs) {
    const points = new Set(run);
    for (let size = 0; size !== points.size; ) {
      size = points.size;
      const overlapping = merged.filter((other) => other.filter((point) => points.has(point)).length > 1);
      for (const point of overlapping.flat()) points.add(point);
      merged = merged.filter((other) => !overlapping.includes(other));
    }
    merged.push([...points]);
  }
  return merged;
}

function inOrder(run: string[], at: (point: string) => Point): string[] {
  const spread = (axis: 0 | 1) => Math.max(...run.map((p) => at(p)[axis])) - Math.min(...run.map((p) => at(p)[axis]));
  const axis = spread(0) >= spread(1) ? 0 : 1;
  const ordered = run.toSorted((a, b) => at(a)[axis] - at(b)[axis]);
  return (ordered[0] ?? '') < (ordered.at(-1) ?? '') ? ordered : ordered.reverse();
}

function lookUp(lines: string[][]): (a: string, b: string) => string[] | undefined {
  const byPair = new Map(lines.flatMap((line) => pairs(line).map((pair) => [pair.sort().join(), line])));
  return (a, b) => byPair.get(a < b ? `${a},${b}` : `${b},${a}`);
}

function readCircles(solved: SolvedFigure, calls: Term[], facts: Term[]): Circle[] {
  const circles: Circle[] = [];
  const note = (term: Term, extra: string[]) => {
    const [center = '', ...rim] = pointsIn(term);
    const radius = radiusUnder(solved, term);
    let circle = circles.find((other) => other.center === center && Math.abs(other.radius / radius - 1) < 1e-6);
    if (!circle) {
      circle = { center, radius, points: [] };
      circles.push(circle);
    }
    circle.points = [...new Set([...circle.points, ...rim, ...extra])];
  };
  for (const term of calls) if (isCall(term, 'circle', 'arc', 'majorArc')) note(term, []);
  for (const fact of facts) {
    if (!isCall(fact, 'on', 'tangent')) continue;
    const [first, second, third] = fact.args;
    const point = fact.name === 'on' ? first : third;
    if (point && isCall(second, 'circle', 'arc', 'majorArc')) note(second, pointsIn(point));
    if (point && isCall(first, 'circle')) note(first, pointsIn(point));
  }
  for (const circle of circles) {
    const bearing = (point: string) =>
      directionDegrees(subtract(solved.points[point] ?? [0, 0], solved.points[circle.center] ?? [0, 0]));
    circle.points.sort((a, b) => bearing(a) - bearing(b));
  }
  return circles;
}

function radiusUnder(solved: SolvedFigure, term: Term): number {
  return (isCall(term, 'circle') ? circleOf(solved, term) : arcOf(solved, term)).radius;
}

/** Every point on a segment, ray or line's whole line. */
export function lineOf(layout: Layout, term: Term): string[] {
  const [a = '', b = ''] = pointsIn(term);
  return layout.lineThrough(a, b) ?? [];
}
