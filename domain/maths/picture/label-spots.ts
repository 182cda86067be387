// Where a label could stand, as the middles of its box, each with a cost: 0 is the place that a draughtsman would choose.
import type { Edge } from './geometry.js';
import type { ArcShape } from './marks.js';
import { add, dot, lerp, type Point, perpendicular, polar, scale, subtract, unit } from './vector.js';

export interface Place {
  at: Point;
  cost: number;
}
export type Places = (size: Point) => Place[];

/** The middle of a box that stands a gap from a point, in a direction. */
export function standingOff(from: Point, way: Point, [width, height]: Point, gapPx: number): Point {
  return add(from, scale(way, gapPx + (Math.abs(way[0]) * width + Math.abs(way[1]) * height) / 2));
}

export function around(point: Point, awayFrom: Point): Places {
  const outward = unit(subtract(point, awayFrom));
  return (size) =>
    Array.from({ length: 24 }, (_, index) => polar(1, 90 + 15 * index)).flatMap((way) =>
      [7, 13, 21].map((gapPx) => ({
        at: standingOff(point, way, size, gapPx),
        cost: 1 - dot(way, outward) + (gapPx - 7) / 8,
      })),
    );
}

/** The unit vector across an edge that leads away from a point. */
export function outwardOf([from, to]: Edge, awayFrom: Point): Point {
  const across = perpendicular(unit(subtract(to, from)));
  return scale(across, dot(across, subtract(from, awayFrom)) < 0 ? -1 : 1);
}

export function beside(edge: Edge, awayFrom: Point): Places {
  const outward = outwardOf(edge, awayFrom);
  return (size) =>
    [1, -1].flatMap((side) =>
      [0, 0.07, -0.07, 0.14, -0.14, 0.21, -0.21, 0.28, -0.28].flatMap((shift) =>
        [6, 12].map((gapPx) => ({
          at: standingOff(lerp(...edge, 0.5 + shift), scale(outward, side), size, gapPx),
          cost: (side < 0 ? 1.5 : 0) + 8 * Math.abs(shift) + (gapPx - 6) / 8,
        })),
      ),
    );
}

export function withinAngle({ center, radii, startDegrees, sweepDegrees }: ArcShape): Places {
  return (size) =>
    [0, 0.12, -0.12, 0.25, -0.25].flatMap((shift) => {
      const way = polar(1, startDegrees + sweepDegrees * (0.5 + shift));
      return [4, 10, 18, 28, 40, 55, 72].map((gapPx) => ({
        at: standingOff(add(center, scale(way, radii[0])), way, size, gapPx),
        cost: 8 * Math.abs(shift) + gapPx / 20,
      }));
    });
}

export function near(point: Point, reachPx: number): Places {
  const nudges = [0.25, 0.5, 0.75, 1].flatMap((part) =>
    Array.from({ length: 8 }, (_, index) => ({ at: add(point, polar(part * reachPx, 45 * index)), cost: 3 * part })),
  );
  return () => [{ at: point, cost: 0 }, ...nudges];
}
