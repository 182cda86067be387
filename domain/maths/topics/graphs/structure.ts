// What the way a formula is written shows, cheaply enough for the solver's inner loop.

import { contains } from '../../answers/intervals.js';
import { FLOATING, type Numbers } from '../../expression/arithmetic.js';
import { mentions } from '../../expression/terms.js';
import { raise } from '../../solver/analysis/evaluate.js';
import {
  casesOf,
  constant,
  evaluateFormula,
  type Formula,
  isBinary,
  partsOf,
  subformulas,
} from '../../solver/analysis/formula.js';
import { polynomialOf } from '../../solver/analysis/polynomial.js';

/** How far outside its domain a point at an open end counts as lying. */
const OPEN_END = 1e-3;

const varies = (formula: Formula): boolean => mentions(formula, ['x']);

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
  const numbers: Numbers<number> = {
    ...FLOATING,
    operate({ name }, [a = 0, b = 0], { apply }) {
      if (name === 'ln') return Math.log(inDomain(a));
      return name === '^' && Number.isNaN(raise(-1, b)) ? Math.sign(a) * inDomain(a) ** b : apply(a, b);
    },
  };
  const at = (whole: Formula): number =>
    evaluateFormula(whole, numbers, (part) => {
      if (part.name !== 'cases') return x;
      const inner = at(part.args[0]);
      const gaps = part.ranges.map((where) =>
        contains(where, inner) ? 0 : Math.max(OPEN_END, (where.from ?? inner) - inner, inner - (where.to ?? inner)),
      );
      const gap = Math.min(...gaps);
      if (gap > 0) inDomain(-gap);
      return at(casesOf(part)[gaps.indexOf(gap)]?.formula ?? constant(Number.NaN));
    });
  const value = at(formula);
  return { value, slack };
}

/** The h of a|x − h| + k, a(x − h)² + k or a√(x − h) + k, where a slope of zero would not find it or find it poorly. */
export function cornerOf(formula: Formula): number | undefined {
  const [only, other] = partsOf(formula).filter(varies);
  if (!only || other || formula.name === 'cases') return undefined;
  const bends =
    formula.name === 'abs' ||
    (formula.name === '^' && formula.args[1].value > 0 && raise(-1, formula.args[1].value) !== -1);
  if (!bends) return isBinary(formula) && formula.name !== '/' ? cornerOf(only) : undefined;
  const [intercept = 0, slope, higher] = polynomialOf(only) ?? [];
  return slope === undefined || higher !== undefined ? undefined : -intercept / slope;
}

/** Each part at whose zero the curve may run off to infinity, with the numerator that it divides. */
export function guardsOf(formula: Formula): [divisor: Formula, numerator: Formula][] {
  const factors = (part: Formula): Formula[] => {
    if (part.name === '*') return [part.args[0], part.args[1]].flatMap(factors);
    return part.name === '^' && part.args[1].value > 0 ? factors(part.args[0]) : [part].filter(varies);
  };
  return subformulas(formula).flatMap((part) => {
    if (part.name === '/') return factors(part.args[1]).map((factor): [Formula, Formula] => [factor, part.args[0]]);
    const blowsUp = part.name === 'ln' || (part.name === '^' && part.args[1].value < 0);
    return blowsUp ? factors(part.args[0]).map((factor): [Formula, Formula] => [factor, constant(1)]) : [];
  });
}
