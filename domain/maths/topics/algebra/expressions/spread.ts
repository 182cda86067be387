// The parts of a term as they are written, before anything is combined or cancelled.
import { argument, call, isCall, numberTerm, type Term } from '../../../expression/terms.js';
import { type Factored, factored } from '../exact/factor.js';
import { beyond, leastCommon, sumOf } from '../exact/ratio.js';
import { lettersOfSum, type Monomial, monomial, multiply, opposite, powerOf, product, raised } from '../exact/sum.js';
import { factorTerms, monomialTerm, type Style, simplest } from '../exact/write.js';
import { within } from '../limits.js';
import { has, isSum, lettersIn, sides, summands, times } from '../shapes.js';

/** Multiplied out, with like terms still apart. */
export function spread(term: Term): Monomial[] {
  if (isSum(term)) return summands(term).flatMap(spread);
  if (isCall(term, 'neg')) return opposite(spread(argument(term, 0)));
  if (!isCall(term, '*')) return sumOf(term);
  const [left = [], right = []] = sides(term).map((part) => (isSum(part) ? spread(part) : sumOf(part)));
  within(left.length * right.length, 'terms', 'The number of terms');
  return left.flatMap((a) => right.map((b) => product(a, b)));
}

export const hasBrackets = (term: Term): boolean => summands(term).some((part) => has(part, isSum));

export const dividesByLetter = (term: Term): boolean =>
  has(term, (part) => {
    const isBelow = isCall(part, '^') && isCall(argument(part, 1), 'neg');
    return (isBelow || isCall(part, '/')) && lettersIn(argument(part, isBelow ? 0 : 1)).length > 0;
  });

interface FractionParts {
  above: Term[];
  below: Term[];
}

export function fractionParts(term: Term): FractionParts {
  if (!isCall(term, 'neg', '*', '/')) return { above: [term], below: [] };
  const first = fractionParts(argument(term, 0));
  if (term.name === 'neg') return { ...first, above: [numberTerm(-1), ...first.above] };
  const second = fractionParts(argument(term, 1));
  const [above, below] = term.name === '*' ? [second.above, second.below] : [second.below, second.above];
  return { above: [...first.above, ...above], below: [...first.below, ...below] };
}

/** With no fraction inside its parts. */
export function plainParts(term: Term): FractionParts {
  const parts = fractionParts(term);
  return [...parts.above, ...parts.below].some(dividesByLetter) ? fractionParts(simplest(term)) : parts;
}

export const factorsOf = (terms: Term[]): Factored => factored(multiply(...terms.map(sumOf)));

export function leastCommonMultiple(all: Factored[]): Factored {
  const units = all.map(({ unit }) => unit);
  const highest = (letter: string) => units.map((unit) => powerOf(unit, letter)).reduce((a, b) => (a.gt(b) ? a : b));
  const powers = Object.fromEntries(lettersOfSum(units).map((letter) => [letter, highest(letter)]));
  const number = units.reduce((common, { coefficient }) => common.lcm(coefficient.n), monomial(1).coefficient);
  return { unit: monomial(number, powers), factors: leastCommon(all.map(({ factors }) => factors)) };
}

/** The fraction times a multiple of its denominator, with its brackets still closed. */
export function cleared({ above, below }: FractionParts, multiple: Factored, style: Style): Term {
  const own = factorsOf(below);
  const brackets = above.filter((part) => has(part, isSum));
  const singles = above.filter((part) => !brackets.includes(part)).map(sumOf);
  const [single] = multiply([multiple.unit], [raised(own.unit, -1)], ...singles);
  if (!single) return numberTerm(0);
  const size = monomialTerm({ ...single, coefficient: single.coefficient.abs() }, style);
  const whole = times([size, ...brackets, ...factorTerms(beyond(multiple.factors, own.factors))]);
  return single.coefficient.s < 0n ? call('neg', whole) : whole;
}
