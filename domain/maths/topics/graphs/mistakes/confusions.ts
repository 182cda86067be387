// Wrong answers about curves: the right answer to a neighbouring question, or to a misread formula.

import type { Answer } from '../../../answers/answer.js';
import { parseTerm } from '../../../expression/parse-term.js';
import {
  argument,
  argumentsOf,
  call,
  isCall,
  nameOf,
  namesIn,
  nameTerm,
  type Term,
} from '../../../expression/terms.js';
import { type Candidate, WEAKNESS } from '../../../options/candidate.js';
import { attempt } from '../../../solver/decline.js';
import { hasDefinitions } from '../../plane/language/words.js';
import type { SolvedFigure } from '../../plane/types.js';
import { answersTo } from '../ask.js';
import { curveDefinitions } from '../definitions.js';
import { otherAnswers, planeOf } from '../fitted.js';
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
  ],
  minimum: [
    ['xOf(localMin($))', 'where the minimum occurs, not its value'],
    ['maximum($)', 'the maximum'],
    ['$(0)', 'the value at 0'],
  ],
  root: [
    ['root($)', 'another zero'],
    ['$(0)', 'the y-intercept'],
    ['xOf(vertex($))', 'the x-coordinate of the vertex'],
  ],
  slope: [
    ['$(0)', 'the y-intercept'],
    ['root($)', 'the x-intercept'],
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
const MAX_MISREADINGS = 4;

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
  return [...candidates, ...misread].filter(({ answer }) => answer.type === key.type);
}

function confusedQuestions(solved: SolvedFigure): [Term, string][] {
  const { figure } = solved;
  const { ask } = figure;
  const [first = ask] = argumentsOf(ask);
  if (isCall(ask, 'xOf', 'yOf'))
    return [[call(ask.name === 'xOf' ? 'yOf' : 'xOf', first), 'Gives the other coordinate.']];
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
  const confusions = isCurveName(first, figure) ? (CONFUSIONS[nameOf(ask)] ?? []) : [];
  return confusions.map(([other, found]) => [
    parseTerm(other.replaceAll('$', nameOf(first)), [nameOf(first)]),
    `Gives ${found}.`,
  ]);
}

function misreadings(solved: SolvedFigure): Candidate[] {
  const { objects, ask } = solved.figure;
  const plane = planeOf(solved);
  const written = objects.filter(
    (object) => isCall(object, 'curve', 'conic') && !namesIn(object).some((name) => name in solved.unknowns),
  );
  return written
    .flatMap((object) =>
      signSlips(object).map(([rationale, flip]) => ({
        rationale,
        misread: objects.with(objects.indexOf(object), flip(object)),
      })),
    )
    .slice(0, MAX_MISREADINGS)
    .flatMap(({ rationale, misread }) => {
      const [answer, another] =
        attempt(() => answersTo(ask, { ...plane, definitions: curveDefinitions({ objects: misread }) })) ?? [];
      return answer && !another ? [{ answer, rationale, weakness: WEAKNESS.commonSlip }] : [];
    });
}
