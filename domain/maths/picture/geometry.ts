// Boxes and polylines, with y up.

import type { Point } from './vector.js';
import { add, cross, distance, distanceToSegment, lerp, polar, subtract } from './vector.js';

export interface Box {
  left: number;
  bottom: number;
  right: number;
  top: number;
}
export type Path = Point[];
export type Edge = [from: Point, to: Point];

export interface Arc {
  center: Point;
  radius: number;
  startDegrees: number;
  /** Counter-clockwise; 360 for a circle. */
  sweepDegrees: number;
}

export function boxAround([x, y]: Point, [width, height]: Point): Box {
  return { left: x - width / 2, bottom: y - height / 2, right: x + width / 2, top: y + height / 2 };
}

export function boundsOf(points: Point[]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return { left: Math.min(...xs), bottom: Math.min(...ys), right: Math.max(...xs), top: Math.max(...ys) };
}

export const centerOf = (box: Box): Point => [(box.left + box.right) / 2, (box.bottom + box.top) / 2];
export const sizeOf = (box: Box): Point => [box.right - box.left, box.top - box.bottom];
export const grown = (box: Box, by: number): Box => boxAround(centerOf(box), add(sizeOf(box), [2 * by, 2 * by]));

export function cornersOf({ left, bottom, right, top }: Box): Path {
  return [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
}

export function nearestInBox(box: Box, at: Point): Point {
  return [Math.min(box.right, Math.max(box.left, at[0])), Math.min(box.top, Math.max(box.bottom, at[1]))];
}

export const gapToPoint = (box: Box, point: Point): number => distance(point, nearestInBox(box, point));
export const contains = (box: Box, point: Point): boolean => gapToPoint(box, point) === 0;
export const encloses = (outer: Box, inner: Box): boolean => cornersOf(inner).every((at) => contains(outer, at));

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top;
}

export function edgesOf(path: Path): Edge[] {
  return path.slice(1).map((to, index) => [path[index] ?? to, to]);
}

export const closed = (path: Path): Path => [...path, ...path.slice(0, 1)];
export const lengthOf = (path: Path): number => edgesOf(path).reduce((sum, edge) => sum + distance(...edge), 0);

/** The fractions of the way from one point to another between which their whole line is inside the box. */
export function spanInBox([from, to]: Edge, box: Box): [enter: number, leave: number] {
  const slab = (start: number, end: number, low: number, high: number): [number, number] => {
    if (start === end) return start < low || start > high ? [Infinity, -Infinity] : [-Infinity, Infinity];
    const [first, second] = [(low - start) / (end - start), (high - start) / (end - start)];
    return first < second ? [first, second] : [second, first];
  };
  const [across, up] = [slab(from[0], to[0], box.left, box.right), slab(from[1], to[1], box.bottom, box.top)];
  return [Math.max(across[0], up[0]), Math.min(across[1], up[1])];
}

export function cutsBox(edge: Edge, box: Box): boolean {
  const [enter, leave] = spanInBox(edge, box);
  return Math.max(enter, 0) <= Math.min(leave, 1);
}

export function gapToEdges(box: Box, edges: Edge[]): number {
  const corners = cornersOf(box);
  const middle = centerOf(box);
  const reach = distance(middle, [box.left, box.top]);
  let least = Infinity;
  for (const edge of edges) {
    if (distanceToSegment(middle, edge[0], edge[1]) - reach > least) continue;
    if (cutsBox(edge, box)) return 0;
    for (const end of edge) least = Math.min(least, gapToPoint(box, end));
    for (const corner of corners) least = Math.min(least, distanceToSegment(corner, edge[0], edge[1]));
  }
  return least;
}

export function distanceToEdges(point: Point, edges: Edge[]): number {
  return edges.reduce((least, edge) => Math.min(least, distanceToSegment(point, edge[0], edge[1])), Infinity);
}

/** How far along each edge their lines meet; undefined where they are parallel. */
export function meetingFractions([a, b]: Edge, [c, d]: Edge): [number, number] | undefined {
  const [first, second, between] = [subtract(b, a), subtract(d, c), subtract(c, a)];
  const turn = cross(first, second);
  if (Math.abs(turn) <= 1e-3 * distance(a, b) * distance(c, d)) return undefined;
  return [cross(between, second) / turn, cross(between, first) / turn];
}

/** Whether one edge lies wholly to one side of the other, in x or in y. */
const isApart = (a: Edge, b: Edge, axis: 0 | 1): boolean =>
  Math.max(a[0][axis], a[1][axis]) < Math.min(b[0][axis], b[1][axis]) ||
  Math.max(b[0][axis], b[1][axis]) < Math.min(a[0][axis], a[1][axis]);

export function crosses(first: Edge, second: Edge): boolean {
  if (isApart(first, second, 0) || isApart(first, second, 1)) return false;
  return meetingFractions(first, second)?.every((fraction) => fraction > 1e-3 && fraction < 1 - 1e-3) ?? false;
}

/** `count` values from one number to another, both included. */
export function steps(from: number, to: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => from + ((to - from) * index) / (count - 1));
}

export function arcPath({ center, radius, startDegrees, sweepDegrees }: Arc): Path {
  const count = 2 * Math.max(1, Math.ceil(sweepDegrees / 10)) + 1;
  return steps(startDegrees, startDegrees + sweepDegrees, count).map((degrees) => add(center, polar(radius, degrees)));
}

/** Degrees counter-clockwise from one direction to another, in [0, 360). */
export const sweepBetween = (from: number, to: number): number => (((to - from) % 360) + 360) % 360;

export function isInside(point: Point, outline: Path): boolean {
  const passes = edgesOf(closed(outline)).filter(
    ([a, b]) => a[1] > point[1] !== b[1] > point[1] && cross(subtract(b, a), subtract(point, a)) > 0 === b[1] > a[1],
  );
  return passes.length % 2 === 1;
}

/** Drops the points that stray less than the tolerance from a straighter path (Douglas and Peucker). */
export function simplified(path: Path, tolerance: number): Path {
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last || path.length < 3) return path;
  const strays = path.map((point) => distanceToSegment(point, first, last));
  const furthest = strays.reduce((best, stray, index) => (stray > (strays[best] ?? 0) ? index : best), 0);
  if ((strays[furthest] ?? 0) <= tolerance) return [first, last];
  const head = simplified(path.slice(0, furthest + 1), tolerance);
  return [...head.slice(0, -1), ...simplified(path.slice(furthest), tolerance)];
}

/** Points along a path, about this far apart, with both its ends. */
export function spacedAlong(path: Path, spacing: number): Point[] {
  // However far a wrong scale stretches the path, a few hundred points say enough about it.
  const step = Math.max(spacing, lengthOf(path) / 600);
  const points = path.slice(0, 1);
  let ahead = step;
  for (const edge of edgesOf(path)) {
    const length = distance(...edge);
    for (; ahead < length; ahead += step) points.push(lerp(...edge, ahead / length));
    ahead -= length;
  }
  return [...points, ...path.slice(-1)];
}
