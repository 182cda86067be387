// Small shapes that every topic draws alike, and the fitting of a figure to the page.
import { type Box, boundsOf, type Edge, type Path, sizeOf } from './geometry.js';
import type { LineRole, Shape } from './picture.js';
import { toward } from './style.js';
import {
  add,
  DEGREES_PER_RADIAN,
  directionDegrees,
  distance,
  lerp,
  type Point,
  perpendicular,
  scale,
  subtract,
  turnDegrees,
  unit,
} from './vector.js';

export type Corner = [from: Point, vertex: Point, to: Point];
export type ToPixel = (point: Point) => Point;
export type ArcShape = Extract<Shape, { kind: 'arc' }>;

export const SQUARE_PX = 18;

export function mapping(from: Box, to: Box): ToPixel {
  const [[fromWidth, fromHeight], [toWidth, toHeight]] = [sizeOf(from), sizeOf(to)];
  return ([x, y]) => [
    to.left + ((x - from.left) * toWidth) / fromWidth,
    to.bottom + ((y - from.bottom) * toHeight) / fromHeight,
  ];
}

/** Equal scales that make the points as large as the room allows. Labels go outside that room. */
export function fitToPage(points: Point[], roomPx: Point = [460, 360]): { toPixel: ToPixel; pixelsPerUnit: number } {
  const bounds = boundsOf(points);
  const [width, height] = sizeOf(bounds);
  const pixelsPerUnit = 1 / (Math.max(width / roomPx[0], height / roomPx[1]) || 1);
  return { pixelsPerUnit, toPixel: (at) => scale(subtract(at, [bounds.left, bounds.bottom]), pixelsPerUnit) };
}

export const line = (role: LineRole, ...points: Point[]): Shape => ({ kind: 'path', role, points });
export const polygon = (role: LineRole, points: Point[]): Shape => ({ kind: 'path', role, points, closed: true });
export const arrow = (role: LineRole, ...points: Point[]): Shape => ({ kind: 'path', role, points, arrows: 'end' });

/** A whole circle, unless it is given a start and a sweep. */
export function arc(
  role: LineRole,
  center: Point,
  radius: number | Point,
  startDegrees = 0,
  sweepDegrees = 360,
): ArcShape {
  const radii: Point = typeof radius === 'number' ? [radius, radius] : radius;
  return { kind: 'arc', role, center, radii, startDegrees, sweepDegrees };
}

/** Its sides follow the arms, so it is right in perspective too. */
export function square([a, vertex, b]: Corner): Path {
  const side = Math.max(8, Math.min(SQUARE_PX, 0.4 * distance(a, vertex), 0.4 * distance(b, vertex)));
  const [first, second] = [toward(vertex, a, side), toward(vertex, b, side)];
  return [first, add(first, subtract(second, vertex)), second];
}

export const rightAngleMark = (corner: Corner): Shape => line('mark', ...square(corner));

/** Across the smaller angle, or else `clockwise` from the first arm to the second, as a bearing is. */
export function angleArc([a, vertex, b]: Corner, { clockwise = false, radiusPx = 0 } = {}): ArcShape {
  const smaller = turnDegrees(a, vertex, b);
  const turn = clockwise && smaller > 0 ? smaller - 360 : smaller;
  const legible = Math.min(64, Math.max(28, (26 * DEGREES_PER_RADIAN) / Math.abs(turn)));
  const radius = radiusPx || Math.min(legible, 0.45 * distance(a, vertex), 0.45 * distance(b, vertex));
  return arc('mark', vertex, radius, directionDegrees(subtract(turn > 0 ? a : b, vertex)), Math.abs(turn));
}

export function spaced(middle: Point, step: Point, count: number): Point[] {
  return Array.from({ length: count }, (_, index) => add(middle, scale(step, index - (count - 1) / 2)));
}

/** The strokes across a side that show it to be as long as another. */
export function equalTicks([from, to]: Edge, count = 1): Path[] {
  const along = unit(subtract(to, from));
  const across = scale(perpendicular(along), 8);
  return spaced(lerp(from, to, 0.5), scale(along, 6), count).map((at) => [add(at, across), subtract(at, across)]);
}
