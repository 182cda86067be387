// A curve with its parameters filled in, and the algebra that a solution about it needs.

import type { Answer } from '../../../answers/answer.js';
import { exactForm } from '../../../answers/exact-form.js';
import { formatAnswer } from '../../../answers/format.js';
import { withoutErrors, withSafeDigits } from '../../../answers/safe-digits.js';
import { displayTerm } from '../../../expression/display-term.js';
import { parseTerm } from '../../../expression/parse-term.js';
import type { Term } from '../../../expression/terms.js';
import { argument, call, isCall, nameTerm, numberTerm } from '../../../expression/terms.js';
import type { SolvedFigure } from '../../plane/types.js';
import { equalsValue } from '../../plane/wording/chain/show-working.js';
import { measureIfNumeric } from '../../plane/wording/terms.js';
import { attempt } from '../analysis/formula.js';
import { type Polynomial, polynomialOf } from '../analysis/polynomial.js';
import { answersTo } from '../ask.js';
import { curveDefinitions } from '../definitions.js';
import { solvedFormulas } from '../equations.js';
import { formulaOfTerm, NO_CURVES, type Plane, precisely, solvedCurves } from '../plane.js';

export interface FittedFunction {
  name: string;
  variable: string;
  pieces: { formula: Term; where?: Term | undefined }[];
  /** Where there is one piece. */
  formula: Term | undefined;
  polynomial: Polynomial | undefined;
  at(x: number): number;
}

/** A value as a term that displays exactly, such as `3/4` or `2*sqrt(3)`. */
export function exactTerm(value: number): Term {
  const exact = exactForm(value);
  return exact === undefined ? numberTerm(value) : parseTerm(exact);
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

/** Drops the ones, zeros and doubled signs that substituting leaves behind. */
export function tidied(term: Term): Term {
  if (term.kind !== 'call') return term;
  const args = term.args.map(tidied);
  const [a, b] = args;
  const is = (part: Term | undefined, value: number) => part?.kind === 'number' && part.value === value;
  const { name } = term;
  if (name === 'neg' && a) return is(a, 0) ? a : isCall(a, 'neg') ? argument(a, 0) : call(name, a);
  if (!a || !b) return call(name, ...args);
  if (name === '*' && (is(a, 0) || is(b, 0))) return numberTerm(0);
  if (['*', '/', '^'].includes(name) && is(b, 1)) return a;
  if (name === '*' && is(a, 1)) return b;
  if (name === '*' && isCall(a, 'neg')) return call('neg', tidied(call('*', argument(a, 0), b)));
  if (name === '^' && isCall(a, 'neg') && is(b, 2)) return tidied(call('^', argument(a, 0), b));
  if (name === '^' && a.kind === 'number' && is(b, 2)) return exactTerm(a.value ** 2);
  if (name !== '+' && name !== '-') return call(name, ...args);
  if (is(b, 0)) return a;
  if (is(a, 0)) return name === '+' ? b : tidied(call('neg', b));
  return isCall(b, 'neg') ? call(name === '+' ? '-' : '+', a, argument(b, 0)) : call(name, a, b);
}

export function coefficientsOf(term: Term, variable: string): Polynomial | undefined {
  return attempt(() => polynomialOf(formulaOfTerm(term, [variable], precisely(NO_CURVES))));
}

export function polynomialTerm(polynomial: Polynomial, variable: string): Term {
  const parts = polynomial.map((value, power) =>
    power === 0 ? exactTerm(value) : call('*', exactTerm(value), call('^', nameTerm(variable), numberTerm(power))),
  );
  return tidied(parts.reduceRight<Term>((sum, part) => call('+', sum, part), numberTerm(0)));
}

/** Every answer to another question about the same curves. */
export function otherAnswers(solved: SolvedFigure, ask: Term): Answer[] {
  return attempt(() => answersTo(ask, planeOf(solved)).map(withoutErrors)) ?? [];
}

/** `= 1024` or `≈ 9.73`, in digits that can be trusted; undefined where there are none. */
export function equalsSafely(solved: SolvedFigure, term: Term): string | undefined {
  const [answer] = attempt(() => answersTo(term, planeOf(solved)).map((found) => withSafeDigits(found, {}))) ?? [];
  if (answer?.type !== 'number') return undefined;
  return answer.exact ? `= ${formatAnswer(answer)}` : equalsValue(answer.value);
}

/** A formula with a number written in for its variable: `2(3)² − 5`. */
export function showAt(formula: Term, variable: string, input: Term): string {
  const text = displayTerm(input);
  const marked = displayTerm(formula, (part) =>
    part.kind === 'name' && part.name === variable ? `⟨${text}⟩` : undefined,
  );
  const bare = /^[\d.]+$/.test(text)
    ? marked.replace(/(?<=^|[ (|/^])⟨([\d.]+)⟩(?!\()/g, '$1')
    : marked.replace(/\(⟨([^⟩]*)⟩\)/g, '($1)');
  return bare.replaceAll('⟨', '(').replaceAll('⟩', ')');
}

/** A question about one function, with its key. */
export interface Question {
  solved: SolvedFigure;
  ask: Term;
  curve: FittedFunction;
  answer: Answer;
}
