// Small helpers that the wording, distractors and variants share.

import { InputError } from '../../../../input-error.js';
import { formatAnswer } from '../../../answers/format.js';
import type { Term } from '../../../expression/terms.js';
import type { Point } from '../../../picture/vector.js';
import { measure } from '../solver/inspect.js';
import type { SolvedFigure } from '../types.js';

export function pairs<T>(values: readonly T[]): [T, T][] {
  return values.flatMap((first, index) => values.slice(index + 1).map((second): [T, T] => [first, second]));
}

export function isClose(a: number, b: number, tolerance = 1e-6): boolean {
  return Math.abs(a - b) <= tolerance * Math.max(1, Math.abs(a), Math.abs(b));
}

/** Leaves alone a sentence that opens with a symbol, such as `x = 3` or `f(2)`. */
export function capitalised(text: string): string {
  return /^(?!sin|cos|tan|log|ln)([a-z]{2}|a [a-z])/.test(text) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}

export type Triangle = [string, string, string];

export function triples<T>(values: readonly T[]): [T, T, T][] {
  return values.flatMap((first, index) => pairs(values.slice(index + 1)).map((rest): [T, T, T] => [first, ...rest]));
}

export function rotations<T>([a, b, c]: [T, T, T]): [T, T, T][] {
  return [
    [a, b, c],
    [b, c, a],
    [c, a, b],
  ];
}

/** Undefined where the term is not a number of this figure, such as a question whose key is a point. */
export function measureIfNumeric(solved: SolvedFigure, term: Term): number | undefined {
  try {
    const value = measure(solved, term);
    return Number.isFinite(value) ? value : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const showPoint = (value: Point): string => formatAnswer({ type: 'point', value });
