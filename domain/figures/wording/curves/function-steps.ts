// The working for each question about a function.

import { formatAnswer, formatNumber } from '../../answers/format.js';
import { displayTerm } from '../../answers/notation.js';
import type { Polynomial } from '../../curves/analysis/polynomial.js';
import * as polynomials from '../../curves/analysis/polynomial.js';
import { expandFact } from '../../language/expand.js';
import { argument, type Call, call, isCall, nameOf, nameTerm, numberTerm } from '../../language/terms.js';
import { holds } from '../../solver/inspect.js';
import type { Answer, Point, SolvedFigure, Term } from '../../types.js';
import { compute, linearOf } from '../chain/algebra.js';
import { equalsValue } from '../chain/show-working.js';
import {
  argsOf,
  callsIn,
  isClose,
  listed,
  measureIfNumeric,
  namesIn,
  rewrite,
  showPoint,
  substitute,
} from '../terms.js';
import { equationSteps, factored } from './equation-steps.js';
import {
  answersTo,
  exactTerm,
  type FittedFunction,
  fitted,
  fittedFunction,
  polynomialOf,
  polynomialTerm,
  showAt,
  tidied,
} from './fitted.js';

interface Question {
  solved: SolvedFigure;
  ask: Term;
  curve: FittedFunction;
  answer: Answer;
}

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

const valueAt = ({ name, variable }: FittedFunction): Term => call(name, nameTerm(variable));

export function valueSteps(solved: SolvedFigure, curve: FittedFunction, input: Term): string[] {
  const x = exactTerm(measureIfNumeric(solved, input) ?? Number.NaN);
  const piece = curve.pieces.find(
    ({ where }) =>
      !where ||
      holds(
        solved,
        substitute(where, (name) => (name === curve.variable ? x : undefined)),
      ),
  );
  if (!piece) return [];
  const choice =
    piece.where && curve.pieces.length > 1 ? `The formula for ${displayTerm(piece.where)} applies, so ` : '';
  const [filled, result] = [showAt(piece.formula, curve.variable, x), equalsValue(curve.at(compute(x)))];
  return [`${choice}${curve.name}(${displayTerm(x)}) ${result === `= ${filled}` ? '' : `= ${filled} `}${result}.`];
}

/** For an equation between curves and numbers, narrowed by `where`. */
export function solveSteps(solved: SolvedFigure, equation: Term, variable: string, where?: Term): string[] | undefined {
  const [left, right] = argsOf(equation).map((side) => fitted(solved, side, [variable]));
  const rootsOf = (...limits: Term[]) =>
    answersTo(solved, call('solution', equation, ...limits)).flatMap((root) =>
      root.type === 'number' ? [root.value] : [],
    );
  const isPeriodic = left && callsIn(left).some(({ name }) => ['sin', 'cos', 'tan'].includes(name));
  if (!left || !right) return undefined;
  const roots = isPeriodic && where ? rootsOf(where) : rootsOf();
  const all = polynomialOf(call('-', left, right), variable);
  // A restricted domain drops roots that the algebra still finds.
  const [c = 0, b = 0, a = 0] = all ?? [];
  const discriminant = b * b - 4 * a * c;
  const algebraic =
    all?.length === 3 && discriminant > 1e-9
      ? [-1, 1].map((sign) => (-b + sign * Math.sign(a) * Math.sqrt(discriminant)) / (2 * a))
      : roots;
  if (algebraic.length === 0 && !all) return undefined;
  const steps = equationSteps(left, right, variable, algebraic);
  const limit = where
    ? `has ${displayTerm(where)}`
    : algebraic.length > roots.length
      ? 'lies in the domain'
      : undefined;
  return [`Set ${displayTerm(equation)}.`, ...steps, ...(limit && !isPeriodic ? [`Keep only what ${limit}.`] : [])];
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

function parabola({ solved, ask, curve }: Question): string[] | undefined {
  if (curve.polynomial?.length !== 3 || !curve.formula) return undefined;
  const [, b = 0, a = 1] = curve.polynomial;
  const x = -b / (2 * a);
  const y = polynomials.evaluate(curve.polynomial, x);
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
function aroundPart(
  { formula, variable }: FittedFunction,
  isPart: (part: Call) => boolean,
): { part: Call; a: number; k: number; inner: Polynomial } | undefined {
  const part =
    formula && callsIn(formula).find((candidate) => isPart(candidate) && namesIn(candidate).includes(variable));
  const outer = formula && part && linearOf(rewrite(formula, (term) => (term === part ? nameTerm('part') : undefined)));
  const inner = part && polynomialOf(part.args.find((side) => namesIn(side).includes(variable)) ?? part, variable);
  if (!part || !outer || outer.has(variable) || inner?.length !== 2) return undefined;
  return { part, inner, a: outer.get('part') ?? 0, k: outer.get('') ?? 0 };
}

function wave({ ask, curve }: Question): string[] | undefined {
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

const isExponential = ({ name, args }: Call): boolean =>
  name === 'exp' || (name === '^' && args[0] !== undefined && compute(args[0]) > 0);

function shiftedParent({ ask, curve }: Question): string[] | undefined {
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

function turns({ solved, ask, curve }: Question): string[] | undefined {
  const of = (kind: string) => answersTo(solved, call(kind, nameTerm(curve.name))).map((point) => formatAnswer(point));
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
    const polynomial = polynomialOf(inner, variable) ?? [];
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
    const polynomial = polynomialOf(side, variable);
    return (polynomial && polynomial.length > 2 && factored(polynomial, variable)) || displayTerm(side);
  });
  const rule = isCall(ask, 'hole')
    ? 'A factor that cancels leaves a hole, whose height is the value of what remains.'
    : 'There is a vertical asymptote where the denominator is zero and its factor does not cancel.';
  return [`The numerator is ${top} and the denominator is ${bottom}.`, rule];
}

function endBehavior({ curve, ask }: Question): string[] | undefined {
  const { formula, variable } = curve;
  const [top, bottom] = isCall(formula, '/') ? formula.args.map((side) => polynomialOf(side, variable)) : [];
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
