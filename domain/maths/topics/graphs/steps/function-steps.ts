// The working for each question about a function.

import { formatNumber } from '../../../answers/format.js';
import { displayTerm } from '../../../expression/display-term.js';
import { argument, call, isCall, nameOf, nameTerm, numberTerm } from '../../../expression/terms.js';
import type { Point } from '../../../picture/vector.js';
import { compute } from '../../plane/wording/chain/algebra.js';
import { equalsValue } from '../../plane/wording/chain/show-working.js';
import { argsOf, callsIn, isClose, measureIfNumeric, namesIn } from '../../plane/wording/terms.js';
import * as polynomials from '../analysis/polynomial.js';
import { factored } from './equation-steps.js';
import { aroundPart, isExponential, parabola, shiftedParent, turns, wave } from './extreme-steps.js';
import { coefficientsOf, exactTerm, fittedFunction, polynomialTerm, type Question, showAt, tidied } from './fitted.js';
import { solveSteps, valueAt, valueSteps } from './value-steps.js';

type Method = (question: Question) => string[] | undefined;

const METHODS: [asks: string[], Method][] = [
  [
    ['root', 'roots', 'xIntercept'],
    ({ solved, ask, curve }) =>
      solveSteps(solved, call('=', valueAt(curve), numberTerm(0)), curve.variable, argsOf(ask)[1]),
  ],
  [
    ['yIntercept'],
    ({ solved, curve }) => [
      `The graph meets the y-axis where ${curve.variable} = 0.`,
      ...valueSteps(solved, curve, numberTerm(0)),
    ],
  ],
  [['intersection'], meeting],
  [['vertex', 'axis', 'maximum', 'minimum', 'range', 'increasing', 'decreasing', 'localMax', 'localMin'], parabola],
  [['period', 'amplitude', 'midline', 'maximum', 'minimum', 'range'], wave],
  [['vertex', 'axis', 'maximum', 'minimum', 'range', 'increasing', 'decreasing'], shiftedParent],
  [['maximum', 'minimum', 'range', 'increasing', 'decreasing', 'localMax', 'localMin'], turns],
  [['domain'], domain],
  [['slope', 'tangentLine'], slope],
  [['averageRate'], averageRate],
  [['verticalAsymptote', 'hole'], poles],
  [['horizontalAsymptote', 'slantAsymptote'], endBehavior],
  [['isEven', 'isOdd'], symmetry],
  [['isOneToOne'], ({ answer }) => [`${answer.value ? 'No' : 'Some'} horizontal line meets the graph more than once.`]],
];

export function functionSteps(question: Question): string[] | undefined {
  for (const [asks, method] of METHODS) {
    const steps = asks.includes(nameOf(question.ask)) ? method(question) : undefined;
    if (steps) return steps;
  }
  return undefined;
}

function meeting({ solved, ask, curve, answer }: Question): string[] | undefined {
  const other = fittedFunction(solved, nameOf(argument(ask, 1)));
  const steps =
    other &&
    solveSteps(
      solved,
      call('=', valueAt(curve), call(other.name, nameTerm(curve.variable))),
      curve.variable,
      argsOf(ask)[2],
    );
  return steps && answer.type === 'point'
    ? [...steps, ...valueSteps(solved, curve, exactTerm(answer.value[0]))]
    : undefined;
}

function domain({ curve }: Question): string[] | undefined {
  const { formula, variable, pieces } = curve;
  const stated = pieces.flatMap(({ where }) => (where ? [displayTerm(where)] : []));
  const steps = stated.length > 0 ? [`${curve.name} is given only for ${stated.join(' and for ')}.`] : [];
  for (const part of formula ? callsIn(formula) : []) {
    const inner = part.args[part.name === '/' ? 1 : 0];
    const rule = {
      '/': ['A denominator cannot be zero', '≠'],
      sqrt: ['A square root needs a radicand that is not negative', '≥'],
      ln: ['A logarithm needs a positive argument', '>'],
      log: ['A logarithm needs a positive argument', '>'],
    }[part.name];
    if (!rule || !inner || !namesIn(inner).includes(variable)) continue;
    const polynomial = coefficientsOf(inner, variable) ?? [];
    const [c = 0, b = 1] = polynomial;
    const sign = b < 0 ? ({ '≥': '≤', '>': '<' }[rule[1] ?? ''] ?? rule[1]) : rule[1];
    const factors = polynomial.length > 2 ? factored(polynomial, variable) : undefined;
    const solved =
      polynomial.length === 2 && inner.kind !== 'name'
        ? `, that is, ${variable} ${sign} ${formatNumber(-c / b)}`
        : factors
          ? `, that is, ${factors} ${rule[1]} 0`
          : '';
    steps.push(`${rule[0]}, so ${displayTerm(inner)} ${rule[1]} 0${solved}.`);
  }
  if (steps.length > 0) return steps;
  return formula &&
    !callsIn(formula).some(({ name }) => name === 'tan') &&
    Number.isFinite(curve.at(-1000.5) + curve.at(0))
    ? [`The formula has a value for every real ${variable}.`]
    : undefined;
}

function slope({ solved, ask, curve }: Question): string[] | undefined {
  const [, input] = argsOf(ask);
  const { polynomial, variable, name } = curve;
  if (!polynomial) return undefined;
  if (!input)
    return [
      `In the form y = m${variable} + b, the line is y = ${displayTerm(polynomialTerm(polynomial, variable))}, and its slope is m.`,
    ];
  const derivative = polynomialTerm(polynomials.differentiate(polynomial), variable);
  const x = measureIfNumeric(solved, input) ?? Number.NaN;
  const steepness = compute(derivative, () => x);
  const steps = [
    `${name}′(${variable}) = ${displayTerm(derivative)}, so the slope at ${variable} = ${formatNumber(x)} is ${formatNumber(steepness)}.`,
  ];
  return isCall(ask, 'slope')
    ? steps
    : [
        ...steps,
        ...valueSteps(solved, curve, input),
        `In point-slope form, ${pointSlope([x, curve.at(x)], steepness)}.`,
      ];
}

export function pointSlope([x, y]: Point, steepness: number): string {
  const shifted = (name: string, by: number) => call('-', nameTerm(name), exactTerm(by));
  return displayTerm(tidied(call('=', shifted('y', y), call('*', exactTerm(steepness), shifted('x', x)))));
}

function averageRate({ solved, ask, curve, answer }: Question): string[] | undefined {
  const inputs = argsOf(ask).slice(1);
  const [a = 0, b = 0] = inputs.map((input) => measureIfNumeric(solved, input));
  const quotient = call(
    '/',
    call('-', exactTerm(curve.at(b)), exactTerm(curve.at(a))),
    call('-', exactTerm(b), exactTerm(a)),
  );
  return [
    ...inputs.flatMap((input) => valueSteps(solved, curve, input)),
    `The average rate of change is ${displayTerm(quotient)} ${equalsValue(Number(answer.value))}.`,
  ];
}

function poles({ ask, curve }: Question): string[] | undefined {
  const { formula, variable } = curve;
  const part =
    formula &&
    callsIn(formula).find(
      (term) =>
        isCall(term, '/', 'ln', 'log') && namesIn(term.args[term.name === '/' ? 1 : 0] ?? term).includes(variable),
    );
  if (!part) return undefined;
  if (part.name !== '/')
    return [`A logarithm is unbounded as its argument nears 0, so solve ${displayTerm(argument(part, 0))} = 0.`];
  const [top, bottom] = part.args.map((side) => {
    const polynomial = coefficientsOf(side, variable);
    return (polynomial && polynomial.length > 2 && factored(polynomial, variable)) || displayTerm(side);
  });
  const rule = isCall(ask, 'hole')
    ? 'A factor that cancels leaves a hole, whose height is the value of what remains.'
    : 'There is a vertical asymptote where the denominator is zero and its factor does not cancel.';
  return [`The numerator is ${top} and the denominator is ${bottom}.`, rule];
}

function endBehavior({ curve, ask }: Question): string[] | undefined {
  const { formula, variable } = curve;
  const [top, bottom] = isCall(formula, '/') ? formula.args.map((side) => coefficientsOf(side, variable)) : [];
  if (top && bottom) {
    if (isCall(ask, 'slantAsymptote'))
      return [
        'The degree of the numerator is one more than that of the denominator, so divide; the quotient is the asymptote.',
      ];
    if (top.length < bottom.length)
      return ['The numerator has a lower degree than the denominator, so far from the origin the values near 0.'];
    return [
      `The numerator and denominator have the same degree, so far from the origin the values near the ratio of their leading coefficients, ${formatNumber(top.at(-1) ?? 0)} to ${formatNumber(bottom.at(-1) ?? 1)}.`,
    ];
  }
  const form = aroundPart(
    curve,
    (part) => isExponential(part) || (part.name === '/' && !namesIn(argument(part, 0)).includes(variable)),
  );
  return (
    form && [
      `Far along the graph ${displayTerm(form.part)} nears 0, so ${displayTerm(valueAt(curve))} nears ${formatNumber(form.k)}.`,
    ]
  );
}

function symmetry({ ask, curve, answer }: Question): string[] | undefined {
  const { name, variable, formula } = curve;
  const sign = isCall(ask, 'isEven') ? 1 : -1;
  const wanted = `${sign > 0 ? '' : '−'}${name}(${variable})`;
  const test = `An ${sign > 0 ? 'even' : 'odd'} function has ${name}(−${variable}) = ${wanted} for every ${variable}.`;
  if (answer.value)
    return (
      formula && [
        test,
        `Here ${name}(−${variable}) = ${showAt(formula, variable, call('neg', nameTerm(variable)))}, which simplifies to ${wanted}.`,
      ]
    );
  const x = [1, 2, 3, 4, 0.5].find(
    (input) =>
      Number.isFinite(curve.at(input) + curve.at(-input)) && !isClose(curve.at(-input), sign * curve.at(input)),
  );
  return x === undefined
    ? undefined
    : [test, `Here ${name}(${x}) ${equalsValue(curve.at(x))} and ${name}(−${x}) ${equalsValue(curve.at(-x))}.`];
}
