// Equations and inequalities between expressions.
import { constantValue, evaluateArithmetic } from '../../../../expression/arithmetic.js';
import { argument, call, isCall, nameOf, type Term } from '../../../../expression/terms.js';
import type { GeometryScope, Requirement } from '../model.js';

export const SIZES = ['length', 'radius', 'diameter', 'circumference', 'arcLength', 'area', 'perimeter'];

/** Positive in every figure, and growing with it. */
function isSize(term: Term): boolean {
  if (isCall(term, '^')) return isSize(argument(term, 0));
  if (!isCall(term, '+', '*', '/'))
    return isCall(term, ...SIZES) && new Set(term.args.map(nameOf)).size === term.args.length;
  return term.args.some(isSize) && term.args.every((part) => isSize(part) || (constantValue(part) ?? 0) > 0);
}

function difference(kind: Requirement['kind'], left: Term, right: Term, scope: GeometryScope): Requirement {
  const [first, second] = [scope.number(left), scope.number(right)];
  const divisor = isSize(left) ? first : isSize(right) ? second : undefined;
  // AB - CD = 0 is solved by shrinking the figure to a point, and 1 - CD/AB = 0 is not.
  if (divisor && constantValue(left) === undefined && constantValue(right) === undefined) {
    return {
      kind,
      value: (variables) => (first(variables) - second(variables)) / divisor(variables),
      magnitude: () => 1,
    };
  }
  return {
    kind,
    value: (variables) => first(variables) - second(variables),
    magnitude: (variables) => Math.abs(first(variables)) + Math.abs(second(variables)),
  };
}

/** An unsigned angle has a kink at 180°, which least squares cannot settle into; collinearity has none. */
function asStraightAngle(measure: Term, amount: Term): Term | undefined {
  if (constantValue(amount) !== 180) return undefined;
  const betweenness = (term: Term, middle: number, from: number): Term =>
    call('between', argument(term, middle), argument(term, from), argument(term, 2));
  if (isCall(measure, 'angle')) return betweenness(measure, 1, 0);
  const arc = isCall(measure, 'measure') ? argument(measure, 0) : undefined;
  return arc?.kind === 'call' && arc.args.length === 3 ? betweenness(arc, 0, 1) : undefined;
}

export function relation(fact: Term, scope: GeometryScope): Requirement[] {
  const [left, right] = [argument(fact, 0), argument(fact, 1)];
  switch (nameOf(fact)) {
    case '!=':
      return [difference('nonZero', left, right, scope)];
    case '>':
      return [difference('positive', left, right, scope)];
    case '>=':
      return [difference('nonNegative', left, right, scope)];
    case '<':
      return [difference('positive', right, left, scope)];
    case '<=':
      return [difference('nonNegative', right, left, scope)];
    default: {
      const straight = asStraightAngle(left, right) ?? asStraightAngle(right, left);
      return straight ? scope.conditions(straight) : [difference('zero', left, right, scope)];
    }
  }
}

/** The values that round to the digits shown. */
function roundingRange(shown: Term): [low: number, high: number] {
  const digits = nameOf(isCall(shown, 'neg') ? argument(shown, 0) : shown).split('.')[1]?.length ?? 0;
  const value = evaluateArithmetic(shown);
  return [value - 0.5 * 10 ** -digits, value + 0.5 * 10 ** -digits];
}

export function roundedGiven(fact: Term, scope: GeometryScope): Requirement[] {
  const value = scope.number(argument(fact, 0));
  const [low, high] = roundingRange(argument(fact, 1));
  const magnitude = (): number => Math.abs(high);
  return [
    { kind: 'nonNegative', value: (variables) => value(variables) - low, magnitude },
    { kind: 'nonNegative', value: (variables) => high - value(variables), magnitude },
  ];
}

export function coordinates(fact: Term, scope: GeometryScope): Requirement[] {
  const point = argument(fact, 0);
  return ['xOf', 'yOf'].map((axis, index) => difference('zero', call(axis, point), argument(fact, index + 1), scope));
}
