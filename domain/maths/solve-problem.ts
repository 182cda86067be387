import type { Answer } from './answers/answer.js';
import { formatAnswer } from './answers/format.js';
import { misreading } from './misread.js';
import type { Point } from './picture/vector.js';
import type { Problem } from './problem.js';
import type { FigureSpec } from './spec.js';
import { readProblem } from './topics/plane/grammar/read-problem.js';
import { solve } from './topics/plane/solver/solve.js';
import type { Solution } from './topics/plane/types.js';

interface Solved {
  outcome: Solution['outcome'];
  /** Null unless the outcome is `determined`. */
  value: Answer['value'] | null;
  type?: Answer['type'];
  text?: string;
  reason?: string;
  /** The values that an ambiguous problem allows. */
  values?: Answer['value'][];
  spec?: FigureSpec;
  points?: Record<string, Point>;
}

/** Solves a spec, or a problem that the grammar reads whole, with no model. */
export function solveProblem(problem: Problem, seed: number): Solved {
  const reading = problem.spec ? { whole: true as const, spec: problem.spec } : readProblem(problem.text ?? '');
  if (!reading.whole) return { outcome: 'unsupported', value: null, reason: reading.reason };
  const { spec } = reading;
  const solution = solve(spec, { seed });
  const misread = problem.spec ? undefined : misreading(spec, solution);
  if (misread) return { outcome: 'unsupported', value: null, reason: misread };
  const { outcome } = solution;
  if (outcome === 'determined') {
    const { answer, solved } = solution;
    return { outcome, ...answer, text: formatAnswer(answer, spec), spec, points: solved.points };
  }
  const values = outcome === 'ambiguous' ? solution.answers.map(({ value }) => value) : undefined;
  return { outcome, value: null, reason: solution.reason, values, spec };
}
