// Equations and inequalities in scalar variables, and how far from holding they are, in units that make all comparable.

/** A number that depends on the solver's variables. It runs in the inner loop, so do the set-up outside it. */
export type Value = (variables: Float64Array) => number;

export interface Row {
  kind: 'zero' | 'positive' | 'nonNegative';
  value: Value;
  /** Already a pure number near 1. Any other row is divided by the length of its gradient. */
  pure: boolean;
  /** How large the terms of an equation are, which tells rounding noise from a real gradient. */
  magnitude: Value | undefined;
  /** The margin by which a good solution clears this inequality. */
  comfort: number;
  /** The variables that it depends on. */
  slots: number[];
  /** The place of the fact that it comes from; undefined for what goes without saying. */
  fact: number | undefined;
  /** What has gone wrong when a row that no fact states is broken. */
  failure: string | undefined;
}

export interface System {
  rows: Row[];
  /** What counts as a large move for each variable, from here. The next call may overwrite it. */
  scalesAt(variables: Float64Array): Float64Array;
}

export function read(variables: Float64Array, slot: number): number {
  return variables[slot] ?? Number.NaN;
}

/** A strict inequality must hold by this much. It sets the finest detail: 1 part in 10,000. */
export const STRICT_MARGIN = 1e-4;
const DIFFERENCE_STEP = 3e-8;

/** Forward differences in scaled variables, written to `gradient` in the order of `slots`. Returns their length. */
export function differentiate(
  value: Value,
  slots: number[],
  variables: Float64Array,
  scales: Float64Array,
  gradient: Float64Array,
  here = value(variables),
): number {
  let squares = 0;
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index] as number;
    const saved = variables[slot] as number;
    variables[slot] = saved + DIFFERENCE_STEP * (scales[slot] as number);
    const slope = (value(variables) - here) / DIFFERENCE_STEP;
    variables[slot] = saved;
    gradient[index] = Number.isFinite(slope) ? slope : 0;
    squares += (gradient[index] as number) ** 2;
  }
  return Math.sqrt(squares);
}

/** What a row is multiplied by, so that its value is about the distance to where it is zero. */
export function weightOf(row: Row, steepness: number, variables: Float64Array): number {
  if (row.pure) return 1;
  const floor = row.magnitude ? 1e-3 * row.magnitude(variables) : 1e-6;
  return 1 / (Math.max(steepness, floor) || 1);
}

export function weightedValues(
  rows: Row[],
  scales: Float64Array,
  variables: Float64Array,
  gradient: Float64Array = new Float64Array(scales.length),
): number[] {
  return rows.map((row) => {
    const steepness = row.pure ? 1 : differentiate(row.value, row.slots, variables, scales, gradient);
    return row.value(variables) * weightOf(row, steepness, variables);
  });
}

export function isMet(row: Row, value: number, tolerance: number, margin: number): boolean {
  if (row.kind === 'zero') return Math.abs(value) <= tolerance;
  return value >= (row.kind === 'positive' ? margin : -tolerance);
}
