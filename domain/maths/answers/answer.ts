import type { Point } from '../picture/vector.js';

/** A null end is unbounded. */
export interface Interval {
  from: number | null;
  to: number | null;
  fromClosed: boolean;
  toClosed: boolean;
}

/** How a fraction must be written, always in lowest terms. `fraction` takes either of the others. */
export const FRACTION_FORMS = ['fraction', 'improper', 'mixed'] as const;

/** A typed key. `unit` is ready to show: `°`, `cm²`, `£`, `%`. Terms are in the expression language: `2*x + 1`. */
export type Answer =
  /** `exact` is the number in full, as digits or a fraction, where `value` has too few digits to be shown from. */
  | { type: 'number'; value: number; unit?: string; exact?: string; form?: (typeof FRACTION_FORMS)[number] }
  | { type: 'point'; value: Point }
  /** With a `variable`, it is shown as an inequality. */
  | { type: 'intervals'; value: Interval[]; variable?: string }
  | { type: 'equation'; value: string }
  | { type: 'boolean'; value: boolean }
  /** A term whose form is part of the answer. `variable` is the subject of a formula. */
  | { type: 'expression'; value: string; variable?: string }
  /** Exact terms, possibly none. */
  | { type: 'roots'; value: string[]; variable?: string }
  /** An exact term for each letter. */
  | { type: 'solution'; value: Record<string, string> }
  | { type: 'ratio'; value: number[] }
  | { type: 'text'; value: string };

export type AnswerOf<Type extends Answer['type']> = Extract<Answer, { type: Type }>;

export const ANSWER_TYPES = [
  'number',
  'point',
  'intervals',
  'equation',
  'boolean',
  'expression',
  'roots',
  'solution',
  'ratio',
  'text',
] as const satisfies Answer['type'][];
