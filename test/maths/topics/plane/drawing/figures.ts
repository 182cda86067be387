import { specOf } from '../../../../../bench/drawing/problems.js';
import { readProblem, solveSpec } from '../../../../../domain/maths/index.js';
import type { Picture } from '../../../../../domain/maths/picture/picture.js';
import type { FigureSpec } from '../../../../../domain/maths/spec.js';
import type { SolvedFigure } from '../../../../../domain/maths/topics/plane/types.js';
import { Worked } from '../../../../../domain/maths/worked.js';

export function solvedFrom(spec: FigureSpec | { doubt: string }): Worked {
  if ('doubt' in spec) throw new Error(spec.doubt);
  const solution = solveSpec(spec, 0);
  if (solution.outcome !== 'determined') throw new Error(solution.reason);
  return solution.worked;
}

export const solvedOf = (...parts: Parameters<typeof specOf>): Worked => solvedFrom(specOf(...parts));
export const read = (problem: string): Worked => solvedFrom(readProblem(problem));

/** With its points put where a test's own drawing code has them. */
export function placed({ topic, solved }: Worked, points: SolvedFigure['points']): Worked {
  return new Worked(topic, { ...solved, model: { ...(solved.model as SolvedFigure), points } });
}

export function labelsOf({ shapes }: Picture): string[] {
  return shapes.flatMap((shape) => (shape.kind === 'text' && shape.role !== 'tick' ? shape.text : [])).sort();
}
