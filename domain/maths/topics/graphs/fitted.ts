// A curve with its parameters filled in, and the algebra that a solution about it needs.

import type { Answer } from '../../answers/answer.js';
import { withoutErrors } from '../../answers/safe-digits.js';
import { call, numberTerm, type Term } from '../../expression/terms.js';
import { coefficientsOf } from '../../solver/analysis/from-term.js';
import type { Polynomial } from '../../solver/analysis/polynomial.js';
import { attempt } from '../../solver/decline.js';
import type { SolvedFigure } from '../plane/types.js';
import { measureIfNumeric } from '../plane/wording/terms.js';
import { answersTo } from './ask.js';
import { NO_CURVES, type Plane, precisely, solvedCurves } from './curves.js';
import { curveDefinitions } from './definitions.js';
import { solvedFormulas } from './equations.js';

export interface FittedFunction {
  name: string;
  variable: string;
  pieces: { formula: Term; where?: Term | undefined }[];
  /** Where there is one piece. */
  formula: Term | undefined;
  polynomial: Polynomial | undefined;
  at(x: number): number;
}

export const planeOf = (solved: SolvedFigure): Plane => precisely(solvedCurves(solved)[0]?.plane ?? NO_CURVES);

/** An expression in `variable` with its parameters' values put in and its curves written out. */
export function fitted(solved: SolvedFigure, formula: Term, variable: string): Term | undefined {
  const definition = { kind: 'function' as const, name: '', variable, pieces: [{ formula }] };
  return attempt(() => solvedFormulas({ name: '', definition, plane: planeOf(solved) })[0]);
}

export function fittedConic(solved: SolvedFigure, name: string): Term | undefined {
  const curve = solvedCurves(solved).find((other) => other.name === name && other.definition.kind === 'conic');
  return curve && attempt(() => solvedFormulas(curve)[0]);
}

export function fittedFunction(solved: SolvedFigure, name: string): FittedFunction | undefined {
  const curve = curveDefinitions(solved.figure).find((definition) => definition.name === name);
  if (curve?.kind !== 'function') return undefined;
  const { variable } = curve;
  const pieces = curve.pieces.map(({ formula, where }) => ({
    formula: fitted(solved, formula, variable) ?? formula,
    where,
  }));
  const formula = pieces.length === 1 ? pieces[0]?.formula : undefined;
  return {
    name,
    variable,
    pieces,
    formula,
    polynomial: formula && coefficientsOf(formula, variable),
    at: (x) => measureIfNumeric(solved, call(name, numberTerm(x))) ?? Number.NaN,
  };
}

/** Every answer to another question about the same curves. */
export function otherAnswers(solved: SolvedFigure, ask: Term): Answer[] {
  return attempt(() => answersTo(ask, planeOf(solved)).map(withoutErrors)) ?? [];
}

/** A question about one function, with its key. */
export interface Question {
  solved: SolvedFigure;
  ask: Term;
  curve: FittedFunction;
  answer: Answer;
}
