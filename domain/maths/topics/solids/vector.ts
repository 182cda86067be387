/** To the right, away from the viewer, and up. */
export type Vector = [x: number, y: number, z: number];

export const plus = (a: Vector, b: Vector, times = 1): Vector => [
  a[0] + times * b[0],
  a[1] + times * b[1],
  a[2] + times * b[2],
];
export const minus = (a: Vector, b: Vector): Vector => plus(a, b, -1);
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const between = (a: Vector, b: Vector, share: number): Vector => plus(a, minus(b, a), share);

export function normalTo(a: Vector, b: Vector): Vector {
  const product: Vector = [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
  return plus([0, 0, 0], product, 1 / Math.hypot(...product));
}
