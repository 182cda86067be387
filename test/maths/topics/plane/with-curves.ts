// Plane's functions as graphs uses them, which is how they take both topics' problems.
import type { FigureSpec } from '../../../../domain/maths/spec.js';
import { curves as extension } from '../../../../domain/maths/topics/graphs/extension.js';
import { understand } from '../../../../domain/maths/topics/plane/grammar/understand.js';
import { parseFigure as parsePlane } from '../../../../domain/maths/topics/plane/language/parse-figure.js';
import { solve as solvePlane } from '../../../../domain/maths/topics/plane/solver/solve.js';

export const parseFigure = (spec: FigureSpec) => parsePlane(spec, extension);

export const solve = (spec: FigureSpec, options: { seed?: number | string } = {}) =>
  solvePlane(spec, { ...options, extension });

export function readProblem(text: string) {
  const { spec, doubt: reason = '' } = understand(text, extension);
  return spec ? { whole: true as const, spec } : { whole: false as const, reason };
}
