// A figure's curves at one choice of its unknowns.

import type { Interval } from '../../answers/answer.js';
import { interval, only } from '../../answers/intervals.js';
import { mentions, replaced, type Term } from '../../expression/terms.js';
import { valueAt } from '../../solver/analysis/evaluate.js';
import { type Formula, minus, piecesOf, piecewise, restricted, X } from '../../solver/analysis/formula.js';
import { type Context, tidiedNumber, toFormula } from '../../solver/analysis/from-term.js';
import { polynomialOf } from '../../solver/analysis/polynomial.js';
import { unrestricted, whereSign } from '../../solver/analysis/sets.js';
import { decline } from '../../solver/decline.js';
import type { SolvedFigure } from '../plane/types.js';
import { branchesOf, type ConicParts, conicParts, NOTHING, type Quadratic, quadraticOf } from './conic.js';
import { type CurveDefinition, chainOf, curveDefinitions } from './definitions.js';
import { preciseConicParts } from './precise-conic.js';

export interface Plane extends Context {
  definitions: CurveDefinition[];
  /** The value of an unknown, or of a measure that is not about curves. */
  lookup(term: Term): number | undefined;
}

export interface Curve {
  name: string;
  definition: CurveDefinition;
  plane: Plane;
}

export const NO_CURVES: Plane = { definitions: [], lookup: () => undefined };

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

export const precisely = (plane: Plane): Plane => ({ ...plane, isPrecise: true });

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
  return [first && !first.where ? formulaOfTerm(first.formula, [definition.variable], plane) : piecewise(X, cases)];
}

/** Declines a curve whose pieces are empty, or give two values for one x. */
export function checkPieces(curve: Curve): void {
  const formula = curve.definition.kind === 'function' ? formulaOf(curve) : undefined;
  const cases = formula ? piecesOf(formula) : [];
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
    return value.name === 'number' ? value.precise : undefined;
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
  const defined = (name: string): Formula | undefined =>
    plane.definitions.some((curve) => curve.name === name) ? formulaOf(curveNamed(plane, name)) : undefined;
  return toFormula(term, variables, { lookup: plane.lookup, isPrecise: plane.isPrecise, defined });
}
