// A function of x with numbers in place of its parameters, built from as few operations as possible.
import { InputError } from '../../../../input-error.js';
import type { Interval } from '../../../answers/answer.js';
import { operate } from '../../../expression/operations.js';
import { nearestNumber, type Precise, preciseOf } from '../../../expression/precise.js';

/** The formulas that a key is read from have `precise` numbers. The search for parameters does without. */
type Constant = { op: 'number'; value: number; precise?: Precise };

export type Formula =
  | Constant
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

export function preciseConstant(precise: Precise): Formula {
  return { op: 'number', value: nearestNumber(precise), precise };
}

export function preciseConstantOf({ value, precise }: Constant): Precise | undefined {
  return precise ?? (Number.isFinite(value) ? preciseOf(value) : undefined);
}

/** An operation of the language on constants, where one of them is precise and the result is defined. */
export function foldedPrecisely(name: string, operands: Formula[]): Formula | undefined {
  if (!operands.some((part) => part.op === 'number' && part.precise)) return undefined;
  const numbers = operands.map((part) => (part.op === 'number' ? preciseConstantOf(part) : undefined));
  const result = numbers.every((number) => number !== undefined) ? operate(name, numbers) : undefined;
  return result && preciseConstant(result);
}

export function plus(left: Formula, right: Formula): Formula {
  if (left.op === 'number' && right.op === 'number')
    return foldedPrecisely('+', [left, right]) ?? constant(addExactly(left.value, right.value));
  return { op: '+', left, right };
}

export function times(left: Formula, right: Formula): Formula {
  if (left.op !== 'number' || right.op !== 'number') return { op: '*', left, right };
  return foldedPrecisely('*', [left, right]) ?? constant(left.value * right.value);
}

export function over(left: Formula, right: Formula): Formula {
  if (right.op !== 'number' || right.value === 0) return { op: '/', left, right };
  return times(foldedPrecisely('/', [constant(1), right]) ?? constant(1 / right.value), left);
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
