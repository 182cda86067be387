// The working for questions about where a graph turns, and how high and low it goes.
import { formatAnswer } from '../../../answers/format.js';
import { compute } from '../../../expression/arithmetic.js';
import { displayTerm } from '../../../expression/display-term.js';
import {
  argument,
  argumentsOf,
  type Call,
  call,
  callsIn,
  isCall,
  namesIn,
  nameTerm,
  replaced,
  rewrite,
} from '../../../expression/terms.js';
import { exactTerm, polynomialTerm } from '../../../expression/tidy.js';
import { coefficientsOf } from '../../../solver/analysis/from-term.js';
import type { Polynomial } from '../../../solver/analysis/polynomial.js';
import * as polynomials from '../../../solver/analysis/polynomial.js';
import { linearOf } from '../../../steps/algebra.js';
import type { Step } from '../../../steps/step.js';
import { equating, equation, formula } from '../../../steps/write.js';
import { listed } from '../../../text/prose.js';
import { expandFact } from '../../plane/language/expand.js';
import { showPoint } from '../../plane/wording/terms.js';
import { numberOf } from '../curves.js';
import { type FittedFunction, otherAnswers, planeOf, type Question } from '../fitted.js';
import { factored } from './equation-steps.js';
import { outputOf, valueSteps } from './value-steps.js';

export function parabola(question: Question): Step[] | undefined {
  const { solved, ask, curve } = question;
  const { polynomial, formula: whole, variable } = curve;
  if (polynomial?.length !== 3 || !whole) return undefined;
  const [, b = 0, a = 1] = polynomial;
  const x = -b / (2 * a);
  const y = numberOf(replaced(whole, { [variable]: exactTerm(x) }), planeOf(solved));
  const expanded = polynomialTerm(polynomial, variable);
  const needsHeight = !isCall(ask, 'axis', 'increasing', 'decreasing');
  const steps: Step[] =
    namesIn(whole).filter((name) => name === variable).length === 1
      ? [{ rule: `The formula is in vertex form, so the vertex is ${showPoint([x, y])}` }]
      : [
          ...(displayTerm(expanded) === displayTerm(whole)
            ? []
            : [equating('In standard form', outputOf(solved, curve), expanded)]),
          equating(
            'The vertex is on the axis of symmetry',
            nameTerm(variable),
            formula('-b/(2*a)'),
            formula('-b/(2*a)', { a, b }),
            x,
          ),
          ...(needsHeight ? valueSteps(solved, curve, exactTerm(x)) : []),
        ];
  if (isCall(ask, 'vertex', 'axis')) return steps;
  const [sign, way, place, before, after] =
    a > 0 ? ['positive', 'upward', 'lowest', 'falls', 'rises'] : ['negative', 'downward', 'highest', 'rises', 'falls'];
  const course = needsHeight
    ? `the vertex is its ${place} point`
    : `it ${before} until the vertex and ${after} after it`;
  const rule = `The leading coefficient is ${sign}, so the parabola opens ${way} and ${course}`;
  return [...steps, { rule }, ...(needsHeight ? endSteps(question) : [])];
}

/** The values at the ends of a restricted domain, which an extreme value may be among. */
function endSteps({ solved, ask, curve }: Question): Step[] {
  const limit = isCall(ask, 'maximum', 'minimum') ? argumentsOf(ask)[1] : undefined;
  const limits = limit ? [limit] : curve.pieces.flatMap(({ where }) => where ?? []);
  const ends = limits
    .flatMap(expandFact)
    .flatMap(argumentsOf)
    .map((end) => compute(end));
  return [...new Set(ends)]
    .filter((end) => Number.isFinite(curve.at(end)))
    .flatMap((end) => valueSteps(solved, curve, exactTerm(end), 'Compare the end at'));
}

/** The formula as a·part + k, for the one call of these names in it. */
export function aroundPart(
  { formula: whole, variable }: FittedFunction,
  isPart: (part: Call) => boolean,
): { part: Call; a: number; k: number; inner: Polynomial } | undefined {
  const part = whole && callsIn(whole).find((candidate) => isPart(candidate) && namesIn(candidate).includes(variable));
  const outer = whole && part && linearOf(rewrite(whole, (term) => (term === part ? nameTerm('part') : undefined)));
  const inner = part && coefficientsOf(part.args.find((side) => namesIn(side).includes(variable)) ?? part, variable);
  if (!part || !outer || outer.has(variable) || inner?.length !== 2) return undefined;
  return { part, inner, a: outer.get('part') ?? 0, k: outer.get('') ?? 0 };
}

const isUnrestricted = ({ ask, curve }: Question): boolean => !curve.pieces[0]?.where && argumentsOf(ask).length === 1;

export function wave(question: Question): Step[] | undefined {
  const { ask, curve } = question;
  const form = aroundPart(curve, (part) => isCall(part, 'sin', 'cos', 'tan'));
  if (!form || !isUnrestricted(question)) return undefined;
  const { part, a, k: d, inner } = form;
  const b = inner[1] ?? 1;
  const rule = `In the form a ${part.name}(b${curve.variable} + c) + d`;
  const measure = (name: string, text: string): Step =>
    equating(rule, nameTerm(name), formula(text), formula(text, { a, b, d }), compute(formula(text, { a, b, d })));
  if (isCall(ask, 'period')) return [measure('period', part.name === 'tan' ? 'pi/abs(b)' : '2*pi/abs(b)')];
  if (part.name === 'tan') return isCall(ask, 'range') ? [{ rule: 'A tangent takes every real value' }] : undefined;
  if (isCall(ask, 'amplitude')) return [measure('amplitude', 'abs(a)')];
  if (isCall(ask, 'midline')) return [equating(`${rule}, the midline is at d`, nameTerm('y'), d)];
  return [
    { rule: `The ${part.name === 'sin' ? 'sine' : 'cosine'} runs from −1 to 1` },
    ...(isCall(ask, 'maximum') ? [] : [measure('minimum', 'd - abs(a)')]),
    ...(isCall(ask, 'minimum') ? [] : [measure('maximum', 'd + abs(a)')]),
  ];
}

export const isExponential = ({ name, args }: Call): boolean =>
  name === 'exp' || (name === '^' && args[0] !== undefined && compute(args[0]) > 0);

export const isReciprocal = (part: Call, variable: string): boolean =>
  part.name === '/' && !namesIn(argument(part, 0)).includes(variable);

export function shiftedParent(question: Question): Step[] | undefined {
  const { solved, ask, curve } = question;
  const form = aroundPart(
    curve,
    (part) => isCall(part, 'abs', 'sqrt', 'ln', 'log') || isExponential(part) || isReciprocal(part, curve.variable),
  );
  if (!form || !isUnrestricted(question)) return undefined;
  const { part, a, k, inner } = form;
  const [shown, y] = [displayTerm(part), outputOf(solved, curve)];
  if (isCall(part, 'abs', 'sqrt')) {
    const corner = equating(
      `${shown} is never negative, and here it is 0`,
      nameTerm(curve.variable),
      -(inner[0] ?? 0) / (inner[1] ?? 1),
    );
    return [
      corner,
      equating(
        `The graph ${a > 0 ? 'rises' : 'falls'} away from that point, where it is ${a > 0 ? 'lowest' : 'highest'}`,
        y,
        k,
      ),
    ];
  }
  if (!isCall(ask, 'range')) {
    const rule = `${shown} never turns, so one pair of values shows whether the graph rises or falls`;
    return isCall(ask, 'increasing', 'decreasing') ? [{ rule }] : undefined;
  }
  if (isCall(part, 'ln', 'log'))
    return [{ rule: `${shown} takes every real value, and shifting or stretching it changes nothing in that` }];
  const [values, sign] = isExponential(part)
    ? ['positive value and no other', a > 0 ? '>' : '<']
    : ['value but 0', '!='];
  return [{ rule: `${shown} takes every ${values}`, isReason: true, claim: call(sign, y, exactTerm(k)) }];
}

export function turns(question: Question): Step[] | undefined {
  const { solved, ask, curve } = question;
  const { polynomial, variable } = curve;
  if (polynomial && polynomial.length % 2 === 0 && isCall(ask, 'range') && isUnrestricted(question))
    return [
      {
        rule: 'A polynomial of odd degree falls without limit at one end, rises without limit at the other, and has no gaps',
      },
    ];
  const features = Object.entries({ localMax: 'peaks', localMin: 'bottoms out' }).flatMap(([kind, verb]) => {
    const points = otherAnswers(solved, call(kind, nameTerm(curve.name))).map((point) => formatAnswer(point));
    return points.length > 0 ? `${verb} at ${listed(points)}` : [];
  });
  const slopes = polynomial && polynomials.differentiate(polynomial);
  const derivative = slopes && slopes.length > 2 && (factored(slopes, variable) ?? polynomialTerm(slopes, variable));
  const steps: Step[] = [
    ...(derivative
      ? [{ rule: 'The graph can turn only where the derivative is zero', claim: equation(derivative, 0) }]
      : []),
    ...(features.length > 0 ? [{ rule: `The graph ${features.join(' and ')}` }] : []),
  ];
  if (!isCall(ask, 'increasing', 'decreasing'))
    steps.push(...(isCall(ask, 'localMax', 'localMin') ? [] : endSteps(question)));
  else if (features.length > 0)
    steps.push({ rule: 'It rises towards a peak and falls towards a low point, from left to right' });
  else if (polynomial)
    steps.push({
      rule: `Its slope never changes sign, so it only ${(polynomial.at(-1) ?? 0) > 0 ? 'rises' : 'falls'}`,
    });
  return steps.length > 0 ? steps : undefined;
}
