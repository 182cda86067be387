// The one evaluator, and its operations in floating point.

import { InputError } from '../../input-error.js';
import { printTerm } from './print-term.js';
import { argument, type Call, isCall, type Numeral, nameOf, namesIn, subterms, type Term } from './terms.js';

interface Operation {
  least: number;
  most: number;
  apply: (...values: number[]) => number;
}

const RADIANS_PER_DEGREE = Math.PI / 180;

const unary = (apply: (value: number) => number): Operation => ({ least: 1, most: 1, apply });
const binary = (apply: (left: number, right: number) => number): Operation => ({ least: 2, most: 2, apply });

/** School maths takes odd roots of negative numbers, as in (-8)^(2/3), where `**` gives NaN. */
function power(base: number, exponent: number): number {
  if (base >= 0 || Number.isInteger(exponent)) return base ** exponent;
  for (const root of [3, 5, 7, 9]) {
    const numerator = Math.round(exponent * root);
    if (Math.abs(exponent * root - numerator) < 1e-12) return (numerator % 2 === 0 ? 1 : -1) * (-base) ** exponent;
  }
  return Number.NaN;
}

export const CONSTANTS: ReadonlyMap<string, number> = new Map([
  ['pi', Math.PI],
  ['e', Math.E],
]);

export const OPERATIONS: ReadonlyMap<string, Operation> = new Map(
  Object.entries({
    '+': binary((left, right) => left + right),
    '-': binary((left, right) => left - right),
    '*': binary((left, right) => left * right),
    '/': binary((left, right) => left / right),
    '^': binary(power),
    neg: unary((value) => -value),
    // It only marks an amount as one of degrees.
    deg: unary((value) => value),
    sqrt: unary(Math.sqrt),
    cbrt: unary(Math.cbrt),
    nthroot: binary((value, degree) => power(value, 1 / degree)),
    abs: unary(Math.abs),
    exp: unary(Math.exp),
    ln: unary(Math.log),
    log: { least: 1, most: 2, apply: (value: number, base = 10) => Math.log(value) / Math.log(base) },
    min: { least: 2, most: 20, apply: Math.min },
    max: { least: 2, most: 20, apply: Math.max },
    sin: unary(Math.sin),
    cos: unary(Math.cos),
    tan: unary(Math.tan),
    sind: unary((degrees) => Math.sin(degrees * RADIANS_PER_DEGREE)),
    cosd: unary((degrees) => Math.cos(degrees * RADIANS_PER_DEGREE)),
    tand: unary((degrees) => Math.tan(degrees * RADIANS_PER_DEGREE)),
    asind: unary((value) => Math.asin(value) / RADIANS_PER_DEGREE),
    acosd: unary((value) => Math.acos(value) / RADIANS_PER_DEGREE),
    atand: unary((value) => Math.atan(value) / RADIANS_PER_DEGREE),
  }),
);

/** A kind of number that terms can be worked out in: floating point, fractions, functions of the solver's variables. */
export interface Numbers<T> {
  of(numeral: Numeral): T;
  constant(name: string, value: number): T;
  operate(term: Call, operands: T[], operation: Operation): T;
}

/** `lookup` gives the value of each name and call that is not arithmetic. */
export function evaluate<T>(term: Term, numbers: Numbers<T>, lookup: (term: Term) => T): T {
  if (term.kind === 'number') return numbers.of(term);
  if (term.kind === 'name') {
    const constant = CONSTANTS.get(term.name);
    return constant === undefined ? lookup(term) : numbers.constant(term.name, constant);
  }
  const operation = OPERATIONS.get(term.name);
  if (!operation) return lookup(term);
  return numbers.operate(
    term,
    term.args.map((part) => evaluate(part, numbers, lookup)),
    operation,
  );
}

export const FLOATING: Numbers<number> = {
  of: ({ value }) => value,
  constant: (_, value) => value,
  operate: (_, operands, { apply }) => apply(...operands),
};

const CHECKED: Numbers<number> = {
  ...FLOATING,
  operate(term, operands, { least, most, apply }) {
    if (operands.length >= least && operands.length <= most) return apply(...operands);
    throw new InputError(`${printTerm(term)} has the wrong number of arguments; give ${least}.`);
  },
};

/**
 * The value of a plain numeric term; NaN outside a function's domain. `lookup` gives the value of a name, and is also
 * asked about calls that are not arithmetic. Throws InputError where it has none.
 */
export function evaluateArithmetic(term: Term, lookup?: (name: string, term: Term) => number | undefined): number {
  return evaluate(term, CHECKED, (part) => {
    const value = lookup?.(nameOf(part), part);
    if (value === undefined) throw new InputError(`${printTerm(part)} has no value here; write a number.`);
    return value;
  });
}

/** NaN where a name or a call has no value. An equation is worth its left side less its right. */
export function compute(term: Term, valueFor?: (name: string) => number | undefined): number {
  return evaluate(term, FLOATING, (part) => {
    if (isCall(part, '=')) return compute(argument(part, 0), valueFor) - compute(argument(part, 1), valueFor);
    return (part.kind === 'name' ? valueFor?.(part.name) : undefined) ?? Number.NaN;
  });
}

export const variablesIn = (term: Term): string[] => [...new Set(namesIn(term))].filter((name) => !CONSTANTS.has(name));

/** Undefined unless the term is all numbers and arithmetic. */
export function constantValue(term: Term): number | undefined {
  const isConstant = subterms(term).every(
    (part) => part.kind === 'number' || (part.kind === 'name' ? CONSTANTS : OPERATIONS).has(part.name),
  );
  return isConstant ? evaluateArithmetic(term) : undefined;
}
