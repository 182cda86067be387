// Solving from a few strings, for the tests of topics that measure figures.
import { expect } from 'vitest';
import { type FigureSpec, readProblem, solveSpec, type Worked } from '../../../domain/maths/index.js';
import { auditPicture } from '../../../domain/maths/picture/audit.js';
import { falseEquations } from '../../../domain/maths/steps/false-equations.js';

type Stated = [objects: readonly string[], facts: readonly string[], ask: string, more?: Partial<FigureSpec>];

export function workedOf(...[objects, facts, ask, more]: Stated): Worked {
  const result = solveSpec({ objects: [...objects], constraints: facts.map((fact) => ({ fact })), ask, ...more }, 0);
  if (result.outcome !== 'determined') throw new Error(`${result.outcome}: ${result.reason}`);
  return result.worked;
}

export const keyOf = (...stated: Stated): number => Number(workedOf(...stated).answer.value);

export function outcomeOf(problem: string): string {
  const spec = readProblem(problem);
  return 'doubt' in spec ? 'declined' : solveSpec(spec, 0).outcome;
}

export function expectSound(worked: Worked): void {
  const picture = worked.picture();
  expect(falseEquations(worked.solution(), undefined, { isStrict: true })).toEqual([]);
  expect(new Set(worked.options({ count: 4, keyRank: 1, seed: 0 }).map(({ text }) => text)).size).toBe(4);
  expect(picture ? auditPicture(picture) : [], worked.stem(false)).toEqual([]);
}
