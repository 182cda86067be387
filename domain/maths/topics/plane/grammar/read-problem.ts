// Reads a plain textbook problem into a figure spec with no model. docs/problems.md lists what it reads and declines.
import type { Constraint, FigureSpec } from '../../../spec.js';
import { understand } from './understand.js';

export type ProblemReading =
  { whole: true; spec: FigureSpec } | { whole: false; reason: string; facts: Constraint[]; ask?: string };

/** Whole only when every word is accounted for. Otherwise: why not, and what could be read safely. */
export function readProblem(text: string): ProblemReading {
  const { spec, doubt, facts, ask } = understand(text);
  if (spec) return { whole: true, spec };
  return { whole: false, reason: `The grammar cannot read the whole problem: ${doubt}.`, facts, ...(ask && { ask }) };
}
