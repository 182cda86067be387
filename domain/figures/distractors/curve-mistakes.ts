// Wrong answers about curves: the right answer to a neighbouring question, or to a misread formula.

import { parseTerm } from '../language/parse-term.js';
import { printTerm } from '../language/print-term.js';
import { argument, call, isCall, nameOf, nameTerm } from '../language/terms.js';
import { solve } from '../solver/solve.js';
import type { Answer, SolvedFigure, Term } from '../types.js';
import { answersTo, exactTerm, tidied } from '../wording/curves/fitted.js';
import { hasCurves, isCurveName } from '../wording/statements/curve-phrases.js';
import { argsOf, substitute } from '../wording/terms.js';
import { type Candidate, WEAKNESS } from './candidate.js';
import { signSlips } from './common-slips.js';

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
  if (!hasCurves(figure) || key.type === 'boolean') return [];
  const candidates = confusedQuestions(solved).flatMap(([ask, rationale]) =>
    answersTo(solved, ask).map((answer) => ({ answer, rationale, weakness: WEAKNESS.stoppedEarly })),
  );
  // A misread formula is no slip in finding the formula itself, and a fitted one was never read.
  const misread = isCall(figure.ask, 'equation') ? [] : misreadings(solved);
  return [...candidates, ...misread].filter(({ answer }) => answer.type === key.type);
}

function confusedQuestions(solved: SolvedFigure): [Term, string][] {
  const { figure } = solved;
  const { ask } = figure;
  const [first = ask] = argsOf(ask);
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
  const { objects, spec } = solved.figure;
  const written = objects
    .filter((object) => isCall(object, 'curve', 'conic'))
    .map((object) =>
      substitute(object, (name) => (name in solved.unknowns ? exactTerm(solved.unknowns[name] ?? 0) : undefined)),
    )
    .map(tidied);
  return written
    .flatMap((object, index) =>
      signSlips(object).map(([rationale, flip]) => ({
        rationale,
        objects: written.with(index, flip(object)).map(printTerm),
      })),
    )
    .slice(0, MAX_MISREADINGS)
    .flatMap(({ rationale, objects: misread }) => {
      const solution = solve({ objects: misread, constraints: [], ask: spec.ask });
      return solution.outcome === 'determined'
        ? [{ answer: solution.answer, rationale, weakness: WEAKNESS.stoppedEarly + 0.3 }]
        : [];
    });
}
