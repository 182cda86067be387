// Wrong answers about curves: the right answer to a neighbouring question, or to a misread formula.

import type { Answer } from '../../../answers/answer.js';
import { displayTerm } from '../../../expression/display-term.js';
import { parseTerm } from '../../../expression/parse-term.js';
import {
  argument,
  argumentsOf,
  call,
  callsIn,
  isCall,
  nameOf,
  namesIn,
  nameTerm,
  rewrite,
  type Term,
} from '../../../expression/terms.js';
import { type Candidate, type Slip, WEAKNESS } from '../../../options/candidate.js';
import { attempt } from '../../../solver/decline.js';
import { hasDefinitions } from '../../plane/language/words.js';
import type { SolvedFigure } from '../../plane/types.js';
import { answersTo } from '../ask.js';
import { curveDefinitions } from '../definitions.js';
import { fittedFunction, otherAnswers, planeOf } from '../fitted.js';
import { isCurveName } from '../wording/phrases.js';
import { signSlips } from './equation-slips.js';

/** By question: the question that it gets confused with, where `$` is the curve, and what that one finds. */
const CONFUSIONS: Record<string, [ask: string, found: string][]> = {
  domain: [['range($)', 'the range']],
  range: [['domain($)', 'the domain']],
  increasing: [
    ['decreasing($)', 'where the function is decreasing'],
    ['where($(x) > 0)', 'where the function is positive'],
  ],
  decreasing: [
    ['increasing($)', 'where the function is increasing'],
    ['where($(x) < 0)', 'where the function is negative'],
  ],
  maximum: [
    ['xOf(localMax($))', 'where the maximum occurs, not its value'],
    ['minimum($)', 'the minimum'],
    ['amplitude($)', 'the amplitude'],
    ['$(0)', 'the value at 0'],
    ['$(-xOf(localMax($)))', 'the value at the opposite of where the maximum occurs'],
  ],
  minimum: [
    ['xOf(localMin($))', 'where the minimum occurs, not its value'],
    ['maximum($)', 'the maximum'],
    ['$(0)', 'the value at 0'],
    ['$(-xOf(localMin($)))', 'the value at the opposite of where the minimum occurs'],
  ],
  root: [
    ['root($)', 'another zero'],
    ['$(0)', 'the y-intercept'],
    ['xOf(vertex($))', 'the x-coordinate of the vertex'],
  ],
  'xOf(xIntercept)': [
    ['$(0)', 'the y-intercept'],
    ['root($)', 'another x-intercept'],
  ],
  'yOf(yIntercept)': [
    ['root($)', 'an x-intercept'],
    ['$(1)', 'the value at 1, not at 0'],
    ['yOf(vertex($))', 'the y-coordinate of the vertex'],
  ],
  'xOf(vertex)': [
    ['root($)', 'a zero'],
    ['$(0)', 'the y-intercept'],
  ],
  'yOf(vertex)': [
    ['$(0)', 'the y-intercept'],
    ['$(-xOf(vertex($)))', 'the value at the opposite of the x-coordinate of the vertex'],
  ],
  slope: [
    ['$(0)', 'the y-intercept'],
    ['root($)', 'the x-intercept'],
    ['$(1)', 'the value at 1, not the change from 0 to 1'],
  ],
  amplitude: [
    ['maximum($)', 'the maximum'],
    ['2*pi/period($)', 'the coefficient of x'],
    ['minimum($)', 'the minimum'],
  ],
  xIntercept: [
    ['yIntercept($)', 'the y-intercept'],
    ['xIntercept($)', 'another x-intercept'],
  ],
  yIntercept: [
    ['xIntercept($)', 'an x-intercept'],
    ['vertex($)', 'the vertex'],
  ],
  vertex: [
    ['yIntercept($)', 'the y-intercept'],
    ['focus($)', 'a focus'],
  ],
  localMax: [['localMin($)', 'a local minimum']],
  localMin: [['localMax($)', 'a local maximum']],
  focus: [
    ['vertex($)', 'a vertex'],
    ['center($)', 'the center'],
  ],
  verticalAsymptote: [['horizontalAsymptote($)', 'the horizontal asymptote']],
  horizontalAsymptote: [['verticalAsymptote($)', 'a vertical asymptote']],
  directrix: [['axis($)', 'the axis of symmetry']],
};
const MAX_MISREADINGS = 7;

export function curveMistakes(solved: SolvedFigure, key: Answer): Candidate[] {
  const { figure } = solved;
  if (!hasDefinitions(figure) || key.type === 'boolean') return [];
  const candidates = confusedQuestions(solved).flatMap(([ask, rationale]) =>
    otherAnswers(solved, ask)
      .slice(0, 2)
      .map((answer) => ({ answer, rationale, weakness: WEAKNESS.stoppedEarly })),
  );
  // A formula that is asked for was never there to be misread.
  const misread = isCall(figure.ask, 'equation') ? [] : misreadings(solved);
  return [...candidates, ...misread, ...coefficients(solved, key)].filter(({ answer }) => answer.type === key.type);
}

function confusedQuestions(solved: SolvedFigure): [Term, string][] {
  const { figure } = solved;
  const { ask } = figure;
  const [first = ask] = argumentsOf(ask);
  if (isCall(ask, 'xOf', 'yOf')) {
    const other: [Term, string] = [call(ask.name === 'xOf' ? 'yOf' : 'xOf', first), 'Gives the other coordinate.'];
    const confused = confusedAbout(solved, first, `${ask.name}(${nameOf(first)})`);
    return isCall(first, 'xIntercept', 'yIntercept') ? confused : [other, ...confused];
  }
  if (isCall(ask, 'solution') && ask.args.length > 1)
    return [[call('solution', first), 'Gives a solution that the question rules out.']];
  if (ask.kind === 'name')
    return figure.unknowns.map((name) => [nameTerm(name), `Gives ${name} instead of ${ask.name}.`]);
  if (isCurveName(nameTerm(nameOf(ask)), figure)) {
    const atUnknown = call(nameOf(ask), nameTerm('x'));
    const swapped: [Term, string][] = isCurveName(nameTerm(nameOf(first)), figure)
      ? [
          [call(nameOf(first), call(nameOf(ask), argument(first, 0))), 'Applies the functions in the wrong order.'],
          [first, 'Stops at the inner function.'],
        ]
      : [
          [call(nameOf(ask), call('neg', first)), 'Substitutes the input with the wrong sign.'],
          [call('solution', call('=', atUnknown, first)), 'Treats the input as the output and solves.'],
        ];
    return swapped;
  }
  return confusedAbout(solved, ask, nameOf(ask));
}

function confusedAbout({ figure }: SolvedFigure, ask: Term, question: string): [Term, string][] {
  const [first = ask] = argumentsOf(ask);
  const confusions = isCurveName(first, figure) ? (CONFUSIONS[question] ?? []) : [];
  return confusions.map(([other, found]) => [
    parseTerm(other.replaceAll('$', nameOf(first)), [nameOf(first)]),
    `Gives ${found}.`,
  ]);
}

/** The formula without one of its coefficients, or without a number that is added. */
function omissions(object: Term): Slip<Term>[] {
  return callsIn(object).flatMap((part): Slip<Term>[] => {
    const [first, second] = part.args;
    const without = (rest: Term) => (whole: Term) => rewrite(whole, (other) => (other === part ? rest : undefined));
    if (!first || !second) return [];
    if (isCall(part, '*') && first.kind === 'number')
      return [[`Overlooks the coefficient ${first.text}.`, without(second)]];
    return isCall(part, '+', '-', '/') && second.kind === 'number'
      ? [[`Overlooks the ${second.text} in ${displayTerm(part)}.`, without(first)]]
      : [];
  });
}

/** A coefficient taken for the answer, as by a student who recalls that one of them is. */
function coefficients(solved: SolvedFigure, key: Answer): Candidate[] {
  const [curve, another] = curveDefinitions(solved.figure);
  const { polynomial = [], variable } = (!another && curve && fittedFunction(solved, curve.name)) || {};
  if (key.type !== 'number' || isCall(solved.figure.ask, curve?.name ?? '')) return [];
  return polynomial.slice(0, 3).flatMap((value, power) => {
    const name = ['the constant term', `the coefficient of ${variable}`, `the coefficient of ${variable}²`][power];
    return (value === 0 ? [] : [1, -1]).map((sign) => ({
      answer: { ...key, value: sign * value },
      rationale: `Gives ${sign > 0 ? name : `the opposite of ${name}`}.`,
      weakness: sign > 0 ? WEAKNESS.commonSlip : WEAKNESS.noMethod,
    }));
  });
}

function misreadings(solved: SolvedFigure): Candidate[] {
  const { objects, ask } = solved.figure;
  const plane = planeOf(solved);
  const written = objects.filter(
    (object) => isCall(object, 'curve', 'conic') && !namesIn(object).some((name) => name in solved.unknowns),
  );
  return written
    .flatMap((object) =>
      [...signSlips(object), ...omissions(object)].map(([rationale, flip]) => ({
        rationale,
        misread: objects.with(objects.indexOf(object), flip(object)),
      })),
    )
    .slice(0, MAX_MISREADINGS)
    .flatMap(({ rationale, misread }) => {
      const [answer, another] =
        attempt(() => answersTo(ask, { ...plane, definitions: curveDefinitions({ objects: misread }) })) ?? [];
      return answer && !another
        ? [{ answer, rationale, weakness: rationale.startsWith('Overlooks') ? WEAKNESS.compound : WEAKNESS.commonSlip }]
        : [];
    });
}
