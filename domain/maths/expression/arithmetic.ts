import { InputError } from '../../input-error.js';
import { printTerm } from './print-term.js';
import type { Term } from './terms.js';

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
  }),
);

/**
 * The value of a plain numeric term; NaN outside a function's domain. `lookup` gives the value of a name, and is also
 * asked about calls that are not arithmetic. Throws InputError where it has none.
 */
export function evaluateArithmetic(term: Term, lookup?: (name: string, term: Term) => number | undefined): number {
  if (term.kind === 'number') return term.value;
  const operation = term.kind === 'call' ? OPERATIONS.get(term.name) : undefined;
  if (term.kind === 'call' && operation) {
    if (term.args.length < operation.least || term.args.length > operation.most) {
      throw new InputError(`${printTerm(term)} has the wrong number of arguments; give ${operation.least}.`);
    }
    return operation.apply(...term.args.map((part) => evaluateArithmetic(part, lookup)));
  }
  const value = (term.kind === 'name' ? CONSTANTS.get(term.name) : undefined) ?? lookup?.(term.name, term);
  if (value === undefined) throw new InputError(`${printTerm(term)} has no value here; write a number.`);
  return value;
}
