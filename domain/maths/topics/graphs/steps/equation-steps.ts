import { formatNumber } from '../../../answers/format.js';
import { canBeShown } from '../../../answers/safe-digits.js';
import { displayTerm } from '../../../expression/display-term.js';
import type { Term } from '../../../expression/terms.js';
import { call, isCall, nameOf } from '../../../expression/terms.js';
import { compute } from '../../plane/wording/chain/algebra.js';
import { equalsValue } from '../../plane/wording/chain/show-working.js';
import { argsOf, namesIn } from '../../plane/wording/terms.js';
import type { Polynomial } from '../analysis/polynomial.js';
import * as polynomials from '../analysis/polynomial.js';
import { NO_CURVES, numberOf, precisely } from '../plane.js';
import { coefficientsOf, exactTerm, polynomialTerm } from './fitted.js';

/** Solves `left = right` by the school method that fits. `roots` are its solutions, which the solver has found. */
export function equationSteps(left: Term, right: Term, variable: string, roots: number[]): string[] {
  const solutions =
    roots.length === 0 ? 'no real solution' : roots.map((root) => `${variable} ${equalsValue(root)}`).join(' or ');
  const stated = displayTerm(call('=', left, right));
  const polynomial = coefficientsOf(call('-', left, right), variable);
  const [c = 0, b = 0, a = 0] = polynomial ?? [];
  if (polynomial?.length === 2) {
    const collected = `${displayTerm(polynomialTerm([0, Math.abs(b)], variable))} = ${formatNumber(-c * Math.sign(b))}`;
    return [`${[...new Set([stated, collected, solutions])].join(', so ')}.`];
  }
  const isZero = compute(right) === 0;
  const once = namesIn(call('-', left, right)).filter((name) => name === variable).length === 1;
  const undone = once && !isCall(right, 'neg', '+', '-', '*', '/', '^') ? peel(left, compute(right), variable) : [];
  if (undone.length > 0 && !Number.isNaN(compute(right)))
    return [`${[...new Set([stated, ...undone])].join(', so ')}. This gives ${solutions}.`];
  if (
    isZero &&
    isCall(left, '*') &&
    left.args.every((factor) => factor.kind === 'number' || namesIn(factor).includes(variable))
  ) {
    if (left.args.some((factor) => isCall(factor, '+', '-', '*', '^')))
      return [`${stated}. A product is zero when one of its factors is, so ${solutions}.`];
  }
  if (isZero && isCall(left, '/')) {
    return [`${stated}. A fraction is zero where its numerator is zero and its denominator is not, so ${solutions}.`];
  }
  if (!polynomial || polynomial.length < 3 || !polynomial.every(canBeShown))
    return [`Solving ${stated} gives ${solutions}.`];
  const standard = `${displayTerm(polynomialTerm(polynomial, variable))} = 0`;
  const opening = standard === stated ? `${stated}.` : `${stated}, so ${standard}.`;
  const factors = factored(polynomial, variable);
  if (factors) return [opening, `Factoring gives ${factors} = 0, so ${solutions}.`];
  if (polynomial.length > 3) return [opening, `Solving gives ${solutions}.`];
  const product = (...values: number[]): Term => values.map(exactTerm).reduce((all, next) => call('*', all, next));
  const discriminant = numberOf(call('-', product(b, b), product(4, a, c)), precisely(NO_CURVES));
  if (discriminant < 0)
    return [
      opening,
      `The discriminant b² − 4ac = ${formatNumber(discriminant)} is negative, so there is no real solution.`,
    ];
  const formula = `(${formatNumber(-b)} ± √${formatNumber(discriminant)})/${a < 0 ? `(${formatNumber(2 * a)})` : formatNumber(2 * a)}`;
  return [opening, `By the quadratic formula, ${variable} = ${formula}, so ${solutions}.`];
}

/** Undoes the operations round a variable that occurs once, outermost first, as far as that is plain. */
function peel(side: Term, value: number, variable: string): string[] {
  const [a, b] = argsOf(side);
  if (!a) return [];
  const isFirst = namesIn(a).includes(variable);
  const inner = isFirst || !b ? a : b;
  const other = b ? compute(isFirst ? b : a) : Number.NaN;
  if (isCall(side, 'abs') || (isCall(side, '^') && isFirst && other === 2)) {
    const size = isCall(side, 'abs') ? value : Math.sqrt(value);
    return size > 0 && inner.kind !== 'name' ? [`${displayTerm(inner)} = ±${formatNumber(size)}`] : [];
  }
  const next = {
    '+': value - other,
    '-': isFirst ? value + other : other - value,
    '*': value / other,
    '/': isFirst ? value * other : other / value,
    '^': isFirst ? Number.NaN : Math.log(value) / Math.log(other),
    neg: -value,
    sqrt: value >= 0 ? value ** 2 : Number.NaN,
    ln: Math.exp(value),
    exp: Math.log(value),
    log: isFirst ? (b ? other : 10) ** value : Number.NaN,
  }[nameOf(side)];
  if (next === undefined || !Number.isFinite(next) || inner.kind === 'name') return [];
  return [`${displayTerm(inner)} ${equalsValue(next)}`, ...peel(inner, next, variable)];
}

function isRoot(polynomial: Polynomial, x: number): boolean {
  const { value, size } = polynomials.evaluateScaled(polynomial, x);
  return Math.abs(value) <= 1e-13 * size;
}

/** `2(x − 1)(x + 3)`, where every root is a simple fraction. */
export function factored(polynomial: Polynomial, variable: string): string | undefined {
  let rest = polynomial;
  const factors: string[] = [];
  for (let bottom = 1; bottom <= 6; bottom++) {
    for (let size = 0; size <= 200; size++) {
      const top = size % 2 === 0 ? size / 2 : -(size + 1) / 2;
      while (rest.length > 1 && isRoot(rest, top / bottom)) {
        const quotient: number[] = [];
        for (const coefficient of rest.slice(1).reverse())
          quotient.unshift(coefficient + ((quotient[0] ?? 0) * top) / bottom);
        rest = polynomials.scale(quotient, 1 / bottom);
        const factor = displayTerm(polynomialTerm([-top, bottom], variable));
        factors.push(top === 0 ? factor : `(${factor})`);
      }
    }
  }
  if (rest.length !== 1) return undefined;
  const leading = formatNumber(rest[0] ?? 1)
    .replace(/^(−?)1$/, '$1')
    .replace(/^.*\/.*$/, '($&)');
  const powers = [...new Set(factors)].map(
    (factor) => factor + (['', '', '²', '³', '⁴', '⁵', '⁶'][factors.filter((other) => other === factor).length] ?? ''),
  );
  return leading + powers.join('');
}
