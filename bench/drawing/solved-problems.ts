// The problems that the solver determines, ready to draw.
import { readFileSync } from 'node:fs';
import { Untranslatable } from '../../adapters/geometry3k/context.js';
import { problemSchema } from '../../adapters/geometry3k/row.js';
import { toSpec } from '../../adapters/geometry3k/to-spec.js';
import { translate } from '../../adapters/geometry3k/translate.js';
import { InputError } from '../../domain/input-error.js';
import type { Answer } from '../../domain/maths/answers/answer.js';
import type { Solution, SolvedFigure } from '../../domain/maths/topics/plane/types.js';
import { solve } from '../../test/maths/topics/plane/with-curves.js';
import { PROBLEMS } from './problems.js';

export interface SolvedProblem {
  name: string;
  solved: SolvedFigure;
  answer: Answer;
}

function ifDetermined(name: string, solution: Solution): SolvedProblem[] {
  return solution.outcome === 'determined' ? [{ name, solved: solution.solved, answer: solution.answer }] : [];
}

export function ownProblems(): SolvedProblem[] {
  return Object.entries(PROBLEMS).flatMap(([name, spec]) => ifDetermined(name, solve(spec, { seed: 0 })));
}

/** Rows whose key comes from only part of conflicting forms have no one figure, and are left out. */
export function geometry3kProblems(path: string): SolvedProblem[] {
  const rows = readFileSync(path, 'utf8').trim().split('\n');
  return rows.flatMap((line) => {
    const row = problemSchema.parse(JSON.parse(line));
    try {
      const read = (trust: 'annotated' | 'drawn'): SolvedProblem[] =>
        ifDetermined(String(row.id), solve(toSpec(translate(row, trust)), { seed: 0 }));
      const annotated = read('annotated');
      return annotated.length > 0 ? annotated : read('drawn');
    } catch (error) {
      if (error instanceof Untranslatable || error instanceof InputError) return [];
      throw error;
    }
  });
}
