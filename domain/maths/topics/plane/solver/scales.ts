// The size of a figure, against which the solver's moves and gaps are judged.
import { isMet, type Row, read, weightedValues } from '../../../solver/rows.js';
import { SIZE_SLOT } from './coordinates.js';
import type { Layout } from './model.js';

const HOLDS_WITHIN = 1e-6;

/** Records the figure's size, and returns what counts as a large move for each variable. */
export function refreshScales(
  layout: Layout,
  variables: Float64Array,
  scales = new Float64Array(layout.count),
): Float64Array {
  const { points, radii } = layout;
  let x = 0;
  let y = 0;
  let squares = 0;
  for (const slot of points.values()) {
    x += (variables[slot] as number) / points.size;
    y += (variables[slot + 1] as number) / points.size;
  }
  for (const slot of points.values())
    squares += ((variables[slot] as number) - x) ** 2 + ((variables[slot + 1] as number) - y) ** 2;
  for (const slot of radii) squares += read(variables, slot) ** 2;
  const spread = Math.sqrt(squares / (layout.points.size || 1));
  const size = layout.anchored ? Math.max(spread, 1, 0.01 * Math.hypot(x, y)) : spread || 1;
  variables[SIZE_SLOT] = size;
  for (let slot = 0; slot < scales.length; slot++) scales[slot] = size;
  for (const slot of layout.scalars.values()) {
    // Unknowns move more freely than points, so that a label such as 2x + 5 adapts before the drawing does.
    if (!layout.radii.has(slot)) scales[slot] = 2 * Math.max(1, Math.abs(read(variables, slot)));
  }
  return scales;
}

export function satisfies(rows: Row[], layout: Layout, variables: Float64Array): boolean {
  const values = weightedValues(rows, refreshScales(layout, variables), variables);
  return rows.every((row, index) => isMet(row, values[index] ?? Number.NaN, HOLDS_WITHIN, HOLDS_WITHIN));
}
