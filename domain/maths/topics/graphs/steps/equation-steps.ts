import { canBeShown } from '../../../answers/safe-digits.js';
import { compute } from '../../../expression/arithmetic.js';
import {
  argumentsOf,
  call,
  isCall,
  nameOf,
  namesIn,
  nameTerm,
  numberTerm,
  type Term,
} from '../../../expression/terms.js';
import { exactTerm, polynomialTerm, tidied } from '../../../expression/tidy.js';
import { coefficientsOf } from '../../../solver/analysis/from-term.js';
import type { Polynomial } from '../../../solver/analysis/polynomial.js';
import * as polynomials from '../../../solver/analysis/polynomial.js';
import type { Step } from '../../../steps/step.js';
import { deducing, equating, equation, formula } from '../../../steps/write.js';
import { NO_CURVES, numberOf, precisely } from '../curves.js';

/** Solves `left = right` by the school method that fits. `roots` are its solutions, which the solver has found. */
export function equationSteps(opening: string, left: Term, right: Term, variable: string, roots: number[]): Step[] {
  const solutions = call('either', ...roots.map((root) => equation(nameTerm(variable), root)));
  const ending = (rule: string, ...from: Term[]): Step =>
    roots.length > 0 ? deducing(rule, ...from, solutions) : { rule: 'This has no real solution' };
  const stated = call('=', left, right);
  const polynomial = coefficientsOf(call('-', left, right), variable);
  const [c = 0, b = 0, a = 0] = polynomial ?? [];
  if (polynomial?.length === 2 && roots.length > 0)
    return [ending(opening, stated, equation(polynomialTerm([0, Math.abs(b)], variable), -c * Math.sign(b)))];
  const once = namesIn(stated).filter((name) => name === variable).length === 1;
  const undone = once && !Number.isNaN(compute(right)) ? peel(left, compute(right), variable) : [];
  const start = deducing(opening, stated);
  if (undone.length > 0) return [start, ending('Undo each operation in turn', ...undone)];
  const isZero = compute(right) === 0;
  if (isZero && isCall(left, '*') && left.args.some((factor) => isCall(factor, '+', '-', '*', '^')))
    return [start, ending('A product is zero when one of its factors is')];
  if (isZero && isCall(left, '/'))
    return [start, ending('A fraction is zero where its numerator is zero and its denominator is not')];
  if (!polynomial || polynomial.length < 3 || !polynomial.every(canBeShown)) return [start, ending('Solve')];
  const standard = deducing(opening, stated, equation(polynomialTerm(polynomial, variable), 0));
  const factors = factored(polynomial, variable);
  if (factors) return [standard, ending('Factor', equation(factors, 0))];
  if (polynomial.length > 3) return [standard, ending('Solve numerically')];
  const written = formula('b^2 - 4*a*c', { a, b, c });
  const d = numberOf(written, precisely(NO_CURVES));
  if (d < 0)
    return [standard, equating('The discriminant is negative', formula('b^2 - 4*a*c'), written, d), ending('')];
  const quotient = formula('pm(p, sqrt(d))/q', { p: -b, d, q: 2 * a });
  return [standard, ending('By the quadratic formula', equation(nameTerm(variable), quotient))];
}

/** Undoes the operations round a variable that occurs once, outermost first, as far as that is plain. */
function peel(side: Term, value: number, variable: string): Term[] {
  const [a, b] = argumentsOf(side);
  if (!a) return [];
  const isFirst = namesIn(a).includes(variable);
  const inner = isFirst || !b ? a : b;
  const other = b ? compute(isFirst ? b : a) : Number.NaN;
  if (isCall(side, 'abs') || (isCall(side, '^') && isFirst && other === 2)) {
    const size = isCall(side, 'abs') ? value : Math.sqrt(value);
    return size > 0 && inner.kind !== 'name' ? [equation(inner, call('pm', exactTerm(size)))] : [];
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
  return [equation(inner, next), ...peel(inner, next, variable)];
}

function isRoot(polynomial: Polynomial, x: number): boolean {
  const { value, size } = polynomials.evaluateScaled(polynomial, x);
  return Math.abs(value) <= 1e-13 * size;
}

/** `2(x − 1)(x + 3)`, with a factor for each root that is a simple fraction. Undefined where none is. */
export function factored(polynomial: Polynomial, variable: string): Term | undefined {
  let rest = polynomial;
  const factors: Term[] = [];
  for (let bottom = 1; bottom <= 6; bottom++) {
    for (let size = 0; size <= 200; size++) {
      const top = size % 2 === 0 ? size / 2 : -(size + 1) / 2;
      let times = 0;
      for (; rest.length > 1 && isRoot(rest, top / bottom); times++) {
        const quotient: number[] = [];
        for (const coefficient of rest.slice(1).reverse())
          quotient.unshift(coefficient + ((quotient[0] ?? 0) * top) / bottom);
        rest = polynomials.scale(quotient, 1 / bottom);
      }
      if (times > 0) factors.push(call('^', polynomialTerm([-top, bottom], variable), numberTerm(times)));
    }
  }
  const remainder = polynomialTerm(rest, variable);
  const all = rest.length === 1 ? [remainder, ...factors] : [...factors, remainder];
  return factors.length > 0 ? tidied(all.reduce((product, factor) => call('*', product, factor))) : undefined;
}
