import { specOf } from '../../../bench/drawing/problems.js';
import type { Answer } from '../../../domain/maths/answers/answer.js';
import type { FigureSpec } from '../../../domain/maths/spec.js';
import { solve } from '../../../domain/maths/topics/plane/solver/solve.js';
import type { SolvedFigure } from '../../../domain/maths/topics/plane/types.js';

export interface Solved {
  solved: SolvedFigure;
  answer: Answer;
}

export function solvedFrom(spec: FigureSpec): Solved {
  const solution = solve(spec, { seed: 0 });
  if (solution.outcome !== 'determined') throw new Error(solution.reason);
  return solution;
}

export const solvedOf = (...parts: Parameters<typeof specOf>): Solved => solvedFrom(specOf(...parts));

/** With its points put where a test's own drawing code has them. */
export function placed({ solved, answer }: Solved, points: SolvedFigure['points']): Solved {
  return { answer, solved: { ...solved, points } };
}
