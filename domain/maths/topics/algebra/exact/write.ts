// Exact results as terms, in the forms that books print.
import Fraction from 'fraction.js';
import { fractionText } from '../../../expression/rounding.js';
import { call, isCall, nameTerm, type Term } from '../../../expression/terms.js';
import { has, isRadical, lettersIn, over, plus, radical, raisedTo, times } from '../shapes.js';
import { type Factored, factored } from './factor.js';
import { attempt, exponentOf, type Ratio, ratioOf } from './ratio.js';
import {
  basesOf,
  denominatorOf,
  hasRadical,
  isConstant,
  isPrimeBase,
  isSame,
  type Monomial,
  multiply,
  powerOf,
  type Sum,
} from './sum.js';

/** An answer is written as its problem is. */
export interface Style {
  decimals?: boolean;
  /** x^(1/2), not √x. */
  exponents?: boolean;
  /** (x + 3)/4, not (1/4)x + 3/4. */
  oneFraction?: boolean;
  /** (c − b)/a, not −(b − c)/a. */
  formula?: boolean;
}

export function styleOf(terms: Term[]): Style {
  const any = (test: (part: Term) => boolean): boolean => terms.some((term) => has(term, test));
  return {
    decimals: any((part) => part.kind === 'number' && part.text.includes('.')),
    exponents: !any(isRadical) && any((part) => isCall(part, '^') && (attempt(() => exponentOf(part))?.d ?? 1n) > 1n),
    oneFraction: any((part) => isCall(part, '/') && lettersIn(part).length > 0),
  };
}

const numeral = (text: string | bigint): Term => ({ kind: 'number', value: Number(text), text: String(text) });

export const fractionTerm = (value: Fraction, style: Style = {}): Term =>
  monomialTerm({ coefficient: value, powers: {} }, style);

function powerTerm(base: string, exponent: Fraction): Term {
  return exponent.equals(1) ? nameTerm(base) : call('^', nameTerm(base), fractionTerm(exponent));
}

/** One radical for all the fractional powers. */
function surd(powers: [string, Fraction][]): Term[] {
  if (powers.length === 0) return [];
  const index = powers.reduce((all, [, { d }]) => all.lcm(d), new Fraction(1));
  const number = powers.reduce(
    (all, [base, power]) => (isPrimeBase(base) ? all * BigInt(base) ** power.mul(index).n : all),
    1n,
  );
  const letters = powers.flatMap(([base, power]) => (isPrimeBase(base) ? [] : powerTerm(base, power.mul(index))));
  return [radical(times([numeral(number), ...letters]), index.valueOf())];
}

export function monomialTerm(part: Monomial, style: Style = {}): Term {
  const [above, below, inside]: [Term[], Term[], [string, Fraction][]] = [[], [], []];
  for (const base of basesOf([part])) {
    const exponent = powerOf(part, base);
    const outside = style.exponents && !isPrimeBase(base) ? exponent : exponent.floor();
    if (outside.n !== 0n) (outside.s < 0n ? below : above).push(powerTerm(base, outside.abs()));
    if (!outside.equals(exponent)) inside.push([base, exponent.sub(outside)]);
  }
  const { s, n, d } = part.coefficient;
  const decimal = style.decimals && d > 1n ? fractionText(part.coefficient.abs()) : '';
  const [top, bottom] = decimal.includes('.') ? [numeral(decimal), numeral(1n)] : [numeral(n), numeral(d)];
  const size =
    above.length > 0 && below.length + inside.length === 0 && style.oneFraction === false
      ? times([over(top, bottom), ...above])
      : over(times([top, ...above, ...surd(inside)]), times([bottom, ...below]));
  return s < 0n && n > 0n ? call('neg', size) : size;
}

/** The terms as they stand, in their order. */
export const termsInOrder = (parts: Monomial[], style: Style = {}): Term =>
  plus(parts.map((part) => monomialTerm(part, style)));

export function sumTerm(sum: Sum, style: Style = {}): Term {
  const first = style.formula ? sum.find(({ coefficient }) => coefficient.s > 0n) : undefined;
  return termsInOrder(first ? [first, ...sum.filter((part) => part !== first)] : sum, style);
}

/** Each factor once, with its power. */
export function factorTerms(factors: Sum[], style: Style = {}): Term[] {
  return factors.flatMap((factor, index) => {
    const isLike = (other: Sum): boolean => isSame(other, factor);
    return factors.findIndex(isLike) < index ? [] : raisedTo(sumTerm(factor, style), factors.filter(isLike).length);
  });
}

export function factoredTerm({ unit, factors }: Factored, style: Style = {}): Term {
  return times([monomialTerm(unit, style), ...factorTerms(factors, style)]);
}

/** Factored where it can be. */
export function inFactors(sum: Sum, style: Style = {}): Term {
  const found = attempt(() => factored(sum));
  return found ? factoredTerm(found, style) : sumTerm(sum, style);
}

export function ratioTerm({ top, bottom }: Ratio, style: Style = {}): Term {
  const below = denominatorOf(top);
  const isByNumber = bottom.length === 0 && isConstant([below]);
  const staysApart = isByNumber ? style.decimals || !(style.oneFraction || hasRadical(top)) : style.exponents;
  if (bottom.length === 0 && (top.length < 2 || staysApart)) return sumTerm(top, style);
  const above = multiply(top, [below]);
  return over(
    isByNumber || style.formula ? sumTerm(above, style) : inFactors(above, style),
    factoredTerm({ unit: below, factors: bottom }),
  );
}

export const simplest = (term: Term, style: Style = {}): Term => ratioTerm(ratioOf(term), style);
