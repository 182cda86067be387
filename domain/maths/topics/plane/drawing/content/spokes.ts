// A radius or a diameter to write a circle's given size on.

import type { Term } from '../../../../expression/terms.js';
import { crosses, distanceToEdges, type Edge, steps } from '../../../../picture/geometry.js';
import type { Point } from '../../../../picture/vector.js';
import { add, distance, distanceToSegment, lerp, polar } from '../../../../picture/vector.js';
import { circleOf } from '../../solver/inspect.js';
import type { SolvedFigure } from '../../types.js';
import { isOnArc } from './outlines.js';
import { sameSubject, toleranceOf } from './places.js';
import type { Outlines, Subject } from './types.js';

/** One that is drawn already and has no other job, or else a new one through the emptiest part of the circle. */
export function freeSpoke(
  solved: SolvedFigure,
  circle: Term,
  kind: 'radius' | 'diameter',
  { lines, arcs }: Outlines,
  taken: (Subject | undefined)[],
): { ends: Edge; isDrawn: boolean } | undefined {
  const tolerance = toleranceOf(solved);
  const { center, radius } = circleOf(solved, circle);
  const edges = lines.map(({ ends }) => ends);
  const places = Object.values(solved.points).filter((at) => distance(at, center) > tolerance);
  const spokeTo = (rim: Point): Edge => [kind === 'radius' ? center : lerp(rim, center, 2), rim];
  const isClear = (spoke: Edge): boolean =>
    !edges.some((edge) => crosses(edge, spoke)) &&
    !places.some(
      (at) => spoke.every((end) => distance(at, end) > tolerance) && distanceToSegment(at, ...spoke) <= tolerance,
    );

  const drawn = places
    .filter((at) => Math.abs(distance(at, center) - radius) <= tolerance)
    .map(spokeTo)
    .filter((ends) => edges.some((edge) => ends.every((end) => distanceToSegment(end, ...edge) <= tolerance)))
    .find(
      (ends) => isClear(ends) && !taken.some((subject) => sameSubject({ kind: 'length', ends }, subject, tolerance)),
    );
  if (drawn) return { ends: drawn, isDrawn: true };

  const rimsOf = (spoke: Edge): Point[] => spoke.filter((end) => end !== center);
  const room = (spoke: Edge): number =>
    Math.min(
      radius / 3,
      ...rimsOf(spoke).flatMap((rim) => [
        distanceToEdges(lerp(center, rim, 0.6), edges),
        ...places.map((at) => distance(at, rim)),
      ]),
    );
  const [ends] = steps(0, 345, 24)
    .map((degrees) => spokeTo(add(center, polar(radius, degrees))))
    .filter((spoke) => isClear(spoke) && room(spoke) > radius / 6)
    .filter((spoke) => rimsOf(spoke).every((rim) => arcs.some((arc) => isOnArc(rim, arc))))
    .sort((a, b) => Math.round((room(b) - room(a)) / tolerance));
  return ends && { ends, isDrawn: false };
}
