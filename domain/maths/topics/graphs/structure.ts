// What the way a formula is written shows, cheaply enough for the solver's inner loop.
import { contains } from '../../answers/intervals.js';
import { raise } from './analysis/evaluate.js';
import { constant, type Formula, partsOf, subformulas } from './analysis/formula.js';
import { polynomialOf } from './analysis/polynomial.js';

/** How far outside its domain a point at an open end counts as lying. */
const OPEN_END = 1e-3;

const varies = (formula: Formula): boolean => formula.op === 'x' || partsOf(formula).some(varies);

/**
 * The value, continued past the edge of the domain so that a search which starts outside it can find its way in.
 * `slack` is negative out there.
 */
export function relaxedValue(formula: Formula, x: number): { value: number; slack: number } {
  let slack = 1;
  const inDomain = (margin: number): number => {
    slack = Math.min(slack, margin);
    return Math.abs(margin);
  };
  const at = (part: Formula): number => {
    if (part.op === 'number') return part.value;
    if (part.op === 'x') return x;
    if ('left' in part) {
      const [left, right] = [at(part.left), at(part.right)];
      return part.op === '+' ? left + right : part.op === '*' ? left * right : left / right;
    }
    const inner = at(part.inner);
    if (part.op === 'ln') return Math.log(inDomain(inner));
    if (part.op === 'power') {
      const needsPositive = Number.isNaN(raise(-1, part.exponent));
      return needsPositive ? Math.sign(inner) * inDomain(inner) ** part.exponent : raise(inner, part.exponent);
    }
    if (part.op !== 'cases') return Math[part.op](inner);
    const gaps = part.cases.map(({ where }) =>
      contains(where, inner) ? 0 : Math.max(OPEN_END, (where.from ?? inner) - inner, inner - (where.to ?? inner)),
    );
    const gap = Math.min(...gaps);
    if (gap > 0) inDomain(-gap);
    return at(part.cases[gaps.indexOf(gap)]?.formula ?? constant(Number.NaN));
  };
  const value = at(formula);
  return { value, slack };
}

/** The h of a|x − h| + k, a(x − h)² + k or a√(x − h) + k, where a slope of zero would not find it or find it poorly. */
export function cornerOf(formula: Formula): number | undefined {
  const [only, other] = partsOf(formula).filter(varies);
  if (!only || other || formula.op === 'cases') return undefined;
  const bends =
    formula.op === 'abs' || (formula.op === 'power' && formula.exponent > 0 && raise(-1, formula.exponent) !== -1);
  if (!bends) return 'left' in formula && formula.op !== '/' ? cornerOf(only) : undefined;
  const [intercept = 0, slope, higher] = polynomialOf(only) ?? [];
  return slope === undefined || higher !== undefined ? undefined : -intercept / slope;
}

/** Each part at whose zero the curve may run off to infinity, with the numerator that it divides. */
export function guardsOf(formula: Formula): [divisor: Formula, numerator: Formula][] {
  const factors = (part: Formula): Formula[] => {
    if (part.op === '*') return [part.left, part.right].flatMap(factors);
    return part.op === 'power' && part.exponent > 0 ? factors(part.inner) : [part].filter(varies);
  };
  return subformulas(formula).flatMap((part) => {
    if (part.op === '/') return factors(part.right).map((factor): [Formula, Formula] => [factor, part.left]);
    const blowsUp = part.op === 'ln' || (part.op === 'power' && part.exponent < 0);
    return blowsUp ? factors(part.inner).map((factor): [Formula, Formula] => [factor, constant(1)]) : [];
  });
}
