import { expect } from 'vitest';
import type { FigureSpec } from '../../../../../domain/maths/spec.js';
import type { Solution } from '../../../../../domain/maths/topics/plane/types.js';
import { solve } from '../with-curves.js';

export const ABC = 'polygon(A, B, C)';
export const ABCD = 'polygon(A, B, C, D)';

/** Objects and facts are separated by semicolons. */
export function spec(objects: string, facts: string, ask: string, more: Partial<FigureSpec> = {}): FigureSpec {
  const list = (text: string): string[] =>
    text
      .split(';')
      .map((each) => each.trim())
      .filter(Boolean);
  return { objects: list(objects), constraints: list(facts).map((fact) => ({ fact })), ask, ...more };
}

export function determined(problem: FigureSpec): Extract<Solution, { outcome: 'determined' }> {
  const solution = solve(problem, { seed: 0 });
  expect(solution).toMatchObject({ outcome: 'determined' });
  return solution as Extract<Solution, { outcome: 'determined' }>;
}
