// Complete factoring over the whole numbers. Where it cannot prove that a factor is prime, it declines.
import Fraction from 'fraction.js';
import { decline, within } from '../limits.js';
import { realFactors } from './complex-roots.js';
import {
  add,
  coefficientOf,
  commonFactor,
  degreeIn,
  dividedBy,
  exactQuotient,
  gathered,
  hasRadical,
  isSame,
  lettersOfSum,
  longDivision,
  type Monomial,
  monomial,
  multiply,
  powerOf,
  product,
  raised,
  type Sum,
  scaled,
  subtract,
  totalDegree,
} from './sum.js';

export interface Factored {
  unit: Monomial;
  /** Prime, with whole coefficients and a positive first term. A repeated one is listed each time. */
  factors: Sum[];
}

/** The common factor, with the sign of the first term, and what is left. */
export function primitive(sum: Sum): { unit: Monomial; rest: Sum } {
  const unit = product(commonFactor(sum), monomial(sum[0]?.coefficient.s ?? 1));
  return { unit, rest: dividedBy(sum, unit) };
}

export function factored(sum: Sum): Factored {
  if (sum.length < 2) return { unit: sum[0] ?? monomial(0), factors: [] };
  if (hasRadical(sum)) decline('Only polynomials are factored.');
  const { unit, rest } = primitive(sum);
  const rank = (factor: Sum): number[] => [
    totalDegree(factor[0] ?? unit),
    factor.length,
    (lettersOfSum(factor)[0] ?? '').charCodeAt(0),
    ...factor.map(({ coefficient }) => coefficient.valueOf()),
  ];
  const order = (a: Sum, b: Sum): number => rank(a).reduce((first, value, i) => first || value - (rank(b)[i] ?? 0), 0);
  return { unit, factors: primes(rest).sort(order) };
}

function primes(sum: Sum): Sum[] {
  if (sum.length < 2) return [];
  if (sum.every((part) => totalDegree(part) <= 1)) return [sum];
  const factor = properFactor(sum);
  const rest = factor && exactQuotient(sum, factor);
  return factor && rest ? [factor, rest].flatMap((part) => primes(primitive(part).rest)) : [sum];
}

function properFactor(sum: Sum): Sum | undefined {
  const line = alongLine(sum);
  if (line) {
    const factor = factorInOneLetter(line.inT);
    const back = factor?.map((part) => product(monomial(part.coefficient), raised(line.t, powerOf(part, 't'))));
    return back && primitive(gathered(back)).rest;
  }
  const letters = lettersOfSum(sum);
  const divides = (factor: Sum): boolean => exactQuotient(sum, factor) !== undefined;
  for (const letter of letters) {
    // A factor that lacks this letter divides what multiplies each of its powers.
    const factor = factored(coefficientOf(sum, letter, degreeIn(sum, letter))).factors.find(divides);
    if (factor) return factor;
  }
  if (letters.some((letter) => degreeIn(sum, letter) === 1)) return undefined;
  const letter = letters.find((candidate) => degreeIn(sum, candidate) === 2);
  if (!letter) decline('It cannot be sure of the factors of this polynomial in several letters.');
  const [c = [], b = [], a = []] = [0, 1, 2].map((degree) => coefficientOf(sum, letter, degree));
  const root = squareRoot(subtract(multiply(b, b), scaled(multiply(a, c), 4)));
  return root && factored(add(derivative(sum, letter), root)).factors.find(divides);
}

export function squareRoot(sum: Sum): Sum | undefined {
  if (sum.length === 0) return [];
  const { unit, factors } = factored(sum);
  if (unit.coefficient.s < 0n) return undefined;
  const half: Sum[] = [];
  for (let first = factors.shift(); first; first = factors.shift()) {
    const twin = factors.findIndex((factor) => isSame(factor, first));
    if (twin < 0) return undefined;
    half.push(...factors.splice(twin, 1));
  }
  const root = multiply([raised(unit, 0.5)], ...half);
  return hasRadical(root) ? undefined : root;
}

/** 9x²y² − 4 and a⁴ − b⁴ are polynomials in one thing, t = xy or t = a/b, and so are all their factors. */
function alongLine(sum: Sum): { t: Monomial; inT: Sum } | undefined {
  const steps = dividedBy(sum, { ...(sum.at(-1) ?? monomial(1)), coefficient: new Fraction(1) });
  const powers = steps[0]?.powers ?? {};
  const [letter = '', ...others] = Object.keys(powers);
  const degree = Object.values(powers).reduce((common, exponent) => common.gcd(exponent), new Fraction(0));
  const t = raised(monomial(1, powers), degree.inverse());
  const inT = steps.map((part) => monomial(part.coefficient, { t: powerOf(part, letter).div(powerOf(t, letter)) }));
  const isOnLine = (part: Monomial, i: number): boolean =>
    [...others, ...Object.keys(part.powers)].every((other) =>
      powerOf(part, other).equals(powerOf(t, other).mul(powerOf(inT[i] ?? part, 't'))),
    );
  return steps.every(isOnLine) ? { t, inT: gathered(inT) } : undefined;
}

const derivative = (sum: Sum, letter: string): Sum =>
  gathered(sum.map((part) => product(part, monomial(powerOf(part, letter), { [letter]: new Fraction(-1) }))));

export const coefficientsOf = (sum: Sum, letter: string): Fraction[] =>
  Array.from(
    { length: degreeIn(sum, letter) + 1 },
    (_, degree) => coefficientOf(sum, letter, degree)[0]?.coefficient ?? new Fraction(0),
  ).reverse();

const fromCoefficients = (coefficients: (Fraction | number)[]): Sum =>
  gathered(coefficients.toReversed().map((coefficient, degree) => monomial(coefficient, { t: new Fraction(degree) })));

function factorInOneLetter(sum: Sum): Sum | undefined {
  const degree = degreeIn(sum, 't');
  within(degree, 'degree', 'The degree');
  if (degree < 2) return undefined;
  const coefficients = coefficientsOf(sum, 't');
  const [a, b, c] = coefficients;
  if (degree === 2 && a && b && c) {
    const square = b.mul(b).sub(a.mul(c).mul(4));
    within(String(square.n).length / 2.5, 'digits', 'The number of digits');
    const root = square.s < 0n ? undefined : new Fraction(BigInt(Math.round(Math.sqrt(square.valueOf()))));
    return root?.mul(root).equals(square) ? fromCoefficients([a.mul(2), b.add(root)]) : undefined;
  }
  let [repeated, rest] = [sum, derivative(sum, 't')];
  while (rest.length > 0) {
    const { remainder } = longDivision(repeated, rest);
    [repeated, rest] = [rest, scaled(remainder, commonFactor(remainder).coefficient.inverse())];
  }
  if (degreeIn(repeated, 't') > 0) return repeated;

  // Every factor is the product of some of the real ones.
  const products = [[Math.abs(a?.valueOf() ?? 1)]];
  for (const real of realFactors(coefficients.map((coefficient) => coefficient.valueOf()))) {
    for (const known of products.filter(({ length }) => length + real.length - 2 <= degree / 2)) {
      const next = [...known, ...real.slice(1)].map((_, i) =>
        real.reduce((all, r, j) => all + r * (known[i - j] ?? 0), 0),
      );
      const isWhole = next.every((value) => Math.abs(value - Math.round(value)) < 0.2);
      const factor = isWhole ? fromCoefficients(next.map(Math.round)) : undefined;
      if (factor && exactQuotient(sum, factor)) return factor;
      products.push(next);
    }
  }
  return undefined;
}
