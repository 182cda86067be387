// From terms to places in the solved figure, and to the names that a student would use.

import type { Term } from '../../../../expression/terms.js';
import { argument, argumentsOf, isCall, nameOf } from '../../../../expression/terms.js';
import { arcPath, boundsOf, type Edge, sizeOf } from '../../../../picture/geometry.js';
import type { Corner } from '../../../../picture/marks.js';
import type { Point } from '../../../../picture/vector.js';
import { angleDegrees, distance, distanceToSegment, fractionAlong, lerp } from '../../../../picture/vector.js';
import { ARCS, LINES } from '../../language/vocabulary.js';
import { arcOf } from '../../solver/inspect.js';
import type { SolvedFigure } from '../../types.js';
import type { Line, Subject } from './types.js';

export function placeOf(solved: SolvedFigure, point: Term): Point {
  const place = solved.points[nameOf(point)];
  if (!place) throw new RangeError(`The solved figure has no point ${nameOf(point)}.`);
  return place;
}

export function endsOf(solved: SolvedFigure, term: Term): Edge {
  return [placeOf(solved, argument(term, 0)), placeOf(solved, argument(term, 1))];
}

/** Places nearer than this are one place: about a pixel, since rounded givens leave a figure slightly off. */
export function toleranceOf(solved: SolvedFigure): number {
  const places = Object.values(solved.points);
  return (places.length > 0 ? Math.max(...sizeOf(boundsOf(places))) : 0) / 500 || 1e-9;
}

export function subjectOf(solved: SolvedFigure, term: Term): Subject | undefined {
  if (isCall(term, 'length')) return { kind: 'length', ends: endsOf(solved, term) };
  if (isCall(term, 'angle')) {
    return { kind: 'angle', corner: [...endsOf(solved, term), placeOf(solved, argument(term, 2))] };
  }
  if (!isCall(term, 'measure', 'arcLength')) return undefined;
  const arc = arcOf(solved, argument(term, 0));
  return { kind: 'arc', center: arc.center, path: arcPath(arc) };
}

export function sameSubject(a: Subject, b: Subject | undefined, tolerance: number): boolean {
  const near = (first: Point | undefined, second: Point | undefined): boolean =>
    !!first && !!second && distance(first, second) <= tolerance;
  if (a.kind === 'length' && b?.kind === 'length') return a.ends.every((end) => b.ends.some((to) => near(end, to)));
  if (a.kind === 'angle' && b?.kind === 'angle') return sameCorner(a.corner, b.corner, tolerance);
  if (a.kind !== 'arc' || b?.kind !== 'arc') return false;
  return near(a.center, b.center) && near(a.path[0], b.path[0]) && near(a.path.at(-1), b.path.at(-1));
}

export function sameCorner([a, vertex, b]: Corner, [c, other, d]: Corner, tolerance: number): boolean {
  const along = (first: Point, second: Point): boolean => angleDegrees(first, vertex, second) < 1;
  return distance(vertex, other) <= tolerance && ((along(a, c) && along(b, d)) || (along(a, d) && along(b, c)));
}

export function footOn(point: Point, edge: Edge): Point {
  return lerp(...edge, fractionAlong(point, ...edge));
}

export function isOnLine(point: Point, edge: Edge, tolerance: number): boolean {
  return distance(point, footOn(point, edge)) <= tolerance;
}

/** A point on each arm that the lines send out from a place. */
export function armsAt(place: Point, lines: Pick<Line, 'ends' | 'endless'>[], tolerance: number): Point[] {
  return lines.flatMap(({ ends: [from, to], endless }) => {
    const reach: Edge = [endless[0] ? lerp(from, to, -1) : from, endless[1] ? lerp(from, to, 2) : to];
    return distanceToSegment(place, ...reach) > tolerance
      ? []
      : reach.filter((end) => distance(end, place) > tolerance);
  });
}

/** Whether lines meet at a place at an angle that can be seen. */
export function isCorner(place: Point, lines: Line[], tolerance: number): boolean {
  const arms = armsAt(place, lines, tolerance);
  return arms.some((a) => arms.some((b) => Math.abs(angleDegrees(a, place, b) - 90) < 82));
}

export function nameOfThing(term: Term): string {
  const names = argumentsOf(term).map(nameOf);
  if (isCall(term, 'length', ...LINES, 'polygon')) return names.join('');
  if (isCall(term, 'angle')) return `∠${names.join('')}`;
  if (isCall(term, 'circle')) return `circle ${names.join(' through ')}`;
  if (isCall(term, ...ARCS)) return `${term.name === 'majorArc' ? 'major ' : ''}arc ${names.slice(1).join('')}`;
  if (isCall(term, 'sector')) return `the sector of ${nameOfThing(argument(term, 0))}`;
  if (isCall(term, 'radius', 'diameter')) return `the ${term.name} of ${nameOfThing(argument(term, 0))}`;
  if (isCall(term, 'distance')) return `the distance from ${names[0]} to ${nameOfThing(argument(term, 1))}`;
  return isCall(term, 'measure', 'arcLength') ? nameOfThing(argument(term, 0)) : nameOf(term);
}
