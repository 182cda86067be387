import type { Point } from '../picture/vector.js';

/** A null end is unbounded. */
export interface Interval {
  from: number | null;
  to: number | null;
  fromClosed: boolean;
  toClosed: boolean;
}

/** A typed key. `unit` is ready to show: `°`, `cm`, `cm²`. */
export type Answer =
  /** `exact` is the number in full, as digits or a fraction, where `value` has too few digits to be shown from. */
  | { type: 'number'; value: number; unit?: string; exact?: string }
  | { type: 'point'; value: Point }
  | { type: 'intervals'; value: Interval[] }
  /** In the expression language, such as `y = 2*x + 1`. */
  | { type: 'equation'; value: string }
  | { type: 'boolean'; value: boolean };
