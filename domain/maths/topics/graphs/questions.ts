// What can be asked of a curve.

import type { Answer, Interval } from '../../answers/answer.js';
import { union } from '../../answers/intervals.js';
import { preciseOf } from '../../expression/precise.js';
import type { Point } from '../../picture/vector.js';
import { valueAt } from '../../solver/analysis/evaluate.js';
import { axesOf, holesOf, isOneToOne, isSymmetric, turningPoints } from '../../solver/analysis/features.js';
import {
  compose,
  constant,
  derivative,
  type Formula,
  minus,
  over,
  preciseConstant,
  restricted,
  times,
  X,
} from '../../solver/analysis/formula.js';
import { periodOf, sinusoidOf } from '../../solver/analysis/period.js';
import { polynomialOf } from '../../solver/analysis/polynomial.js';
import {
  domainOf,
  rangeOf,
  slopeAt,
  unrestricted,
  whereMoving,
  whereSign,
  zerosOf,
} from '../../solver/analysis/sets.js';
import { decline } from '../../solver/decline.js';
import { type Line, lineThrough } from './conic.js';
import { branchesOfCurve, type Curve, formulaOf, partsOfConic } from './curves.js';
import { curveEquation, lineEquation } from './equations.js';
import {
  endAsymptotes,
  isStraight,
  meetingPoints,
  narrowed,
  type Search,
  verticalAsymptotes,
  vertices,
  xIntercepts,
  yIntercepts,
} from './points.js';
import { type Signature, signatureOf } from './usage.js';

/** A question's arguments, each worked out when it is wanted. */
export interface Query {
  curve(index?: number): Curve;
  number(index: number): number;
  /** The first argument, when it is a comparison: left side minus right, and the signs that satisfy it. */
  comparison(): { gap: Formula; signs: number[] };
  /** The answers to the first argument, when it is a question. */
  inner(): Answer[];
  /** What a last WHERE allows x to be. */
  search: Search;
}

export interface CurveQuestion extends Signature {
  type: Answer['type'];
  /** Every answer; more than one makes the problem ambiguous. */
  answers(query: Query): Answer[];
  /** It varies smoothly with the parameters, so facts may use it, and it may be fixed while they are not. */
  isMeasure?: boolean;
  takesWhere?: boolean;
  /** Numbers that settle the answer although some parameter is free, where the curve's kind has them. */
  fixedBy?(query: Query): number[] | undefined;
}

type Traits = Pick<CurveQuestion, 'isMeasure' | 'takesWhere' | 'fixedBy'>;
const MEASURE: Traits = { isMeasure: true };
const NARROWS: Traits = { takesWhere: true };

function questionOf<Found>(type: Answer['type'], toAnswer: (found: Found, query: Query) => Answer) {
  return (usage: string, wording: string, find: (query: Query) => Found[], traits: Traits = {}): CurveQuestion => ({
    ...signatureOf(usage, wording),
    ...traits,
    type,
    answers: (query) => find(query).map((found) => toAnswer(found, query)),
  });
}
const number = questionOf<number>('number', (value) => ({ type: 'number', value }));
const point = questionOf<Point>('point', (value) => ({ type: 'point', value }));
const set = questionOf<Interval[]>('intervals', (value) => ({ type: 'intervals', value: union(value) }));
const truth = questionOf<boolean>('boolean', (value) => ({ type: 'boolean', value }));
const equation = questionOf<string>('equation', (value) => ({ type: 'equation', value }));
const line = questionOf<Line>('equation', (found, query) => {
  const { definition } = query.curve();
  return { type: 'equation', value: lineEquation(found, definition.kind === 'function' ? definition.variable : 'x') };
});

const within = (formula: Formula, { search }: Query): Formula => (search ? restricted(formula, search) : formula);
const formula = (query: Query): Formula => within(formulaOf(query.curve()), query);
const branches = (query: Query): Formula[] => branchesOfCurve(query.curve()).map((branch) => within(branch, query));
const core = (query: Query): Formula => unrestricted(formulaOf(query.curve())).core;
const conic = (query: Query): ReturnType<typeof partsOfConic> => partsOfConic(query.curve());
const maybe = <T>(found: T | undefined): T[] => (found === undefined ? [] : [found]);
const turns = (kind: number) => (query: Query) =>
  branchesOfCurve(query.curve()).flatMap((branch) => turningPoints(narrowed(branch, query.search), kind));

const ofCircle = (name: string, measure: (radius: number) => number): CurveQuestion =>
  number(`${name}(c)`, `the ${name} of $g`, (query) => conic(query).radii.map(measure), MEASURE);

const SAME_ROOTS: Traits = {
  takesWhere: true,
  fixedBy: (query) => polynomialOf(formulaOf(query.curve()))?.map((value, _, all) => value / (all.at(-1) ?? 1)),
};

export const QUESTIONS: CurveQuestion[] = [
  number(
    'root(f): a number',
    'the zero of $f',
    (query) => xIntercepts(query.curve(), query.search).map(([x]) => x),
    SAME_ROOTS,
  ),
  number('solution(f(x) = 6)', '', solutions, NARROWS),
  number('maximum(f): the value', 'the maximum value of $f', (query) => extreme(query, 'to'), NARROWS),
  number('minimum(f)', 'the minimum value of $f', (query) => extreme(query, 'from'), NARROWS),
  number('count(SET): as in count(roots(f))', '', (query) => query.inner().map(sizeOf)),
  number('xOf(POINT): as in xOf(vertex(f))', '', (query) => coordinates(query, 0)),
  number('yOf(POINT)', '', (query) => coordinates(query, 1)),
  number(
    'slope(f): of a line',
    'the slope of $g',
    (query) =>
      isStraight(query.curve())
        ? [valueAt(derivative(core(query)), 0)]
        : decline('Only a line has one slope; give the place, as in slope(f, 2).'),
    MEASURE,
  ),
  number('slope(f, 2): at x = 2', 'the slope of $g', (query) => [slopeAt(formula(query), query.number(1))], MEASURE),
  number('averageRate(f, 1, 3)', 'the average rate of change of $f from $1 to $2', averageRate, MEASURE),
  number('period(f)', 'the period of $f', (query) => maybe(periodOf(core(query))), MEASURE),
  number('amplitude(f)', 'the amplitude of $f', (query) => maybe(sinusoidOf(core(query))?.amplitude), MEASURE),
  ofCircle('radius', (radius) => radius),
  ofCircle('diameter', (radius) => 2 * radius),
  ofCircle('circumference', (radius) => 2 * Math.PI * radius),
  ofCircle('area', (radius) => Math.PI * radius ** 2),
  number('eccentricity(c)', 'the eccentricity of $g', (query) => [conic(query).eccentricity], MEASURE),

  point(
    'xIntercept(f): a POINT',
    'the x-intercept of $g',
    (query) => xIntercepts(query.curve(), query.search),
    SAME_ROOTS,
  ),
  point('yIntercept(f): a POINT', 'the y-intercept of $g', (query) => yIntercepts(query.curve()), {
    ...NARROWS,
    fixedBy: (query) => [valueAt(formulaOf(query.curve()), 0)],
  }),
  point('vertex(f)', 'the vertex of $g', (query) => vertices(query.curve(), query.search), {
    ...NARROWS,
    fixedBy: (query) => conic(query).vertices.flat(),
  }),
  point('localMax(f): the POINT', 'the local maximum point of $f', turns(1), NARROWS),
  point('localMin(f)', 'the local minimum point of $f', turns(-1), NARROWS),
  point('hole(f)', 'the hole in $g', (query) => holesOf(narrowed(formulaOf(query.curve()), query.search)), NARROWS),
  point(
    'intersection(f, g)',
    '',
    (query) => meetingPoints(branchesOfCurve(query.curve()), branchesOfCurve(query.curve(1)), query.search),
    NARROWS,
  ),
  point('center(c)', 'the center of $g', (query) => conic(query).centers, {
    fixedBy: (query) => conic(query).centers.flat(),
  }),
  point('focus(c)', 'the focus of $g', (query) => conic(query).foci, {
    ...NARROWS,
    fixedBy: (query) => conic(query).foci.flat(),
  }),

  set('domain(f)', 'the domain of $f', (query) => [branches(query).flatMap(domainOf)], NARROWS),
  set('range(f)', 'the range of $f', (query) => [branches(query).flatMap(rangeOf)], NARROWS),
  set(
    'increasing(f): the open intervals',
    'the open intervals on which $f is increasing',
    (query) => [whereMoving(formula(query), 1)],
    NARROWS,
  ),
  set(
    'decreasing(f)',
    'the open intervals on which $f is decreasing',
    (query) => [whereMoving(formula(query), -1)],
    NARROWS,
  ),
  set(
    'roots(f): all of them, as a SET',
    'all real zeros of $f',
    (query) => [branches(query).flatMap((branch) => whereSign(branch, [0]))],
    SAME_ROOTS,
  ),
  set(
    'where(f(x) > g(x)): the SET of such x',
    '',
    (query) => [whereSign(within(query.comparison().gap, query), query.comparison().signs)],
    NARROWS,
  ),

  equation('equation(f): also equation(line(A, B)) and equation(circle(O))', 'the equation of $g', (query) => [
    curveEquation(query.curve()),
  ]),
  line('tangentLine(f, 2): at x = 2', 'the equation of the tangent to $g at x = $1', tangentLine),
  line('axis(f): of symmetry', 'the axis of symmetry of $g', axes, {
    fixedBy: (query) => conic(query).axes.flatMap(({ normal, offset }) => [...normal, offset]),
  }),
  line('midline(f)', 'the midline of $g', (query) => midline(query).map((y) => lineThrough([0, y], [0, 1])), {
    fixedBy: midline,
  }),
  line(
    'verticalAsymptote(f)',
    'the vertical asymptote of $g',
    (query) => verticalAsymptotes(query.curve(), query.search),
    NARROWS,
  ),
  line('horizontalAsymptote(f)', 'the horizontal asymptote of $g', (query) =>
    endAsymptotes(query.curve()).filter(isLevel),
  ),
  line('slantAsymptote(f)', 'the slant asymptote of $g', (query) =>
    endAsymptotes(query.curve()).filter((found) => !isLevel(found)),
  ),
  line('risingAsymptote(c)', 'the asymptote of $g that has a positive slope', (query) =>
    endAsymptotes(query.curve()).filter((found) => !isLevel(found) && found.normal[0] * found.normal[1] < 0),
  ),
  line('directrix(c)', 'the directrix of $g', (query) => conic(query).directrices),

  truth('isEven(f)', 'is $f an even function', (query) => [isSymmetric(formula(query), 1)]),
  truth('isOdd(f)', 'is $f an odd function', (query) => [isSymmetric(formula(query), -1)]),
  truth('isOneToOne(f)', 'is $f one-to-one', (query) => [isFunction(query) && isOneToOne(formula(query))], NARROWS),
  truth('isFunction(c)', 'is $g the graph of a function of x', (query) => [isFunction(query)]),
];

function solutions(query: Query): number[] {
  const { gap, signs } = query.comparison();
  if (signs.length !== 1 || signs[0] !== 0) decline('An inequality has a set of solutions; ask for it with where(…).');
  return zerosOf(within(gap, query));
}

/** A bound that the curve only approaches is no maximum. */
function extreme(query: Query, end: 'from' | 'to'): number[] {
  const outermost = union(branches(query).flatMap(rangeOf)).at(end === 'to' ? -1 : 0);
  return outermost?.[`${end}Closed`] ? maybe(outermost[end] ?? undefined) : [];
}

function sizeOf(answer: Answer): number {
  const isList = answer.type === 'intervals' && answer.value.every(({ from, to }) => from !== null && from === to);
  return isList ? answer.value.length : decline('The set holds a whole interval, so it cannot be counted.');
}

function coordinates(query: Query, axis: 0 | 1): number[] {
  return query.inner().flatMap((answer) => (answer.type === 'point' ? [answer.value[axis]] : []));
}

function averageRate(query: Query): number[] {
  const [curve, from, to] = [formula(query), query.number(1), query.number(2)];
  // One formula, so that the two values are subtracted before either is rounded.
  const at = (x: number): Formula => (query.curve().plane.isPrecise ? preciseConstant(preciseOf(x)) : constant(x));
  const rise = minus(compose(curve, at(to)), compose(curve, at(from)));
  return Number.isFinite(from + to) ? [valueAt(over(rise, minus(at(to), at(from))), 0)] : [];
}

function tangentLine(query: Query): Line[] {
  const x = query.number(1);
  const touching = branches(query).filter((branch) => Number.isFinite(valueAt(branch, x)));
  return touching.map((branch) => {
    const slope = slopeAt(branch, x);
    return lineThrough([0, valueAt(minus(branch, times(constant(slope), X)), x)], [-slope, 1]);
  });
}

function axes(query: Query): Line[] {
  if (query.curve().definition.kind === 'conic') return conic(query).axes;
  return axesOf(core(query)).map((x) => lineThrough([x, 0], [1, 0]));
}

function midline(query: Query): number[] {
  return maybe(sinusoidOf(core(query))?.midline);
}

function isLevel({ normal }: Line): boolean {
  return Math.abs(normal[0]) < 1e-10;
}

function isFunction(query: Query): boolean {
  const [first, second] = branchesOfCurve(query.curve());
  return !first || !second || whereSign(minus(first, second), [-1, 1]).length === 0;
}
