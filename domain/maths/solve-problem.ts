import type { Answer } from './answers/answer.js';
import { tidied } from './item/stems.js';
import type { Problem } from './problem.js';
import { misreading, readProblem, type Solving, solveSpec } from './solving.js';
import type { FigureSpec } from './spec.js';

/** A topic may add details of its own, such as a figure's `points`. */
export interface Result {
  outcome: Solving['outcome'];
  /** Null unless the outcome is `determined`. */
  value: Answer['value'] | null;
  type?: Answer['type'];
  text?: string;
  reason?: string;
  /** The values that an ambiguous problem allows. */
  values?: Answer['value'][];
  spec?: FigureSpec;
}

/** Solves a spec, or a problem that code reads whole, with no model. */
export function solveProblem(problem: Problem, seed: number): Result {
  const spec = problem.spec ?? readProblem(tidied(problem.text ?? ''));
  if ('doubt' in spec)
    return { outcome: 'unsupported', value: null, reason: `The grammar cannot read the whole problem: ${spec.doubt}.` };
  const solving = solveSpec(spec, seed);
  const misread = problem.spec ? undefined : misreading(spec, solving);
  if (misread) return { outcome: 'unsupported', value: null, reason: misread };
  if (solving.outcome === 'determined') {
    const { answer, text, topic, solved } = solving.worked;
    return { outcome: 'determined', ...answer, text, spec, ...topic.details?.(solved) };
  }
  const values = solving.outcome === 'ambiguous' ? solving.answers.map(({ value }) => value) : undefined;
  return { outcome: solving.outcome, value: null, reason: solving.reason, values, spec };
}
