// A function of x, as a term with numbers in place of its parameters and as few kinds of operation as possible.

import type { Interval } from '../../answers/answer.js';
import { contains } from '../../answers/intervals.js';
import { evaluate, type Numbers } from '../../expression/arithmetic.js';
import { operate } from '../../expression/operations.js';
import { nearestNumber, type Precise, preciseOf } from '../../expression/precise.js';
import { type Numeral, replaced, subterms } from '../../expression/terms.js';

/** The formulas that a key is read from have `precise` numbers. The search for parameters does without. */
class Constant implements Numeral {
  readonly kind = 'number';
  /** So that `name` alone tells any two kinds of formula apart. */
  readonly name = 'number';

  constructor(
    readonly value: number,
    readonly precise?: Precise,
  ) {}

  get text(): string {
    return String(this.value);
  }
}

interface Applied<Name, Args> {
  kind: 'call';
  name: Name;
  args: Args;
}
type Binary = Applied<'+' | '*' | '/', [Formula, Formula]>;
type Unary = Applied<'exp' | 'ln' | 'abs' | 'sin' | 'cos', [Formula]>;
type Power = Applied<'^', [Formula, Constant]>;
/** Of the later arguments, the first whose range holds the first argument's value; undefined where none does. */
type Cases = Applied<'cases', [Formula, ...Formula[]]> & { ranges: Interval[] };

export type Formula = Constant | { kind: 'name'; name: 'x' } | Binary | Unary | Power | Cases;

interface Case {
  where: Interval;
  formula: Formula;
}

export const X: Formula = { kind: 'name', name: 'x' };

export const isBinary = (formula: Formula): formula is Binary =>
  formula.name === '+' || formula.name === '*' || formula.name === '/';

const joined = (name: Binary['name'], ...args: Binary['args']): Formula => ({ kind: 'call', name, args });

export const applied = (name: Unary['name'], inner: Formula): Formula => ({ kind: 'call', name, args: [inner] });

export function piecewise(inner: Formula, cases: Case[]): Formula {
  const [formulas, ranges] = [cases.map(({ formula }) => formula), cases.map(({ where }) => where)];
  return { kind: 'call', name: 'cases', args: [inner, ...formulas], ranges };
}

export const casesOf = ({ args, ranges }: Cases): Case[] =>
  ranges.map((where, index) => ({ where, formula: args[index + 1] ?? X }));

export const caseAt = (formula: Cases, value: number): Formula | undefined =>
  casesOf(formula).find(({ where }) => contains(where, value))?.formula;

/** The pieces of a formula that is given for ranges of x itself. */
export const piecesOf = (formula: Formula): Case[] =>
  formula.name === 'cases' && formula.args[0].name === 'x' ? casesOf(formula) : [];

/** As `evaluate`, which cannot know that every part of a formula is one too. */
export const evaluateFormula = evaluate as <T>(
  formula: Formula,
  numbers: Numbers<T>,
  lookup: (part: Formula) => T,
) => T;

/** Numbers that agree to this share of their size are the same number, computed in two ways. */
export const NOISE = 1e-12;

export function addExactly(a: number, b: number): number {
  return Number.isFinite(a + b) && Math.abs(a + b) <= NOISE * Math.abs(a) ? 0 : a + b;
}

export function constant(value: number): Formula {
  return new Constant(value);
}

export function preciseConstant(precise: Precise): Formula {
  return new Constant(nearestNumber(precise), precise);
}

export function preciseConstantOf({ value, precise }: Numeral): Precise | undefined {
  return precise ?? (Number.isFinite(value) ? preciseOf(value) : undefined);
}

/** An operation of the language on constants, where one of them is precise and the result is defined. */
export function foldedPrecisely(name: string, operands: Formula[]): Formula | undefined {
  if (!operands.some((part) => part.name === 'number' && part.precise)) return undefined;
  const numbers = operands.map((part) => (part.name === 'number' ? preciseConstantOf(part) : undefined));
  const result = numbers.every((number) => number !== undefined) ? operate(name, numbers) : undefined;
  return result && preciseConstant(result);
}

export function plus(left: Formula, right: Formula): Formula {
  if (left.name === 'number' && right.name === 'number')
    return foldedPrecisely('+', [left, right]) ?? constant(addExactly(left.value, right.value));
  return joined('+', left, right);
}

export function times(left: Formula, right: Formula): Formula {
  if (left.name !== 'number' || right.name !== 'number') return joined('*', left, right);
  return foldedPrecisely('*', [left, right]) ?? constant(left.value * right.value);
}

export function over(left: Formula, right: Formula): Formula {
  if (right.name !== 'number' || right.value === 0) return joined('/', left, right);
  return times(foldedPrecisely('/', [constant(1), right]) ?? constant(1 / right.value), left);
}

export function minus(left: Formula, right: Formula): Formula {
  return plus(left, times(constant(-1), right));
}

export function power(inner: Formula, exponent: number): Formula {
  return { kind: 'call', name: '^', args: [inner, new Constant(exponent)] };
}

export function restricted(formula: Formula, intervals: Interval[]): Formula {
  return piecewise(
    X,
    intervals.map((where) => ({ where, formula })),
  );
}

export const partsOf = (formula: Formula): Formula[] => (formula.kind === 'call' ? formula.args : []);

export const subformulas = (formula: Formula): Formula[] => subterms(formula) as Formula[];

/** `outer(inner(x))` */
export const compose = (outer: Formula, inner: Formula): Formula => replaced(outer, { x: inner }) as Formula;

export function derivative(formula: Formula): Formula {
  switch (formula.name) {
    case 'number':
      return constant(0);
    case 'x':
      return constant(1);
    case '+':
      return sum(derivative(formula.args[0]), derivative(formula.args[1]));
    case '*':
      return sum(
        product(derivative(formula.args[0]), formula.args[1]),
        product(formula.args[0], derivative(formula.args[1])),
      );
    case '/': {
      const [left, right] = formula.args;
      const top = sum(product(derivative(left), right), product(constant(-1), product(left, derivative(right))));
      return over(top, power(right, 2));
    }
    case 'cases':
      return piecewise(
        formula.args[0],
        casesOf(formula).map((part) => ({ ...part, formula: derivative(part.formula) })),
      );
    default:
      return product(outerDerivative(formula), derivative(formula.args[0]));
  }
}

function outerDerivative(formula: Unary | Power): Formula {
  const [inner] = formula.args;
  switch (formula.name) {
    case '^':
      return formula.args[1].value === 1
        ? constant(1)
        : product(constant(formula.args[1].value), power(inner, formula.args[1].value - 1));
    case 'exp':
      return formula;
    case 'ln':
      return over(constant(1), inner);
    case 'abs':
      return over(inner, formula);
    case 'sin':
      return applied('cos', inner);
    case 'cos':
      return times(constant(-1), applied('sin', inner));
  }
}

const is = (formula: Formula, value: number): boolean => formula.name === 'number' && formula.value === value;
const sum = (a: Formula, b: Formula): Formula => (is(a, 0) ? b : is(b, 0) ? a : plus(a, b));

function product(a: Formula, b: Formula): Formula {
  if (is(a, 0) || is(b, 0)) return constant(0);
  return is(a, 1) ? b : is(b, 1) ? a : times(a, b);
}
