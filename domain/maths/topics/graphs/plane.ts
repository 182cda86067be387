// A figure's curves at one choice of its unknowns.

import type { Interval } from '../../answers/answer.js';
import { exactForm } from '../../answers/exact-form.js';
import { interval, only } from '../../answers/intervals.js';
import { evaluateArithmetic, OPERATIONS } from '../../expression/arithmetic.js';
import { DEGREE, evaluatePrecisely, ZERO } from '../../expression/operations.js';
import { parseTerm } from '../../expression/parse-term.js';
import { plainFraction, preciseOf } from '../../expression/precise.js';
import { argument, mentions, numberTerm, replaced, type Term } from '../../expression/terms.js';
import type { SolvedFigure } from '../plane/types.js';
import { valueAt } from './analysis/evaluate.js';
import {
  compose,
  constant,
  decline,
  type Formula,
  foldedPrecisely,
  minus,
  over,
  plus,
  power,
  preciseConstant,
  restricted,
  times,
  X,
} from './analysis/formula.js';
import { polynomialOf } from './analysis/polynomial.js';
import { isPrecise, preciseValue } from './analysis/precise-value.js';
import { unrestricted, whereSign } from './analysis/sets.js';
import { branchesOf, type ConicParts, conicParts, NOTHING, type Quadratic, quadraticOf } from './conic.js';
import { type CurveDefinition, chainOf, curveDefinitions } from './definitions.js';
import { preciseConicParts } from './precise-conic.js';

export interface Plane {
  definitions: CurveDefinition[];
  /** The value of an unknown, or of a measure that is not about curves. */
  lookup(term: Term): number | undefined;
  /** Its formulas are to have precise numbers, as those that a key or its working is read from must. */
  isPrecise?: boolean;
}

export interface Curve {
  name: string;
  definition: CurveDefinition;
  plane: Plane;
}

export const NO_CURVES: Plane = { definitions: [], lookup: () => undefined };

/** Below this a solved parameter is a zero with rounding error in it. */
const NEGLIGIBLE = 1e-9;
/** Of its size, the error of a solved parameter that is no plain number. */
const SOLVED_WITHIN = 1e-12;
const TEN = numberTerm(10);

/** The same plane without the solver's noise, which would split a double root or give a parabola an x³ term. */
export function tidied({ definitions, lookup }: Plane): Plane {
  const known = new Map<number, number>();
  return {
    definitions,
    lookup: (term) => {
      const value = lookup(term);
      if (value === undefined) return undefined;
      if (!known.has(value)) known.set(value, tidiedNumber(value));
      return known.get(value);
    },
  };
}

export function tidiedNumber(value: number): number {
  if (plainFraction(value)) return value + 0;
  return Math.abs(value) < NEGLIGIBLE ? 0 : evaluateArithmetic(parseTerm(exactForm(value) ?? String(value)));
}

export const precisely = (plane: Plane): Plane => ({ ...plane, isPrecise: true });

function preciseLeaf(term: Term, plane: Plane): Formula {
  const written = term.kind === 'call' ? undefined : evaluatePrecisely(term);
  if (written) return preciseConstant(written);
  const value = evaluateArithmetic(term, (_, part) => plane.lookup(part));
  return Number.isFinite(value) ? preciseConstant(preciseOf(value, SOLVED_WITHIN)) : constant(value);
}

export function solvedCurves({ figure, unknowns }: SolvedFigure): Curve[] {
  const lookup = (term: Term): number | undefined =>
    term.kind === 'name' && Object.hasOwn(unknowns, term.name) ? unknowns[term.name] : undefined;
  const plane = tidied({ definitions: curveDefinitions(figure), lookup });
  return plane.definitions.map(({ name }) => curveNamed(plane, name));
}

export function curveNamed(plane: Plane, name: string): Curve {
  const definition = plane.definitions.find((candidate) => candidate.name === name);
  return definition ? { name, definition, plane } : decline(`${name} is not a curve; add curve(${name}, …).`);
}

export function branchesOfCurve(curve: Curve): Formula[] {
  const { definition, plane } = curve;
  if (definition.kind === 'conic') return branchesOf(equationOf(curve));
  const cases = definition.pieces.flatMap(({ formula: term, where }) => {
    const formula = formulaOfTerm(term, [definition.variable], plane);
    return where ? intervalsOf(where, [definition.variable], plane).map((part) => ({ where: part, formula })) : [];
  });
  const [first] = definition.pieces;
  return [
    first && !first.where
      ? formulaOfTerm(first.formula, [definition.variable], plane)
      : { op: 'cases', inner: X, cases },
  ];
}

/** Declines a curve whose pieces are empty, or give two values for one x. */
export function checkPieces(curve: Curve): void {
  const formula = curve.definition.kind === 'function' ? formulaOf(curve) : undefined;
  const cases = formula?.op === 'cases' && formula.inner.op === 'x' ? formula.cases : [];
  if (cases.some(({ where }) => (where.from ?? -Infinity) > (where.to ?? Infinity))) {
    decline(`A range of ${curve.name} holds no numbers; put its smaller end first.`);
  }
  for (const [index, first] of cases.entries()) {
    for (const second of cases.slice(index + 1)) {
      const gap = restricted(restricted(minus(first.formula, second.formula), [first.where]), [second.where]);
      if (whereSign(gap, [-1, 1]).length > 0) decline(`Two pieces of ${curve.name} overlap; give each x one formula.`);
    }
  }
}

export function formulaOf(curve: Curve): Formula {
  const [formula, other] = branchesOfCurve(curve);
  return formula && !other ? formula : decline(`${curve.name} is not a function of x, so this has no meaning for it.`);
}

export function equationOf(curve: Curve): Quadratic {
  if (curve.definition.kind === 'conic') {
    return quadraticOf(curve.definition.equation, (term) => numberOf(term, curve.plane));
  }
  const [one = 0, x = 0, xx, higher] = polynomialOf(unrestricted(formulaOf(curve)).core) ?? [];
  if (xx === undefined || higher !== undefined) decline(`${curve.name} is not a parabola; define it with conic(…).`);
  return { ...NOTHING, xx, x, one, y: -1 };
}

export function partsOfConic(curve: Curve): ConicParts {
  const { definition, plane } = curve;
  if (definition.kind !== 'conic' || !plane.isPrecise) return conicParts(equationOf(curve));
  return preciseConicParts(definition.equation, (term, place) => {
    const value = formulaOfTerm(replaced(term, place), [], plane);
    return value.op === 'number' ? value.precise : undefined;
  });
}

export function numberOf(term: Term, plane: Plane): number {
  return valueAt(formulaOfTerm(term, [], plane), 0);
}

/** The numbers that satisfy a WHERE about one of these variables. */
export function intervalsOf(where: Term, variables: string[], plane: Plane): Interval[] {
  const { operands, relations } = chainOf(where);
  const subject = operands.findIndex((operand) => mentions(operand, variables));
  const set = interval(-Infinity, Infinity);
  for (const [index, relation] of relations.entries()) {
    const boundIsLeft = index < subject;
    const bound = numberOf(operands[boundIsLeft ? index : index + 1] ?? where, plane);
    if (relation === '=') return [only(bound)];
    if (relation === '!=') return [interval(-Infinity, bound), interval(bound, Infinity)];
    if (relation.startsWith('<') === boundIsLeft) [set.from, set.fromClosed] = [bound, relation.endsWith('=')];
    else [set.to, set.toClosed] = [bound, relation.endsWith('=')];
  }
  return [set];
}

export function formulaOfTerm(term: Term, variables: string[], plane: Plane): Formula {
  if (term.kind === 'number') return plane.isPrecise ? preciseLeaf(term, plane) : constant(term.value);
  if (term.kind === 'name' && variables.includes(term.name)) return X;
  const inner = (part: Term): Formula => formulaOfTerm(part, variables, plane);
  if (term.kind === 'call' && plane.definitions.some(({ name }) => name === term.name)) {
    return folded(compose(formulaOf(curveNamed(plane, term.name)), inner(argument(term, 0))), [
      inner(argument(term, 0)),
    ]);
  }
  if (term.kind !== 'call' || !OPERATIONS.has(term.name)) {
    return plane.isPrecise
      ? preciseLeaf(term, plane)
      : constant(evaluateArithmetic(term, (_, part) => plane.lookup(part)));
  }
  const operands = term.args.map(inner);
  return foldedPrecisely(term.name, operands) ?? folded(apply(term.name, operands, plane), operands);
}

/** An undefined constant such as ln(−2) stays as it is, so that the solver can see how far from defined it lies. */
function folded(formula: Formula, operands: Formula[]): Formula {
  if (operands.some(({ op }) => op !== 'number')) return formula;
  if (isPrecise(formula)) {
    const precise = preciseValue(formula, ZERO);
    return precise ? preciseConstant(precise) : formula;
  }
  const value = valueAt(formula, 0);
  return Number.isFinite(value) ? constant(value) : formula;
}

function apply(name: string, operands: Formula[], plane: Plane): Formula {
  const [a = X, b = formulaOfTerm(TEN, [], plane)] = operands;
  const ln = (inner: Formula): Formula => folded({ op: 'ln', inner }, [inner]);
  switch (name) {
    case '+':
      return plus(a, b);
    case '-':
      return minus(a, b);
    case '*':
      return times(a, b);
    case '/':
      return over(a, b);
    case 'neg':
      return times(constant(-1), a);
    case '^':
      return b.op === 'number' ? power(a, b.value) : { op: 'exp', inner: times(ln(a), b) };
    case 'sqrt':
    case 'cbrt':
      return power(a, name === 'sqrt' ? 1 / 2 : 1 / 3);
    case 'nthroot':
      return apply('^', [a, over(constant(1), b)], plane);
    case 'log':
      return over(ln(a), ln(b));
    case 'min':
    case 'max':
      return operands.reduce((left, right) => {
        const gap = times(constant(name === 'max' ? 1 : -1), { op: 'abs', inner: minus(left, right) });
        return times(constant(0.5), plus(plus(left, right), gap));
      });
    case 'tan':
      return over({ op: 'sin', inner: a }, { op: 'cos', inner: a });
    case 'sind':
    case 'cosd':
    case 'tand':
      return apply(
        name.slice(0, 3),
        [times(plane.isPrecise ? preciseConstant(DEGREE) : constant(Math.PI / 180), a)],
        plane,
      );
    case 'abs':
    case 'exp':
    case 'ln':
    case 'sin':
    case 'cos':
      return { op: name, inner: a };
    default:
      return decline(`${name} cannot be used in a curve.`);
  }
}
