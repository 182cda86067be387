// Formulas over an item model's slots: the shared parser and evaluator, with a few words for conditions and lists.
import { InputError } from '../../input-error.js';
import { greatestCommonDivisor } from '../answers/exact-form.js';
import { CONSTANTS, evaluateArithmetic, OPERATIONS } from '../expression/arithmetic.js';
import { parseTerm } from '../expression/parse-term.js';
import { roundedText } from '../expression/rounding.js';
import {
  argument,
  argumentsOf,
  call,
  isCall,
  nameOf,
  numberTerm,
  RELATIONS,
  SIGNS,
  subterms,
  type Term,
} from '../expression/terms.js';
import { exactTerm } from '../expression/tidy.js';
import { sameNumber } from '../text/numbers.js';

export type Value =
  /** `term` is the number as it is written, so that a choice of 3/4 stays a fraction. */
  | { kind: 'number'; value: number; term: Term }
  | { kind: 'word'; text: string }
  | { kind: 'list'; values: number[] }
  | { kind: 'formula'; term: Term };
export type Values = Map<string, Value>;

const isWhole = (value: number): boolean => sameNumber(value, Math.round(value));
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const sorted = (values: number[]): number[] => values.toSorted((a, b) => a - b);
const gcd = (a: number, b: number): number =>
  isWhole(a) && isWhole(b) ? greatestCommonDivisor(Math.round(a), Math.round(b)) : Number.NaN;
const middle = (values: number[]): number[] => sorted(values).slice((values.length - 1) >> 1, (values.length >> 1) + 1);

/** A list among the arguments stands for its values. */
const FUNCTIONS = new Map<string, (values: number[]) => number | boolean>(
  Object.entries({
    whole: (values) => values.every(isWhole),
    distinct: (values) => values.every((a, index) => values.slice(0, index).every((b) => !sameNumber(a, b))),
    not: ([value]) => !value,
    or: (values) => values.some(Boolean),
    and: (values) => values.every(Boolean),
    if: ([test, yes = Number.NaN, no = Number.NaN]) => (test ? yes : no),
    gcd: (values) => values.reduce(gcd),
    lcm: (values) => values.reduce((a, b) => Math.abs(a * b) / gcd(a, b)),
    mod: ([a = 0, b = 0]) => a - b * Math.floor(a / b + 1e-9),
    round: ([value = 0, places = 0]) => (Number.isFinite(value) ? Number(roundedText(value, places)) : value),
    floor: ([value = 0]) => Math.floor(value + 1e-9),
    ceil: ([value = 0]) => Math.ceil(value - 1e-9),
    sum,
    count: (values) => values.length,
    mean: (values) => sum(values) / values.length,
    median: (values) => sum(middle(values)) / middle(values).length,
    nth: ([place = 0, ...values]) => values[place - 1] ?? Number.NaN,
    ranked: ([place = 0, ...values]) => sorted(values)[place - 1] ?? Number.NaN,
  } satisfies Record<string, (values: number[]) => number | boolean>),
);

/** Letters before a bracket multiply, except those that name functions. */
export const parseFormula = (text: string): Term => parseTerm(text.replaceAll('−', '-'), ['f', 'g', 'h']);

/** Throws for a name that is not among `names`, or a function that there is not. */
export function checkNames(term: Term, names: readonly string[]): Term {
  for (const part of subterms(term)) {
    if (part.kind === 'name' && !names.includes(part.name) && !CONSTANTS.has(part.name))
      throw new InputError(`there is no slot ${part.name}. It may use ${names.join(', ') || 'only numbers'}.`);
    if (
      part.kind === 'call' &&
      !OPERATIONS.has(part.name) &&
      !FUNCTIONS.has(part.name) &&
      !RELATIONS.includes(part.name)
    )
      throw new InputError(`there is no function ${part.name}. For a product, write ${part.name}*(…).`);
    if (part.kind === 'call' && part.args.length === 0)
      throw new InputError(`${part.name}() needs something to work on.`);
  }
  return term;
}

function spread(term: Term, values: Values): Term {
  if (term.kind !== 'call') return term;
  const args = term.args.flatMap((part) => {
    const value = part.kind === 'name' ? values.get(part.name) : undefined;
    return value?.kind === 'list' ? value.values.map(numberTerm) : spread(part, values);
  });
  return call(term.name, ...args);
}

function compare(relation: Term, work: (term: Term) => number): boolean {
  const left = argument(relation, 0);
  // As in 1 < a < 5.
  const isChain = isCall(left, ...RELATIONS);
  const [a, b] = [work(isChain ? argument(left, 1) : left), work(argument(relation, 1))];
  const sign = sameNumber(a, b) ? 0 : Math.sign(a - b);
  return (!isChain || compare(left, work)) && SIGNS[nameOf(relation)]?.includes(sign) === true;
}

/** A condition is worth 1 or 0. */
export function workOut(formula: Term, values: Values): number {
  const work = (term: Term): number =>
    evaluateArithmetic(term, (name, part) => {
      if (part.kind === 'call')
        return Number(
          RELATIONS.includes(name) ? compare(part, work) : FUNCTIONS.get(name)?.(argumentsOf(part).map(work)),
        );
      const value = values.get(name);
      if (value && value.kind !== 'number')
        throw new InputError(`${name} is a ${value.kind}, where a number is needed.`);
      return value?.value;
    });
  return work(spread(formula, values));
}

/** Less the noise of floating point, as in 0.1 + 0.2. A number whose decimals go on is exact: 1/3, 2√5. */
export function numberValue(value: number): Value & { kind: 'number' } {
  const cleaned = Math.abs(value) < 1e-12 ? 0 : Number(value.toPrecision(13));
  const isShort = !Number.isFinite(value) || String(cleaned).replace(/^[-0.]+|\.|0*(?:e.*)?$/g, '').length <= 11;
  if (isShort) return { kind: 'number', value: cleaned, term: numberTerm(cleaned) };
  return {
    kind: 'number',
    value,
    // The search for an exact form is slow, and most such values are never shown.
    get term() {
      return exactTerm(value);
    },
  };
}
