// Cuts the number line wherever a formula starts, stops, breaks, has a corner or changes its rule.

import { decline } from '../decline.js';
import { pointInside, type Span } from './crossings.js';
import { raise, roughValueAt, valueAt } from './evaluate.js';
import { applied, caseAt, constant, type Formula, isBinary, minus, over, plus, power, times } from './formula.js';
import { signOn, zerosOn } from './zeros.js';

/** On its open span the curve is this smooth formula, free of bars and cases, or else undefined throughout. */
export interface Stretch extends Span {
  formula: Formula | undefined;
}

const WHOLE_LINE: Span = { from: -Infinity, to: Infinity };
const MAX_STRETCHES = 500;

/** In order, covering the span but for the points between them. */
export function stretchesOf(formula: Formula, span: Span = WHOLE_LINE): Stretch[] {
  const { from, to } = span;
  if (formula.name === 'number' || formula.name === 'x') {
    return [{ from, to, formula: Number.isFinite(roughValueAt(formula, 0)) ? formula : undefined }];
  }
  if (isBinary(formula)) {
    const join = { '+': plus, '*': times, '/': over }[formula.name];
    return within(formula.args[0], span, (left, outer) =>
      within(formula.args[1], outer, (right, inner) =>
        formula.name === '/'
          ? bySign(right, inner, (sign) => (sign === 0 ? undefined : join(left, right)))
          : [{ ...inner, formula: join(left, right) }],
      ),
    );
  }
  return within(formula.args[0], span, (inner, part) => {
    if (formula.name === 'cases') {
      const bounds = formula.ranges.flatMap(({ from, to }) => [from, to]).filter((bound) => bound !== null);
      const parts = bounds.reduce(
        (cut, bound) => cut.flatMap((one) => split(minus(inner, constant(bound)), one)),
        [part],
      );
      return parts.flatMap((one) => {
        const chosen = caseAt(formula, valueAt(inner, pointInside(one)));
        return chosen ? stretchesOf(chosen, one) : [{ ...one, formula: undefined }];
      });
    }
    const smooth = formula.name === '^' ? power(inner, formula.args[1].value) : applied(formula.name, inner);
    if (formula.name === 'abs') return bySign(inner, part, (sign) => times(constant(sign), inner));
    if (formula.name === 'ln' && inner.name === 'number')
      decline('A base, and a logarithm’s argument, must be positive.');
    if (formula.name === 'ln') return bySign(inner, part, (sign) => (sign > 0 ? smooth : undefined));
    if (formula.name === '^' && !(Number.isInteger(formula.args[1].value) && formula.args[1].value >= 0)) {
      return bySign(inner, part, (sign) => {
        const raised = raise(sign, formula.args[1].value);
        return Number.isFinite(raised) ? (raised === 0 ? constant(0) : smooth) : undefined;
      });
    }
    return [{ ...part, formula: smooth }];
  });
}

/** The span cut at each zero of a formula that is smooth on it. */
export function split(formula: Formula, span: Span): Span[] {
  const cuts = zerosOn(formula, span);
  return [span.from, ...cuts].map((from, index) => ({ from, to: cuts[index] ?? span.to }));
}

/** The points between stretches. */
export function cutsOf(spans: Span[]): number[] {
  return spans.slice(1).map(({ from }) => from);
}

function within(formula: Formula, span: Span, refine: (smooth: Formula, span: Span) => Stretch[]): Stretch[] {
  const stretches = stretchesOf(formula, span).flatMap((one) => (one.formula ? refine(one.formula, one) : [one]));
  if (stretches.length > MAX_STRETCHES)
    decline(`The curve has more than ${MAX_STRETCHES} pieces; restrict its domain.`);
  return stretches;
}

function bySign(formula: Formula, span: Span, choose: (sign: number) => Formula | undefined): Stretch[] {
  return split(formula, span).map((part) => ({ ...part, formula: choose(signOn(formula, part)) }));
}
