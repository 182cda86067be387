import { formatAnswer } from '../../../../domain/maths/answers/format.js';
import type { FigureSpec } from '../../../../domain/maths/spec.js';
import type { Solution } from '../../../../domain/maths/topics/plane/types.js';
import { solve } from '../plane/with-curves.js';

/** Objects and facts are separated by semicolons. */
function specOf(objects: string, facts: string, ask: string): FigureSpec {
  const list = (text: string): string[] => text.split(';').filter((part) => part.trim());
  return { objects: list(objects), constraints: list(facts).map((fact) => ({ fact })), ask };
}

export function solveCurves(objects: string, facts: string, ask: string): Solution {
  return solve(specOf(objects, facts, ask), { seed: 1 });
}

/** The key as a student reads it, or else the outcome. */
export function keyOf(objects: string, facts: string, ask: string): string {
  const solution = solveCurves(objects, facts, ask);
  return solution.outcome === 'determined' ? formatAnswer(solution.answer) : solution.outcome;
}
