// A mixed-integer programme over variables that are 0 or 1.

export type Term = [variable: number, coefficient: number];

export interface Row {
  terms: Term[];
  lower: number;
  upper: number;
  /** What each unit outside the bounds costs. A row without it must hold. */
  weight?: number;
}

export interface Programme {
  /** One for each variable. Their sum is minimised, together with what the rows cost. */
  costs: number[];
  rows: Row[];
}

export interface Effort {
  seconds: number;
  /** Of the search tree. Unlike the time, it ends a search at the same place on every machine. */
  nodes?: number;
  /** A solution this near to the best possible will do. */
  gap: number;
}

export interface Solution {
  /** Absent when none was found. */
  values?: number[];
  /** That there is no solution, or no better one. */
  isProven: boolean;
}

export type Solve = (programme: Programme, effort: Effort) => Solution;

const ROUNDING = 1e-6;

function activity({ terms }: Row, values: number[]): number {
  return terms.reduce((sum, [variable, coefficient]) => sum + coefficient * (values[variable] ?? 0), 0);
}

/** How far a row's sum lies outside its bounds. */
export function excess(lower: number, upper: number, sum: number): number {
  const over = Math.max(lower - sum, sum - upper);
  return over > ROUNDING ? over : 0;
}

export function breaks(rows: Row[], values: number[]): boolean {
  return rows.some((row) => excess(row.lower, row.upper, activity(row, values)) > 0);
}
