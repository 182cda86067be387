// Exact sums of terms such as (3/4)x²√(5y). A radical is a fractional power of a prime or of a letter, so a sum has one
// form only, and like radicals are like terms. A letter under an even root is taken to be positive.

import Fraction from 'fraction.js';
import { primesOf } from '../../../expression/primes.js';
import { decline, MOST, within } from '../limits.js';

export interface Monomial {
  coefficient: Fraction;
  /** By letter or prime. None is zero, and a prime's is between 0 and 1. */
  powers: Record<string, Fraction>;
}

/** Unlike terms, highest degree first. Zero has none. */
export type Sum = Monomial[];

const NONE = new Fraction(0);
const LARGEST = 10n ** BigInt(MOST.workingDigits);

export const isPrimeBase = (base: string): boolean => /^\d/.test(base);
export const powerOf = ({ powers }: Monomial, base: string): Fraction => powers[base] ?? NONE;

export function monomial(number: Fraction | number | bigint, given: Record<string, Fraction> = {}): Monomial {
  let coefficient = new Fraction(number);
  const powers: Monomial['powers'] = {};
  for (const [base, exponent] of Object.entries(given)) {
    const whole = isPrimeBase(base) ? exponent.floor() : NONE;
    if (whole.n !== 0n) coefficient = coefficient.mul(new Fraction(BigInt(base)).pow(whole));
    if (!exponent.equals(whole)) powers[base] = exponent.sub(whole);
  }
  if (coefficient.n > LARGEST || coefficient.d > LARGEST)
    decline(`A number on the way has more than ${MOST.workingDigits} digits; use smaller ones.`);
  return { coefficient, powers };
}

export const constant = (number: Fraction | number | bigint): Sum => gathered([monomial(number)]);
export const variable = (letter: string, exponent = 1): Sum => [monomial(1, { [letter]: new Fraction(exponent) })];

export function basesOf(sum: Sum): string[] {
  const bases = [...new Set(sum.flatMap(({ powers }) => Object.keys(powers)))];
  const rank = (base: string): string => (base === 'pi' ? '' : base.toLowerCase() + base);
  return bases.sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
}

export const lettersOfSum = (sum: Sum): string[] => basesOf(sum).filter((base) => !isPrimeBase(base));
export const isConstant = (sum: Sum): boolean => lettersOfSum(sum).every((letter) => letter === 'pi');
export const hasRadical = (sum: Sum): boolean =>
  sum.some(({ powers }) => Object.values(powers).some(({ d }) => d > 1n));
export const isPolynomial = (sum: Sum): boolean =>
  sum.every(({ powers }) => Object.values(powers).every(({ s, d }) => s > 0n && d === 1n));

export function rationalOf(sum: Sum): Fraction | undefined {
  return basesOf(sum).length === 0 ? (sum[0]?.coefficient ?? NONE) : undefined;
}

export const totalDegree = ({ powers }: Monomial): number =>
  Object.entries(powers).reduce((total, [base, exponent]) => total + (isPrimeBase(base) ? 0 : exponent.valueOf()), 0);

export const degreeIn = (sum: Sum, letter: string): number =>
  Math.max(0, ...sum.map((part) => powerOf(part, letter).valueOf()));

export const kindOf = ({ powers }: Monomial): string =>
  Object.entries(powers)
    .map(([base, { s, n, d }]) => `${base}^${s * n}/${d}`)
    .sort()
    .join();

/** Of the monomial's radicals and π, without its coefficient or letters. */
const sizeOfSurds = ({ powers }: Monomial): number =>
  Object.entries(powers).reduce(
    (size, [base, exponent]) => size * (base === 'pi' ? Math.PI : Number(base) || 1) ** exponent.valueOf(),
    1,
  );

export const signOf = (sum: Sum): number =>
  Math.sign(sum.reduce((total, part) => total + part.coefficient.valueOf() * sizeOfSurds(part), 0));

export function gathered(parts: Monomial[]): Sum {
  const byKind = new Map<string, Monomial>();
  for (const part of parts) {
    const kind = kindOf(part);
    const like = byKind.get(kind);
    byKind.set(kind, like ? { ...like, coefficient: like.coefficient.add(part.coefficient) } : part);
  }
  const sum = [...byKind.values()].filter(({ coefficient }) => coefficient.n !== 0n);
  if (sum.length < 2) return sum;
  within(sum.length, 'terms', 'The number of terms');
  const letters = lettersOfSum(sum);
  const byLetter = (a: Monomial, b: Monomial): number =>
    letters.reduce((order, letter) => order || powerOf(b, letter).compare(powerOf(a, letter)), 0);
  return sum.sort((a, b) => totalDegree(b) - totalDegree(a) || byLetter(a, b) || sizeOfSurds(a) - sizeOfSurds(b));
}

export function product(a: Monomial, b: Monomial): Monomial {
  const powers = { ...a.powers };
  for (const [base, exponent] of Object.entries(b.powers)) powers[base] = exponent.add(powers[base] ?? NONE);
  return monomial(a.coefficient.mul(b.coefficient), powers);
}

export const add = (...sums: Sum[]): Sum => gathered(sums.flat());
export const scaled = (sum: Sum, by: Fraction | number): Sum => multiply(sum, constant(by));
export const opposite = (sum: Sum): Sum => sum.map((part) => ({ ...part, coefficient: part.coefficient.neg() }));
export const subtract = (a: Sum, b: Sum): Sum => add(a, opposite(b));
export const multiply = (...sums: Sum[]): Sum =>
  sums.length === 0
    ? constant(1)
    : sums.reduce((a, b) => gathered(a.flatMap((left) => b.map((right) => product(left, right)))));

export const isSame = (a: Sum, b: Sum): boolean =>
  a.length === b.length &&
  a.every((part, i) => b[i]?.coefficient.equals(part.coefficient) && kindOf(b[i]) === kindOf(part));

function primesUnderRadical(whole: bigint): number[] {
  within(String(whole).length, 'digits', 'The number of digits under a radical');
  return primesOf(Number(whole));
}

/** An even root needs a positive coefficient. */
export function raised({ coefficient, powers }: Monomial, to: Fraction | number): Monomial {
  const exponent = new Fraction(to);
  within(Math.max(Number(exponent.n), Number(exponent.d)), 'exponent', 'An exponent');
  const all = Object.fromEntries(Object.entries(powers).map(([base, power]) => [base, power.mul(exponent)]));
  if (exponent.d === 1n) return monomial(coefficient.pow(exponent), all);
  for (const prime of primesUnderRadical(coefficient.n)) all[prime] = exponent.add(all[prime] ?? NONE);
  for (const prime of primesUnderRadical(coefficient.d)) all[prime] = exponent.neg().add(all[prime] ?? NONE);
  return monomial(exponent.n % 2n === 1n ? coefficient.s : 1, all);
}

export const dividedBy = (sum: Sum, by: Monomial): Sum => multiply(sum, [raised(by, -1)]);

/** The sum as a polynomial in one letter: what multiplies its power of this degree. */
export function coefficientOf(sum: Sum, letter: string, degree: number): Sum {
  return multiply(
    sum.filter((part) => powerOf(part, letter).equals(degree)),
    variable(letter, -degree),
  );
}

/** The greatest common factor, which is positive and free of radicals. It has the denominators, too. */
export function commonFactor(sum: Sum): Monomial {
  const least = (letter: string): Fraction =>
    sum.map((part) => powerOf(part, letter).floor()).reduce((a, b) => (a.lt(b) ? a : b));
  return monomial(
    sum.length === 0 ? 1 : sum.reduce((common, { coefficient }) => common.gcd(coefficient), NONE),
    Object.fromEntries(lettersOfSum(sum).map((letter) => [letter, least(letter)])),
  );
}

/** The least multiplier that leaves no fraction in the sum. */
export function denominatorOf(sum: Sum): Monomial {
  const { coefficient, powers } = commonFactor(sum);
  const below = Object.entries(powers).flatMap(([base, exponent]) => (exponent.s < 0n ? [[base, exponent.neg()]] : []));
  return monomial(coefficient.d, Object.fromEntries(below));
}

/** Long division, of sums with no letter in a denominator. `stages` has what is left after each term of the quotient. */
export function longDivision(dividend: Sum, divisor: Sum): { quotient: Sum; remainder: Sum; stages: Sum[] } {
  const [quotient, stages]: [Sum, Sum[]] = [[], []];
  let remainder = dividend;
  for (;;) {
    const next = remainder[0] && divisor[0] && product(remainder[0], raised(divisor[0], -1));
    if (!next || Object.values(next.powers).some(({ s }) => s < 0n)) return { quotient, remainder, stages };
    within(quotient.push(next), 'terms', 'The number of terms');
    remainder = subtract(remainder, multiply(divisor, [next]));
    stages.push(remainder);
  }
}

export function exactQuotient(dividend: Sum, divisor: Sum): Sum | undefined {
  const below = denominatorOf(dividend);
  const { quotient, remainder } = longDivision(multiply(dividend, [below]), divisor);
  return remainder.length === 0 ? dividedBy(quotient, below) : undefined;
}
