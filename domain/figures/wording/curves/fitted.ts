// A curve with its parameters filled in, and the algebra that a solution about it needs.

import { exactForm } from '../../answers/exact-form.js';
import { displayTerm } from '../../answers/notation.js';
import type { Polynomial } from '../../curves/analysis/polynomial.js';
import * as polynomials from '../../curves/analysis/polynomial.js';
import { curveDefinitions } from '../../curves/definitions.js';
import { parseTerm } from '../../language/parse-term.js';
import { printTerm } from '../../language/print-term.js';
import { argument, call, isCall, nameTerm, numberTerm } from '../../language/terms.js';
import { solve } from '../../solver/solve.js';
import type { Answer, SolvedFigure, Term } from '../../types.js';
import { compute } from '../chain/algebra.js';
import { measureIfNumeric, namesIn, rewrite, substitute } from '../terms.js';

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

/** Parameters become numbers, and calls of one-piece curves become their formulas. */
export function fitted(solved: SolvedFigure, term: Term, bound: string[] = []): Term {
  const filled = rewrite(term, (part) => {
    const value = part.kind === 'name' && !bound.includes(part.name) ? solved.unknowns[part.name] : undefined;
    if (value !== undefined) return exactTerm(value);
    const inner = part.kind === 'call' && part.args.length === 1 ? fittedFunction(solved, part.name) : undefined;
    if (!inner?.formula) return undefined;
    const input = fitted(solved, argument(part, 0), bound);
    return substitute(inner.formula, (name) => (name === inner.variable ? input : undefined));
  });
  return tidied(filled);
}

export function fittedFunction(solved: SolvedFigure, name: string): FittedFunction | undefined {
  const curve = curveDefinitions(solved.figure).find((definition) => definition.name === name);
  if (curve?.kind !== 'function') return undefined;
  const { variable } = curve;
  const pieces = curve.pieces.map(({ formula, where }) => ({ formula: fitted(solved, formula, [variable]), where }));
  const formula = pieces.length === 1 ? pieces[0]?.formula : undefined;
  return {
    name,
    variable,
    pieces,
    formula,
    polynomial: formula && polynomialOf(formula, variable),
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

const MAX_POWER = 6;

export function polynomialOf(term: Term, variable: string): Polynomial | undefined {
  if (!namesIn(term).includes(variable))
    return Number.isFinite(compute(term)) ? polynomials.add([compute(term)], []) : undefined;
  if (term.kind !== 'call') return [0, 1];
  const [a, b] = term.args.map((part) => polynomialOf(part, variable));
  if (a && term.name === 'neg') return polynomials.scale(a, -1);
  if (!a || !b || a.length + b.length > 2 * MAX_POWER) return undefined;
  const constant = b.length === 1 ? (b[0] ?? 0) : undefined;
  if (term.name === '+' || term.name === '-')
    return polynomials.add(a, polynomials.scale(b, term.name === '+' ? 1 : -1));
  if (term.name === '*') return polynomials.multiply(a, b);
  if (term.name === '/' && constant) return polynomials.scale(a, 1 / constant);
  if (
    term.name !== '^' ||
    !constant ||
    !Number.isInteger(constant) ||
    constant < 0 ||
    constant * (a.length - 1) > MAX_POWER
  )
    return undefined;
  return Array.from({ length: constant }, () => a).reduce((product, factor) => polynomials.multiply(product, factor));
}

export function polynomialTerm(polynomial: Polynomial, variable: string): Term {
  const parts = polynomial.map((value, power) =>
    power === 0 ? exactTerm(value) : call('*', exactTerm(value), call('^', nameTerm(variable), numberTerm(power))),
  );
  return tidied(parts.reduceRight<Term>((sum, part) => call('+', sum, part), numberTerm(0)));
}

/** Every answer to another question about the same figure; none where the solver has none. */
export function answersTo(solved: SolvedFigure, ask: Term): Answer[] {
  const solution = solve({ ...solved.figure.spec, ask: printTerm(ask) });
  return solution.outcome === 'determined'
    ? [solution.answer]
    : solution.outcome === 'ambiguous'
      ? solution.answers
      : [];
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
