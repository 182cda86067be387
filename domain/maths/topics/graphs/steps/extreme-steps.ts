// The working for questions about where a graph turns, and how high and low it goes.

import { formatAnswer, formatNumber } from '../../../answers/format.js';
import { displayTerm } from '../../../expression/display-term.js';
import type { Term } from '../../../expression/terms.js';
import { argument, type Call, call, isCall, nameTerm, replaced } from '../../../expression/terms.js';
import { expandFact } from '../../plane/language/expand.js';
import { compute, linearOf } from '../../plane/wording/chain/algebra.js';
import { equalsValue } from '../../plane/wording/chain/show-working.js';
import { argsOf, callsIn, listed, namesIn, rewrite, showPoint } from '../../plane/wording/terms.js';
import type { Polynomial } from '../analysis/polynomial.js';
import * as polynomials from '../analysis/polynomial.js';
import { numberOf } from '../plane.js';
import { factored } from './equation-steps.js';
import {
  coefficientsOf,
  exactTerm,
  type FittedFunction,
  otherAnswers,
  planeOf,
  polynomialTerm,
  type Question,
} from './fitted.js';
import { valueAt, valueSteps } from './value-steps.js';

export function parabola({ solved, ask, curve }: Question): string[] | undefined {
  if (curve.polynomial?.length !== 3 || !curve.formula) return undefined;
  const [, b = 0, a = 1] = curve.polynomial;
  const x = -b / (2 * a);
  const y = numberOf(replaced(curve.formula, { [curve.variable]: exactTerm(x) }), planeOf(solved));
  const isVertexForm = namesIn(curve.formula).filter((name) => name === curve.variable).length === 1;
  const expanded = displayTerm(polynomialTerm(curve.polynomial, curve.variable));
  const expansion =
    expanded === displayTerm(curve.formula) ? [] : [`Expanded, ${displayTerm(valueAt(curve))} = ${expanded}.`];
  const axis = `The vertex is at ${curve.variable} = −b/(2a) = ${formatNumber(-b)}/${a < 0 ? `(${formatNumber(2 * a)})` : formatNumber(2 * a)} ${equalsValue(x)}.`;
  const needsHeight = !isCall(ask, 'axis', 'increasing', 'decreasing');
  const steps = isVertexForm
    ? [`The formula is in vertex form, so the vertex is ${showPoint([x, y])}.`]
    : [...expansion, axis, ...(needsHeight ? valueSteps(solved, curve, exactTerm(x)) : [])];
  if (isCall(ask, 'vertex', 'axis')) return steps;
  const course = needsHeight
    ? `the vertex is its ${a > 0 ? 'lowest' : 'highest'} point`
    : `it ${a > 0 ? 'falls' : 'rises'} until the vertex and ${a > 0 ? 'rises' : 'falls'} after it`;
  return [
    ...steps,
    `The leading coefficient is ${a > 0 ? 'positive' : 'negative'}, so the parabola opens ${a > 0 ? 'upward' : 'downward'} and ${course}.`,
    ...(needsHeight ? endSteps(ask, curve) : []),
  ];
}

/** The values at the ends of a restricted domain, which an extreme value may be among. */
function endSteps(ask: Term, curve: FittedFunction): string[] {
  const limits =
    isCall(ask, 'maximum', 'minimum') && argsOf(ask)[1]
      ? [argument(ask, 1)]
      : curve.pieces.flatMap(({ where }) => where ?? []);
  const ends = [
    ...new Set(
      limits
        .flatMap(expandFact)
        .flatMap(argsOf)
        .map((end) => compute(end)),
    ),
  ].filter((end) => Number.isFinite(curve.at(end)));
  const values = ends.map((end) => `${curve.name}(${formatNumber(end)}) ${equalsValue(curve.at(end))}`);
  return values.length > 0 ? [`Compare the values at the ends: ${listed(values)}.`] : [];
}

/** The formula as a·part + k, for the one call of these names in it. */
export function aroundPart(
  { formula, variable }: FittedFunction,
  isPart: (part: Call) => boolean,
): { part: Call; a: number; k: number; inner: Polynomial } | undefined {
  const part =
    formula && callsIn(formula).find((candidate) => isPart(candidate) && namesIn(candidate).includes(variable));
  const outer = formula && part && linearOf(rewrite(formula, (term) => (term === part ? nameTerm('part') : undefined)));
  const inner = part && coefficientsOf(part.args.find((side) => namesIn(side).includes(variable)) ?? part, variable);
  if (!part || !outer || outer.has(variable) || inner?.length !== 2) return undefined;
  return { part, inner, a: outer.get('part') ?? 0, k: outer.get('') ?? 0 };
}

export function wave({ ask, curve }: Question): string[] | undefined {
  const form = aroundPart(curve, ({ name }) => ['sin', 'cos', 'tan'].includes(name));
  if (!form || curve.pieces[0]?.where || argsOf(ask).length > 1) return undefined;
  const { part, a, k, inner } = form;
  const b = Math.abs(inner[1] ?? 1);
  const turn = part.name === 'tan' ? 'π' : '2π';
  const opening = `The formula has the form a ${part.name}(b${curve.variable} + c) + d`;
  if (isCall(ask, 'period'))
    return [
      `${opening} with |b| = ${formatNumber(b)}.`,
      `Its period is ${turn}/|b| = ${formatNumber(((turn === 'π' ? 1 : 2) * Math.PI) / b)}.`,
    ];
  if (part.name === 'tan') return undefined;
  const values = `${opening} with a = ${formatNumber(a)} and d = ${formatNumber(k)}.`;
  if (isCall(ask, 'amplitude')) return [values, `Its amplitude is |a| = ${formatNumber(Math.abs(a))}.`];
  if (isCall(ask, 'midline')) return [values, 'Its midline is y = d.'];
  return [
    values,
    `Since ${part.name} runs from −1 to 1, the values run from d − |a| = ${formatNumber(k - Math.abs(a))} to d + |a| = ${formatNumber(k + Math.abs(a))}.`,
  ];
}

export const isExponential = ({ name, args }: Call): boolean =>
  name === 'exp' || (name === '^' && args[0] !== undefined && compute(args[0]) > 0);

export function shiftedParent({ ask, curve }: Question): string[] | undefined {
  const form = aroundPart(curve, (part) => isCall(part, 'abs', 'sqrt') || isExponential(part));
  if (!form || curve.pieces[0]?.where || argsOf(ask).length > 1) return undefined;
  const { part, a, k, inner } = form;
  const [shown, whole] = [displayTerm(part), displayTerm(valueAt(curve))];
  if (isExponential(part)) {
    return isCall(ask, 'range')
      ? [`${shown} takes every positive value and no other, so ${whole} ${a > 0 ? '>' : '<'} ${formatNumber(k)}.`]
      : undefined;
  }
  const corner = `${shown} is never negative, and it is 0 at ${curve.variable} ${equalsValue(-(inner[0] ?? 0) / (inner[1] ?? 1))}.`;
  return [
    corner,
    `So ${whole} is ${a > 0 ? 'least' : 'greatest'} there, where it equals ${formatNumber(k)}, and ${a > 0 ? 'rises' : 'falls'} away from that point.`,
  ];
}

export function turns({ solved, ask, curve }: Question): string[] | undefined {
  const of = (kind: string) =>
    otherAnswers(solved, call(kind, nameTerm(curve.name))).map((point) => formatAnswer(point));
  const [peaks, troughs] = [of('localMax'), of('localMin')];
  const features = [
    ...(peaks.length > 0 ? [`peaks at ${listed(peaks)}`] : []),
    ...(troughs.length > 0 ? [`bottoms out at ${listed(troughs)}`] : []),
  ];
  const slopes = curve.polynomial && polynomials.differentiate(curve.polynomial);
  const factors = slopes && slopes.length > 2 ? factored(slopes, curve.variable) : undefined;
  const calculus = factors
    ? [`The derivative is ${curve.name}′(${curve.variable}) = ${factors}, and the graph can turn only where that is 0.`]
    : [];
  const ends = isCall(ask, 'maximum', 'minimum', 'range') ? endSteps(ask, curve) : [];
  const steps = [...calculus, ...(features.length > 0 ? [`The graph ${features.join(' and ')}.`] : []), ...ends];
  return steps.length > 0
    ? [
        ...steps,
        ...(isCall(ask, 'increasing', 'decreasing')
          ? [`Read off where it ${isCall(ask, 'increasing') ? 'rises' : 'falls'} from left to right.`]
          : []),
      ]
    : undefined;
}
