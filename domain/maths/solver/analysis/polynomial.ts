import { decline } from '../decline.js';
import { addExactly, type Formula } from './formula.js';

/** Coefficients from the constant up, with no leading zero; the zero polynomial is empty. */
export type Polynomial = number[];

const MAX_DEGREE = 60;

/** The coefficients, if the formula is written as a polynomial. */
export function polynomialOf(formula: Formula): Polynomial | undefined {
  if (formula.name === 'number') return formula.value === 0 ? [] : [formula.value];
  if (formula.name === 'x') return [0, 1];
  if (formula.name === '+' || formula.name === '*') {
    const left = polynomialOf(formula.args[0]);
    const right = left && polynomialOf(formula.args[1]);
    return left && right && (formula.name === '+' ? add(left, right) : multiply(left, right));
  }
  if (formula.name !== '^' || !Number.isInteger(formula.args[1].value) || formula.args[1].value < 0) return undefined;
  const base = formula.args[1].value <= MAX_DEGREE ? polynomialOf(formula.args[0]) : undefined;
  return base && Array<Polynomial>(formula.args[1].value).fill(base).reduce(multiply, [1]);
}

export function add(a: Polynomial, b: Polynomial): Polynomial {
  const sum = (a.length > b.length ? a : b).map((_, index) => addExactly(a[index] ?? 0, b[index] ?? 0));
  while (sum.at(-1) === 0) sum.pop();
  return sum;
}

export function scale(polynomial: Polynomial, factor: number): Polynomial {
  return factor === 0 ? [] : polynomial.map((coefficient) => coefficient * factor);
}

export function multiply(a: Polynomial, b: Polynomial): Polynomial {
  if (a.length + b.length - 2 > MAX_DEGREE) decline(`The analysis stops at polynomials of degree ${MAX_DEGREE}.`);
  const product: Polynomial = [];
  for (const [i, left] of a.entries()) {
    for (const [j, right] of b.entries()) product[i + j] = addExactly(product[i + j] ?? 0, left * right);
  }
  return product;
}

export function differentiate(polynomial: Polynomial): Polynomial {
  return polynomial.slice(1).map((coefficient, index) => coefficient * (index + 1));
}

export function evaluate(polynomial: Polynomial, x: number): number {
  return polynomial.reduceRight((total, coefficient) => total * x + coefficient, 0);
}

/** The value as `value · e^logScale`, which cannot overflow. `size` is what it would be if nothing cancelled. */
export function evaluateScaled(polynomial: Polynomial, x: number): { value: number; size: number; logScale: number } {
  const isFar = Math.abs(x) > 1e4;
  const [coefficients, at] = isFar ? [polynomial.toReversed(), 1 / x] : [polynomial, x];
  const degree = isFar ? polynomial.length - 1 : 0;
  return {
    value: evaluate(coefficients, at) * Math.sign(x) ** degree,
    size: evaluate(coefficients.map(Math.abs), Math.abs(at)),
    logScale: isFar ? degree * Math.log(Math.abs(x)) : 0,
  };
}

/** The polynomial in t that results from putting `origin + step · t` for x. */
export function recentre(polynomial: Polynomial, origin: number, step: number): Polynomial {
  return polynomial.reduceRight<Polynomial>((total, next) => add(multiply(total, [origin, step]), [next]), []);
}
