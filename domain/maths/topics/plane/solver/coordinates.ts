// Geometry read straight from the solver's variables. The inner loop calls these, so they allocate nothing.

/** Where a point's x lies among the variables; its y follows. */
export type Slot = number;

/** The first entry is not solved for: it holds the figure's present size, against which small gaps are judged. */
export const SIZE_SLOT = 0;

// Node inlines a private constant more readily than an export.
const dx = (variables: Float64Array, from: Slot, to: Slot): number =>
  (variables[to] as number) - (variables[from] as number);
const dy = (variables: Float64Array, from: Slot, to: Slot): number =>
  (variables[to + 1] as number) - (variables[from + 1] as number);
export const [run, rise] = [dx, dy];

export function length(variables: Float64Array, from: Slot, to: Slot): number {
  return Math.sqrt(dx(variables, from, to) ** 2 + dy(variables, from, to) ** 2);
}

/** Of the vectors ab and cd. */
export function crossOf(variables: Float64Array, a: Slot, b: Slot, c: Slot, d: Slot): number {
  return dx(variables, a, b) * dy(variables, c, d) - dy(variables, a, b) * dx(variables, c, d);
}

export function dotOf(variables: Float64Array, a: Slot, b: Slot, c: Slot, d: Slot): number {
  return dx(variables, a, b) * dx(variables, c, d) + dy(variables, a, b) * dy(variables, c, d);
}

export function sine(variables: Float64Array, a: Slot, b: Slot, c: Slot, d: Slot): number {
  return crossOf(variables, a, b, c, d) / (length(variables, a, b) * length(variables, c, d));
}

export function cosine(variables: Float64Array, a: Slot, b: Slot, c: Slot, d: Slot): number {
  return dotOf(variables, a, b, c, d) / (length(variables, a, b) * length(variables, c, d));
}

/** In degrees, from 0 to 180. */
export function angle(variables: Float64Array, a: Slot, vertex: Slot, c: Slot): number {
  const across = Math.abs(crossOf(variables, vertex, a, vertex, c));
  return (Math.atan2(across, dotOf(variables, vertex, a, vertex, c)) * 180) / Math.PI;
}

/** The point's distance from line ab, positive on the left. */
export function height(variables: Float64Array, point: Slot, a: Slot, b: Slot): number {
  return crossOf(variables, a, b, a, point) / length(variables, a, b);
}

/** `height` as a pure number, which shrinking the figure cannot reduce. */
export function offset(variables: Float64Array, point: Slot, a: Slot, b: Slot): number {
  return (2 * height(variables, point, a, b)) / (length(variables, a, point) + length(variables, b, point));
}

/** Where the point's foot falls on line ab: 0 at a, 1 at b. */
export function along(variables: Float64Array, point: Slot, a: Slot, b: Slot): number {
  return dotOf(variables, a, b, a, point) / dotOf(variables, a, b, a, b);
}

export function gapToSegment(variables: Float64Array, point: Slot, a: Slot, b: Slot): number {
  const fraction = along(variables, point, a, b);
  if (fraction > 0 && fraction < 1) return Math.abs(height(variables, point, a, b));
  return length(variables, point, fraction >= 1 ? b : a);
}

export type Sides = [Slot, Slot][];

/** Positive when the sides go round counter-clockwise. */
export function enclosedArea(variables: Float64Array, sides: Sides): number {
  const origin = sides[0]?.[0] ?? 0;
  let twice = 0;
  for (const side of sides) twice += crossOf(variables, origin, side[0], origin, side[1]);
  return twice / 2;
}

export function totalLength(variables: Float64Array, sides: Sides): number {
  let total = 0;
  for (const side of sides) total += length(variables, side[0], side[1]);
  return total;
}

/** From -1 to 1, and 0 when two positive amounts are equal. */
export function imbalance(first: number, second: number): number {
  return (first - second) / (first + second);
}
