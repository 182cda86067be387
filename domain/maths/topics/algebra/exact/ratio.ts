// Any term of school algebra as one fraction in lowest terms, with no radical in its denominator.
import Fraction from 'fraction.js';
import { InputError } from '../../../../input-error.js';
import { displayTerm } from '../../../expression/display-term.js';
import { parseFraction } from '../../../expression/precise.js';
import { argument, isCall, type Term } from '../../../expression/terms.js';
import { decline, within } from '../limits.js';
import { isRadical, lettersIn } from '../shapes.js';
import { factored } from './factor.js';
import {
  add,
  basesOf,
  constant,
  dividedBy,
  exactQuotient,
  hasRadical,
  isConstant,
  isSame,
  multiply,
  opposite,
  powerOf,
  raised,
  rationalOf,
  type Sum,
  signOf,
  variable,
} from './sum.js';

export interface Ratio {
  /** It holds single-term denominators too, as fractions and negative powers. */
  top: Sum;
  /** Prime factors. */
  bottom: Sum[];
}

/** The term has no value at all. `key` is how a book answers that. */
export class NoValue extends InputError {
  constructor(
    readonly key: string,
    reason: string,
  ) {
    super(reason);
  }
}

const whole = (top: Sum): Ratio => ({ top, bottom: [] });

function reduced(numerator: Sum, factors: Sum[]): Ratio {
  let top = numerator;
  const bottom = factors.filter((factor) => {
    const quotient = exactQuotient(top, factor);
    top = quotient ?? top;
    return !quotient;
  });
  return { top, bottom };
}

/** What `all` has beyond `some`, counting repeats. */
export function beyond(all: Sum[], some: Sum[]): Sum[] {
  const rest = [...all];
  for (const factor of some) {
    const index = rest.findIndex((other) => isSame(other, factor));
    if (index >= 0) rest.splice(index, 1);
  }
  return rest;
}

export const leastCommon = (lists: Sum[][]): Sum[] => lists.reduce((all, next) => all.concat(beyond(next, all)), []);

function addRatios(a: Ratio, b: Ratio): Ratio {
  const bottom = leastCommon([a.bottom, b.bottom]);
  return reduced(add(...[a, b].map((part) => multiply(part.top, ...beyond(bottom, part.bottom)))), bottom);
}

const multiplyRatios = (a: Ratio, b: Ratio): Ratio => reduced(multiply(a.top, b.top), [...a.bottom, ...b.bottom]);

/** The sum with the other sign on one of its square roots. */
export function conjugate(sum: Sum): Sum {
  const base = basesOf(sum.toReversed().slice(0, 1))
    .concat(basesOf(sum))
    .find((one) => sum.some((part) => powerOf(part, one).d > 1n));
  if (!base || sum.some((part) => powerOf(part, base).d > 2n))
    decline('A denominator with several terms is rationalized only where its radicals are square roots.');
  return sum.flatMap((part) => (powerOf(part, base).d > 1n ? opposite([part]) : part));
}

function inverse({ top, bottom }: Ratio): Ratio {
  if (top.length === 0) throw new NoValue('Undefined', 'Division by zero is undefined.');
  let [above, below] = [multiply(...bottom), top];
  while (below.length > 1 && hasRadical(below)) {
    const partner = conjugate(below);
    [above, below] = [multiply(above, partner), multiply(below, partner)];
  }
  const { unit, factors } = factored(below);
  return reduced(dividedBy(above, unit), factors);
}

function power(base: Ratio, exponent: Fraction, term: Term): Ratio {
  const [only, another] = base.top;
  if (!only && exponent.n === 0n) decline('Books do not agree on 0 to the power 0.');
  if (exponent.s < 0n) return inverse(power(base, exponent.neg(), term));
  if (!only) return base;
  if (!another && base.bottom.length === 0) {
    if (exponent.d % 2n === 1n || only.coefficient.s > 0n) return whole([raised(only, exponent)]);
    if (isConstant(base.top))
      throw new NoValue('Not a real number', 'No real number has an even power that is negative.');
  }
  if (exponent.d > 1n) decline(`Cannot simplify ${displayTerm(term)}: a radicand must be a single positive term.`);
  within(exponent.valueOf(), 'degree', 'The power of a bracket');
  const copies = Array<Ratio>(exponent.valueOf()).fill(base);
  return { top: multiply(...copies.map(({ top }) => top)), bottom: copies.flatMap(({ bottom }) => bottom) };
}

/** Of a power or a radical, whose base is its first argument. */
export function exponentOf(term: Term): Fraction | undefined {
  if (isCall(term, 'sqrt', 'cbrt')) return new Fraction(1, isCall(term, 'sqrt') ? 2 : 3);
  if (!isCall(term, '^', 'nthroot')) return undefined;
  const number = lettersIn(argument(term, 1)).length === 0 ? rationalOf(sumOf(argument(term, 1))) : undefined;
  if (!number || (isRadical(term) && (number.d > 1n || number.lt(2))))
    decline(`In ${displayTerm(term)}, the exponent must be a whole number or a fraction.`);
  return isRadical(term) ? number.inverse() : number;
}

export function ratioOf(term: Term): Ratio {
  if (term.kind === 'number') return whole(constant(parseFraction(term.text)));
  if (term.kind === 'name') return whole(variable(term.name));
  const first = ratioOf(argument(term, 0));
  const exponent = exponentOf(term);
  if (exponent) return power(first, exponent, term);
  const negative = ({ top, bottom }: Ratio): Ratio => ({ top: opposite(top), bottom });
  if (term.name === 'neg') return negative(first);
  if (term.name === 'abs' && isConstant(first.top) && first.bottom.length === 0)
    return signOf(first.top) < 0 ? negative(first) : first;
  if (!['+', '-', '*', '/'].includes(term.name)) decline(`Cannot simplify ${displayTerm(term)}.`);
  const second = ratioOf(argument(term, 1));
  if (term.name === '+' || term.name === '-') return addRatios(first, term.name === '+' ? second : negative(second));
  return multiplyRatios(first, term.name === '*' ? second : inverse(second));
}

export function sumOf(term: Term): Sum {
  const { top, bottom } = ratioOf(term);
  return bottom.length === 0 ? top : decline(`${displayTerm(term)} is not a polynomial.`);
}

/** Undefined where the algebra declines. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
