// How far a placement is from satisfying a row, in units that make every row and variable comparable.
import { read, SIZE_SLOT } from './coordinates.js';
import type { Value } from './extension.js';
import type { Layout, Row } from './model.js';

/** A strict inequality must hold by this much. It sets the finest detail of a figure: 1 part in 10,000. */
export const STRICT_MARGIN = 1e-4;
const HOLDS_WITHIN = 1e-6;
const DIFFERENCE_STEP = 3e-8;

function centreOfPoints(layout: Layout, variables: Float64Array): [number, number] {
  let [x, y] = [0, 0];
  for (const slot of layout.points.values()) {
    x += read(variables, slot) / layout.points.size;
    y += read(variables, slot + 1) / layout.points.size;
  }
  return [x, y];
}

/** Records the figure's size, and returns what counts as a large move for each variable. */
export function refreshScales(layout: Layout, variables: Float64Array): Float64Array {
  const [x, y] = centreOfPoints(layout, variables);
  let squares = 0;
  for (const slot of layout.points.values())
    squares += (read(variables, slot) - x) ** 2 + (read(variables, slot + 1) - y) ** 2;
  for (const slot of layout.radii) squares += read(variables, slot) ** 2;
  const spread = Math.sqrt(squares / (layout.points.size || 1));
  const size = layout.anchored ? Math.max(spread, 1, 0.01 * Math.hypot(x, y)) : spread || 1;
  variables[SIZE_SLOT] = size;
  const scales = new Float64Array(layout.count).fill(size);
  for (const slot of layout.scalars.values()) {
    // Unknowns move more freely than points, so that a label such as 2x + 5 adapts before the drawing does.
    if (!layout.radii.has(slot)) scales[slot] = 2 * Math.max(1, Math.abs(read(variables, slot)));
  }
  return scales;
}

/** Forward differences in scaled variables, written to `gradient` in the order of `slots`. Returns their length. */
export function differentiate(
  value: Value,
  slots: number[],
  variables: Float64Array,
  scales: Float64Array,
  gradient: Float64Array,
): number {
  const here = value(variables);
  let squares = 0;
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index] ?? 0;
    const saved = read(variables, slot);
    variables[slot] = saved + DIFFERENCE_STEP * read(scales, slot);
    const slope = (value(variables) - here) / DIFFERENCE_STEP;
    variables[slot] = saved;
    gradient[index] = Number.isFinite(slope) ? slope : 0;
    squares += read(gradient, index) ** 2;
  }
  return Math.sqrt(squares);
}

/** What a row is multiplied by, so that its value is about the distance to where it is zero. */
export function weightOf(row: Row, steepness: number, variables: Float64Array): number {
  if (row.pure) return 1;
  const floor = row.magnitude ? 1e-3 * row.magnitude(variables) : 1e-6;
  return 1 / (Math.max(steepness, floor) || 1);
}

export function weightedValues(rows: Row[], layout: Layout, variables: Float64Array): number[] {
  const scales = refreshScales(layout, variables);
  const gradient = new Float64Array(layout.count);
  return rows.map((row) => {
    const steepness = row.pure ? 1 : differentiate(row.value, row.slots, variables, scales, gradient);
    return row.value(variables) * weightOf(row, steepness, variables);
  });
}

export function isMet(row: Row, value: number, tolerance: number, margin: number): boolean {
  if (row.kind === 'zero') return Math.abs(value) <= tolerance;
  return value >= (row.kind === 'positive' ? margin : -tolerance);
}

export function satisfies(rows: Row[], layout: Layout, variables: Float64Array): boolean {
  const values = weightedValues(rows, layout, variables);
  return rows.every((row, index) => isMet(row, values[index] ?? Number.NaN, HOLDS_WITHIN, HOLDS_WITHIN));
}
