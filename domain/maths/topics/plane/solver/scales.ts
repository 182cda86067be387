// The size of a figure, against which the solver's moves and gaps are judged.
import { isMet, type Row, read, weightedValues } from '../../../solver/rows.js';
import { SIZE_SLOT } from './coordinates.js';
import type { Layout } from './model.js';

const HOLDS_WITHIN = 1e-6;

function centreOfPoints(layout: Layout, variables: Float64Array): [number, number] {
  let x = 0;
  let y = 0;
  for (const slot of layout.points.values()) {
    x += read(variables, slot) / layout.points.size;
    y += read(variables, slot + 1) / layout.points.size;
  }
  return [x, y];
}

/** Records the figure's size, and returns what counts as a large move for each variable. */
export function refreshScales(
  layout: Layout,
  variables: Float64Array,
  scales = new Float64Array(layout.count),
): Float64Array {
  const [x, y] = centreOfPoints(layout, variables);
  let squares = 0;
  for (const slot of layout.points.values())
    squares += (read(variables, slot) - x) ** 2 + (read(variables, slot + 1) - y) ** 2;
  for (const slot of layout.radii) squares += read(variables, slot) ** 2;
  const spread = Math.sqrt(squares / (layout.points.size || 1));
  const size = layout.anchored ? Math.max(spread, 1, 0.01 * Math.hypot(x, y)) : spread || 1;
  variables[SIZE_SLOT] = size;
  scales.fill(size);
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
