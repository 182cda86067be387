export type Point = [x: number, y: number];

export const DEGREES_PER_RADIAN = 180 / Math.PI;

export function add(a: Point, b: Point): Point {
  return [a[0] + b[0], a[1] + b[1]];
}

export function subtract(a: Point, b: Point): Point {
  return [a[0] - b[0], a[1] - b[1]];
}

export function scale(a: Point, factor: number): Point {
  return [a[0] * factor, a[1] * factor];
}

export function dot(a: Point, b: Point): number {
  return a[0] * b[0] + a[1] * b[1];
}

export function cross(a: Point, b: Point): number {
  return a[0] * b[1] - a[1] * b[0];
}

export function norm(a: Point): number {
  return Math.sqrt(dot(a, a));
}

export function distance(a: Point, b: Point): number {
  const dx = a[0] - b[0];
  const dy = a[1] - b[1];
  return Math.sqrt(dx * dx + dy * dy);
}

/** The zero vector stays zero. */
export function unit(a: Point): Point {
  return scale(a, 1 / (norm(a) || 1));
}

/** A quarter turn counter-clockwise. */
export function perpendicular(a: Point): Point {
  return [-a[1], a[0]];
}

/** The point that is `fraction` of the way from a to b. */
export function lerp(a: Point, b: Point, fraction: number): Point {
  return add(a, scale(subtract(b, a), fraction));
}

export function centroid(points: readonly Point[]): Point {
  return scale(points.reduce(add, [0, 0]), 1 / (points.length || 1));
}

export function polar(radius: number, degrees: number): Point {
  return [radius * Math.cos(degrees / DEGREES_PER_RADIAN), radius * Math.sin(degrees / DEGREES_PER_RADIAN)];
}

export function rotate(a: Point, degrees: number): Point {
  const [cosine, sine] = polar(1, degrees);
  return [a[0] * cosine - a[1] * sine, a[0] * sine + a[1] * cosine];
}

/** Counter-clockwise from the x-axis, in (-180, 180]. */
export function directionDegrees(a: Point): number {
  return Math.atan2(a[1], a[0]) * DEGREES_PER_RADIAN;
}

/** The turn about the vertex from a to c, counter-clockwise, in (-180, 180]. */
export function turnDegrees(a: Point, vertex: Point, c: Point): number {
  const [from, to] = [subtract(a, vertex), subtract(c, vertex)];
  return Math.atan2(cross(from, to), dot(from, to)) * DEGREES_PER_RADIAN;
}

/** In [0, 180]. */
export function angleDegrees(a: Point, vertex: Point, c: Point): number {
  return Math.abs(turnDegrees(a, vertex, c));
}

/** Where the foot of the perpendicular from the point falls on line ab: 0 at a, 1 at b. */
export function fractionAlong(point: Point, a: Point, b: Point): number {
  const direction = subtract(b, a);
  return dot(subtract(point, a), direction) / (dot(direction, direction) || 1);
}

/** Placing a figure's labels calls it many thousands of times, so it makes no vectors. */
export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy || 1);
  const fraction = Math.min(1, Math.max(0, along));
  const x = point[0] - (a[0] + dx * fraction);
  const y = point[1] - (a[1] + dy * fraction);
  return Math.sqrt(x * x + y * y);
}

/** Positive when the vertices go round counter-clockwise. */
export function signedArea(vertices: readonly Point[]): number {
  const [origin = [0, 0]] = vertices;
  return vertices.reduce(
    (sum, vertex, index) => sum + cross(subtract(vertex, origin), subtract(vertices[index + 1] ?? origin, origin)) / 2,
    0,
  );
}
