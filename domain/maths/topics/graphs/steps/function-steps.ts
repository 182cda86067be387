// The working for each question about a function.
import {
  argument,
  argumentsOf,
  call,
  callsIn,
  isCall,
  nameOf,
  namesIn,
  nameTerm,
  numberTerm,
  replaced,
  type Term,
} from '../../../expression/terms.js';
import { exactTerm, polynomialTerm } from '../../../expression/tidy.js';
import { coefficientsOf } from '../../../solver/analysis/from-term.js';
import * as polynomials from '../../../solver/analysis/polynomial.js';
import type { Step } from '../../../steps/step.js';
import { deducing, equating, equation, formula } from '../../../steps/write.js';
import { pointSlope } from '../../plane/wording/coordinate-solution.js';
import { isClose, measureIfNumeric } from '../../plane/wording/terms.js';
import { fittedFunction, type Question } from '../fitted.js';
import { factored } from './equation-steps.js';
import { aroundPart, isExponential, isReciprocal, parabola, shiftedParent, turns, wave } from './extreme-steps.js';
import { outputOf, solveSteps, valueSteps } from './value-steps.js';

type Method = (question: Question) => Step[] | undefined;

const METHODS: [asks: string[], Method][] = [
  [['root', 'roots', 'xIntercept'], zeros],
  [['yIntercept'], ({ solved, curve }) => valueSteps(solved, curve, numberTerm(0), 'The graph meets the y-axis where')],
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
  [['range'], rationalRange],
  [['isEven', 'isOdd'], symmetry],
  [
    ['isOneToOne'],
    ({ answer }) => [{ rule: `${answer.value ? 'No' : 'Some'} horizontal line meets the graph more than once` }],
  ],
];

export function functionSteps(question: Question): Step[] | undefined {
  for (const [asks, method] of METHODS) {
    const steps = asks.includes(nameOf(question.ask)) ? method(question) : undefined;
    if (steps) return steps;
  }
  return undefined;
}

function zeros({ solved, ask, curve }: Question): Step[] | undefined {
  const isZero = equation(call(curve.name, nameTerm(curve.variable)), 0);
  return solveSteps(solved, isZero, curve.variable, argumentsOf(ask)[1], 'Set the formula equal to 0');
}

function meeting({ solved, ask, curve, answer }: Question): Step[] | undefined {
  const [first, second, where] = argumentsOf(ask);
  if (!first || !second || answer.type !== 'point' || !fittedFunction(solved, nameOf(second))) return undefined;
  const areEqual = call('=', ...[first, second].map((name) => call(nameOf(name), nameTerm(curve.variable))));
  const steps = solveSteps(solved, areEqual, curve.variable, where, 'Set the two formulas equal');
  return steps && [...steps, ...valueSteps(solved, curve, exactTerm(answer.value[0]))];
}

const LIMITS: Record<string, [rule: string, sign: string, reversed: string]> = {
  '/': ['A denominator cannot be zero', '!=', '!='],
  sqrt: ['A square root needs a radicand that is not negative', '>=', '<='],
  ln: ['A logarithm needs a positive argument', '>', '<'],
  log: ['A logarithm needs a positive argument', '>', '<'],
};

function domain({ curve }: Question): Step[] | undefined {
  const { formula: whole, variable, pieces } = curve;
  const stated = pieces.flatMap(({ where }) => where ?? []);
  const steps: Step[] =
    stated.length > 0 ? [{ rule: 'The function is given only here', claim: call('either', ...stated) }] : [];
  const parts = whole ? callsIn(whole) : [];
  for (const part of parts) {
    const [inner, limit] = [part.args[part.name === '/' ? 1 : 0], LIMITS[part.name]];
    if (!limit || !inner || !namesIn(inner).includes(variable)) continue;
    const [rule, sign, reversed] = limit;
    const polynomial = coefficientsOf(inner, variable) ?? [];
    const [c = 0, b = 1] = polynomial;
    const factors = polynomial.length > 2 ? factored(polynomial, variable) : undefined;
    const linear = polynomial.length === 2 && call(b < 0 ? reversed : sign, nameTerm(variable), exactTerm(-c / b));
    steps.push(deducing(rule, call(sign, inner, numberTerm(0)), linear || call(sign, factors ?? inner, numberTerm(0))));
  }
  if (steps.length > 0) return steps;
  const isWhole =
    whole && !parts.some(({ name }) => name === 'tan') && Number.isFinite(curve.at(-1000.5) + curve.at(0));
  return isWhole ? [{ rule: `The formula has a value for every real ${variable}` }] : undefined;
}

function slope({ solved, ask, curve }: Question): Step[] | undefined {
  const [, input] = argumentsOf(ask);
  const { polynomial, variable } = curve;
  if (!input) {
    const rule = `In the form y = m${variable} + b, the slope is m`;
    return (
      polynomial && [
        deducing(
          rule,
          equation(nameTerm('y'), polynomialTerm(polynomial, variable)),
          equation(nameTerm('m'), polynomial[1] ?? 0),
        ),
      ]
    );
  }
  const x = measureIfNumeric(solved, input) ?? Number.NaN;
  const steepness = measureIfNumeric(solved, call('slope', argument(ask, 0), input)) ?? Number.NaN;
  const derivative = polynomial && polynomialTerm(polynomials.differentiate(polynomial), variable);
  const working = derivative ? [derivative, replaced(derivative, { [variable]: exactTerm(x) })] : [];
  const step = equating('The slope is the value of the derivative there', nameTerm('m'), ...working, steepness);
  return isCall(ask, 'slope')
    ? [step]
    : [step, ...valueSteps(solved, curve, input), pointSlope([x, curve.at(x)], steepness)];
}

function averageRate({ solved, ask, curve, answer }: Question): Step[] | undefined {
  const inputs = argumentsOf(ask).slice(1);
  const [a = 0, b = 0] = inputs.map((input) => measureIfNumeric(solved, input));
  const quotient = formula('(q - p)/(b - a)', { a, b, p: curve.at(a), q: curve.at(b) });
  return [
    ...inputs.flatMap((input) => valueSteps(solved, curve, input)),
    equating('Divide the change in output by the change in input', nameTerm('rate'), quotient, Number(answer.value)),
  ];
}

function poles({ solved, ask, curve }: Question): Step[] | undefined {
  const { formula: whole, variable } = curve;
  const part =
    whole &&
    callsIn(whole).find(
      (term) =>
        isCall(term, '/', 'ln', 'log') && namesIn(term.args[term.name === '/' ? 1 : 0] ?? term).includes(variable),
    );
  if (!part) return undefined;
  if (part.name !== '/') return [equating('A logarithm is unbounded as its argument nears 0', argument(part, 0), 0)];
  const sides = part.args.map((side): Term => {
    const polynomial = coefficientsOf(side, variable);
    return (polynomial && polynomial.length > 2 && factored(polynomial, variable)) || side;
  });
  const isFactored = sides.some((side, index) => side !== part.args[index]);
  const factoring = isFactored
    ? [equating('Factor', part === whole ? outputOf(solved, curve) : part, call('/', ...sides))]
    : [];
  const rule = 'A vertical asymptote is at a zero of the denominator whose factor does not cancel';
  return isCall(ask, 'hole')
    ? [
        ...factoring,
        { rule: 'A factor that cancels leaves a hole at its zero, whose height is the value of what remains' },
      ]
    : [...factoring, equating(rule, sides[1] ?? part, 0)];
}

function endBehavior({ curve, ask }: Question): Step[] | undefined {
  const { formula: whole, variable } = curve;
  const [top, bottom] = isCall(whole, '/') ? whole.args.map((side) => coefficientsOf(side, variable)) : [];
  const y = nameTerm('y');
  if (top && bottom) {
    if (isCall(ask, 'slantAsymptote'))
      return [
        {
          rule: 'The degree of the numerator is one more than that of the denominator, so divide; the quotient is the asymptote',
        },
      ];
    if (top.length < bottom.length)
      return [equating('The numerator has the lower degree, so far out the graph nears the x-axis', y, 0)];
    const [p = 0, q = 1] = [top.at(-1), bottom.at(-1)];
    const rule =
      'The numerator and denominator have the same degree, so far out the graph nears the ratio of their leading coefficients';
    return [equating(rule, y, formula('p/q', { p, q }), p / q)];
  }
  const form = aroundPart(curve, (part) => isExponential(part) || isReciprocal(part, variable));
  return (
    form && [equating(`Far along the graph the term in ${variable} nears 0, which leaves the asymptote`, y, form.k)]
  );
}

function rationalRange(question: Question): Step[] | undefined {
  const { formula: whole, variable, pieces } = question.curve;
  const [top, bottom] =
    isCall(whole, '/') && !pieces[0]?.where ? whole.args.map((side) => coefficientsOf(side, variable)) : [];
  const steps = top && top.length <= 2 && bottom?.length === 2 ? endBehavior(question) : undefined;
  return steps && [...steps, { rule: 'A quotient of two linear expressions takes every value but that one' }];
}

function symmetry({ ask, curve, answer }: Question): Step[] | undefined {
  const { name, variable, formula: whole } = curve;
  const sign = isCall(ask, 'isEven') ? 1 : -1;
  const [own, opposite] = [call(name, nameTerm(variable)), call('neg', nameTerm(variable))];
  const wanted = sign > 0 ? own : call('neg', own);
  const test = equating(
    `An ${sign > 0 ? 'even' : 'odd'} function has this for every ${variable}`,
    call(name, opposite),
    wanted,
  );
  if (answer.value)
    return (
      whole && [
        test,
        equating('Substitute and simplify', call(name, opposite), replaced(whole, { [variable]: opposite }), wanted),
      ]
    );
  const x = [1, 2, 3, 4, 0.5].find(
    (input) =>
      Number.isFinite(curve.at(input) + curve.at(-input)) && !isClose(curve.at(-input), sign * curve.at(input)),
  );
  const values = x && [x, -x].map((input) => equation(call(name, numberTerm(input)), curve.at(input)));
  return values ? [test, { rule: 'One pair of values rules that out', claim: call('both', ...values) }] : undefined;
}
