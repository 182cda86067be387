import { decline } from '../decline.js';
import { pointInside, type Span } from './crossings.js';
import { raise, valueAt } from './evaluate.js';
import { expand } from './expansion.js';
import { addExactly, derivative, type Formula, isBinary, over } from './formula.js';
import { compareGrowth, leadingTerm } from './leading-term.js';
import { signOn } from './zeros.js';

const MAX_DERIVATIVES = 3;

/** The limit of a smooth formula at one end of its span, which may be infinite. */
export function limitAt(formula: Formula, span: Span, end: number): number {
  const value = limit(formula, span, end, 0);
  if (!Number.isNaN(value)) return value;
  const place = Number.isFinite(end) ? `near x = ${Number(end.toPrecision(6))}` : 'as x grows without bound';
  return decline(`What the curve does ${place} cannot be established; restrict its domain.`);
}

function limit(formula: Formula, span: Span, end: number, depth: number): number {
  const reached = Number.isFinite(end) ? valueAt(formula, end) : Number.NaN;
  if (Number.isFinite(reached)) return reached;
  const of = (part: Formula): number => limit(part, span, end, depth);
  if (formula.name === 'number') return formula.value;
  if (formula.name === 'x') return end;
  if (!isBinary(formula)) {
    const inner = of(formula.args[0]);
    if (formula.name === 'cases') return Number.NaN;
    if (formula.name !== '^') return Math[formula.name === 'ln' ? 'log' : formula.name](inner);
    // Bases and divisors keep one sign on a span, so any point of it shows the side from which zero is reached.
    const sign = inner === 0 && formula.args[1].value < 0 ? signOn(formula, span) : 1;
    return sign * raise(inner + 0, formula.args[1].value);
  }
  const [left, right] = [of(formula.args[0]), of(formula.args[1])];
  const divisor = formula.name === '/' && right === 0 ? 0 * (depth === 0 ? signOn(formula.args[1], span) : NaN) : right;
  const plain = { '+': addExactly(left, right), '*': left * right, '/': left / divisor }[formula.name];
  if (!Number.isNaN(plain)) return plain;
  const leading = byLeadingTerms(formula, span, end);
  if (!Number.isNaN(leading) || formula.name !== '/' || left !== 0 || right !== 0) return leading;
  if (depth === MAX_DERIVATIVES) return Number.NaN;
  // L'Hôpital's rule.
  return limit(over(derivative(formula.args[0]), derivative(formula.args[1])), span, end, depth + 1);
}

function byLeadingTerms(formula: Formula, span: Span, end: number): number {
  const fraction = expand(formula, pointInside(span));
  if (!fraction) return Number.NaN;
  const [top, bottom] = [leadingTerm(fraction.top, span, end), leadingTerm(fraction.bottom, span, end)];
  const [ratio, order] = [top.coefficient / bottom.coefficient, compareGrowth(top, bottom)];
  return ratio === 0 || order === 0 ? ratio : ratio * (order > 0 ? Infinity : 0);
}
