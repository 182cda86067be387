// A function of x with numbers in place of its parameters, built from as few operations as possible.
import { InputError } from '../../../input-error.js';
import type { Interval } from '../../types.js';

export type Formula =
  | { op: 'number'; value: number }
  | { op: 'x' }
  | { op: '+' | '*' | '/'; left: Formula; right: Formula }
  | { op: 'power'; inner: Formula; exponent: number }
  | { op: 'exp' | 'ln' | 'abs' | 'sin' | 'cos'; inner: Formula }
  /** The first case whose interval holds the value of `inner`; undefined where none does. */
  | { op: 'cases'; inner: Formula; cases: { where: Interval; formula: Formula }[] };

export const X: Formula = { op: 'x' };

/** Numbers that agree to this share of their size are the same number, computed in two ways. */
export const NOISE = 1e-12;

export function addExactly(a: number, b: number): number {
  return Number.isFinite(a + b) && Math.abs(a + b) <= NOISE * Math.abs(a) ? 0 : a + b;
}

export function constant(value: number): Formula {
  return { op: 'number', value };
}

export function plus(left: Formula, right: Formula): Formula {
  if (left.op === 'number' && right.op === 'number') return constant(addExactly(left.value, right.value));
  return { op: '+', left, right };
}

export function times(left: Formula, right: Formula): Formula {
  return left.op === 'number' && right.op === 'number' ? constant(left.value * right.value) : { op: '*', left, right };
}

export function over(left: Formula, right: Formula): Formula {
  return right.op === 'number' && right.value !== 0 ? times(constant(1 / right.value), left) : { op: '/', left, right };
}

export function minus(left: Formula, right: Formula): Formula {
  return plus(left, times(constant(-1), right));
}

export function power(inner: Formula, exponent: number): Formula {
  return { op: 'power', inner, exponent };
}

export function restricted(formula: Formula, intervals: Interval[]): Formula {
  return { op: 'cases', inner: X, cases: intervals.map((where) => ({ where, formula })) };
}

export function partsOf(formula: Formula): Formula[] {
  if ('left' in formula) return [formula.left, formula.right];
  if (formula.op === 'cases') return [formula.inner, ...formula.cases.map((part) => part.formula)];
  return 'inner' in formula ? [formula.inner] : [];
}

/** The formula and everything inside it, outermost first. */
export function subformulas(formula: Formula): Formula[] {
  return [formula, ...partsOf(formula).flatMap(subformulas)];
}

/** `outer(inner(x))` */
export function compose(outer: Formula, inner: Formula): Formula {
  const within = (part: Formula): Formula => compose(part, inner);
  if ('left' in outer) return { ...outer, left: within(outer.left), right: within(outer.right) };
  if (outer.op === 'cases') {
    const cases = outer.cases.map(({ where, formula }) => ({ where, formula: within(formula) }));
    return { ...outer, inner: within(outer.inner), cases };
  }
  if ('inner' in outer) return { ...outer, inner: within(outer.inner) };
  return outer.op === 'x' ? inner : outer;
}

export function derivative(formula: Formula): Formula {
  switch (formula.op) {
    case 'number':
      return constant(0);
    case 'x':
      return constant(1);
    case '+':
      return sum(derivative(formula.left), derivative(formula.right));
    case '*':
      return sum(product(derivative(formula.left), formula.right), product(formula.left, derivative(formula.right)));
    case '/': {
      const { left, right } = formula;
      const top = sum(product(derivative(left), right), product(constant(-1), product(left, derivative(right))));
      return over(top, power(right, 2));
    }
    case 'cases':
      return { ...formula, cases: formula.cases.map((part) => ({ ...part, formula: derivative(part.formula) })) };
    default:
      return product(outerDerivative(formula), derivative(formula.inner));
  }
}

function outerDerivative(formula: Exclude<Extract<Formula, { inner: Formula }>, { op: 'cases' }>): Formula {
  const { inner } = formula;
  switch (formula.op) {
    case 'power':
      return formula.exponent === 1
        ? constant(1)
        : product(constant(formula.exponent), power(inner, formula.exponent - 1));
    case 'exp':
      return formula;
    case 'ln':
      return over(constant(1), inner);
    case 'abs':
      return over(inner, formula);
    case 'sin':
      return { op: 'cos', inner };
    case 'cos':
      return times(constant(-1), { op: 'sin', inner });
  }
}

const is = (formula: Formula, value: number): boolean => formula.op === 'number' && formula.value === value;
const sum = (a: Formula, b: Formula): Formula => (is(a, 0) ? b : is(b, 0) ? a : plus(a, b));

function product(a: Formula, b: Formula): Formula {
  if (is(a, 0) || is(b, 0)) return constant(0);
  return is(a, 1) ? b : is(b, 1) ? a : times(a, b);
}

/** Ends an analysis that cannot be sure of its answer; the solver reports `unsupported`. */
export function decline(reason: string): never {
  throw new InputError(reason);
}

/** What the analysis finds, or undefined where it declines. */
export function attempt<T>(analyse: () => T): T | undefined {
  try {
    return analyse();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
