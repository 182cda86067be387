// Curves and conics as the solver sees them. docs/specs.md describes the language.

import type { Answer } from '../../answers/answer.js';
import {
  argument,
  argumentsOf,
  call,
  cyclic,
  isCall,
  nameOf,
  numberTerm,
  subterms,
  type Term,
} from '../../expression/terms.js';
import { type Point, perpendicular, subtract } from '../../picture/vector.js';
import { attempt } from '../../solver/decline.js';
import type { Value } from '../../solver/rows.js';
import type { Condition, Extension, Figure, Question, Scope } from '../plane/types.js';
import { answersTo, isCurveName, onlyNumber, queryOf, questionIn, questionsIn } from './ask.js';
import { bind, shared } from './bind.js';
import { lineOf, lineThrough, NOTHING, normalised, quadraticOf } from './conic.js';
import {
  checkPieces,
  curveNamed,
  equationOf,
  numberOf,
  partsOfConic,
  precisely,
  solvedCurves,
  tidied,
} from './curves.js';
import { curveDefinitions, leadingFactors, sizeOf } from './definitions.js';
import { circleEquation, lineEquation } from './equations.js';
import { aboveZero, FACTS } from './facts.js';
import { asRelations } from './relations.js';

/** The most numbers that a question's `fixedBy` may give. */
const FIXING_NUMBERS = 8;
/** The least ratio of a fitted conic's axes, and the least radius. */
const FLATTEST = 1e-3;

export const solver: Extension['solver'] = {
  effort,
  measure,
  conditions,
  question,
  relations: (fact, figure) => asRelations(fact, curveDefinitions(figure)),
};

/** Roughly how many times dearer a row is than geometry's. Limits and periods cost ten times what a value does. */
function effort(figure: Figure): number {
  const definitions = curveDefinitions(figure);
  const size = Math.max(0, ...definitions.map((definition, index) => sizeOf(definition, definitions.slice(0, index))));
  const terms = figure.facts.flatMap(subterms);
  const isAnalysed = terms.some(
    (term) => isCall(term, 'asymptote', 'midline', 'increasing', 'decreasing') || questionIn(term, definitions),
  );
  const each = size * (isAnalysed ? 4 : 0.3);
  // An asymptote takes limits, so it counts twice.
  const facts = figure.facts.length + figure.facts.filter((fact) => isCall(fact, 'asymptote')).length;
  return each > 1 ? each * Math.min(15, Math.max(1, facts / 2)) : 1;
}

function isValueOfCurve(term: Term, { figure }: Scope): boolean {
  return curveDefinitions(figure).some(({ name }) => isCall(term, name));
}

function measure(term: Term, scope: Scope): Value | undefined {
  if (!isValueOfCurve(term, scope) && !questionIn(term, curveDefinitions(scope.figure))) return undefined;
  const { parameters, others, planeAt } = bind([term], scope);
  return shared(1, [...parameters, ...others], (variables) => attempt(() => [onlyNumber(term, planeAt(variables))]))[0];
}

function conditions(term: Term, scope: Scope): Condition[] | undefined {
  if (isCall(term, 'conic')) return uncollapsed(argument(term, 0), scope);
  if (isCall(term, 'curve')) {
    const factors = curveDefinitions({ objects: [term] }).flatMap(leadingFactors);
    const open = factors.filter((factor) => bind([factor], scope).others.length > 0);
    return open
      .map((factor) => scope.number(factor))
      .map((value) => ({ kind: 'positive', value: (variables) => aboveZero(Math.abs(value(variables))) }));
  }
  if (isCall(term, 'on') && isCurveName(term.args[1], curveDefinitions(scope.figure))) {
    const point = argument(term, 0);
    return conditions(call('through', argument(term, 1), call('xOf', point), call('yOf', point)), scope);
  }
  const fact = FACTS.find(({ name }) => isCall(term, name));
  if (!fact) return undefined;
  const [name, first, second = numberTerm(0)] = [argument(term, 0), argument(term, 1), argumentsOf(term)[2]];
  const equation = fact.kinds.includes('line') ? first : undefined;
  const [x, y] = [scope.number(equation ? second : first), scope.number(second)];
  const { parameters, others, planeAt } = bind(equation ? [name, equation] : [name], scope);
  const values = shared(fact.conditions.length, [...parameters, ...others, x, y], (variables) => {
    const plane = planeAt(variables);
    const line = lineOf(equation ? quadraticOf(equation, (part) => numberOf(part, plane)) : NOTHING);
    const point: Point = [x(variables), y(variables)];
    const gaps = attempt(() => fact.values({ curve: curveNamed(plane, nameOf(name)), point, line }));
    // sin π is 1e-16 whatever the parameters, and the solver magnifies a gap that nothing can move.
    const noise = 1e-13 * Math.max(1, ...point.map(Math.abs));
    return gaps?.map((gap) => (Math.abs(gap) < noise ? 0 : gap));
  });
  return values.map((value, index) => ({ kind: fact.conditions[index] ?? 'zero', value }));
}

/** Facts that no conic fits, such as a focus at a vertex, are nearly met by one that is squashed or stretched flat. */
function uncollapsed(name: Term, scope: Scope): Condition[] {
  const { parameters, planeAt } = bind([name], scope);
  const value = (variables: Float64Array): number => {
    const parts = attempt(() => partsOfConic(curveNamed(planeAt(variables), nameOf(name))));
    if (!parts || parts.centers.length === 0) return 1;
    const axisRatio = Math.sqrt(Math.abs(1 - parts.eccentricity ** 2));
    return Number(Math.min(axisRatio, 1 / axisRatio, ...parts.radii) > FLATTEST);
  };
  return parameters.length > 0
    ? shared(1, parameters, (variables) => [value(variables)]).map((each) => ({ kind: 'positive', value: each }))
    : [];
}

function question(ask: Term, scope: Scope): Question | undefined {
  const definitions = curveDefinitions(scope.figure);
  const questions = questionsIn(ask, definitions);
  if (questions.length === 0 && isCall(ask, 'equation')) return drawnEquation(argument(ask, 0), scope);
  if (questions.length === 0 && !subterms(ask).some((part) => isValueOfCurve(part, scope))) return undefined;
  const { planeAt } = bind([ask], scope);
  return {
    watched: questions.every(({ isMeasure }) => isMeasure) ? [scope.number(ask)] : watchedBy(ask, scope),
    answer(solved, variables) {
      solvedCurves(solved).forEach(checkPieces);
      return answersTo(ask, precisely(tidied(planeAt(variables))));
    },
  };
}

/**
 * A count, a set or a yes can hold still over a wide range of a free parameter and then change, which no trial
 * would show. So the curves must be fixed whole, unless the question knows of fewer numbers that settle it.
 */
function watchedBy(ask: Term, scope: Scope): Value[] {
  const { parameters, others, planeAt } = bind([ask], scope);
  const term = isCall(ask, 'xOf', 'yOf', 'count') ? argument(ask, 0) : ask;
  const asked = questionIn(term, curveDefinitions(scope.figure));
  const calculate = (variables: Float64Array): number[] => {
    const query = asked && queryOf(asked, term, planeAt(variables));
    const fixing = query && attempt(() => asked.fixedBy?.(query));
    if (fixing?.length && fixing.length <= FIXING_NUMBERS && fixing.every(Number.isFinite)) return fixing;
    // Multiplying a conic's equation through changes its parameters and not its graph.
    const isOfOneConic = asked?.kinds.join() === 'curve' && query?.curve().definition.kind === 'conic';
    return isOfOneConic
      ? Object.values(normalised(equationOf(query.curve())))
      : parameters.map((value) => value(variables));
  };
  // With nothing watched the solver would repeat the whole analysis at every placement that it tries.
  if (parameters.length === 0) return [() => 0, ...others];
  return [...shared(Math.max(parameters.length, FIXING_NUMBERS), parameters, calculate, 0), ...others];
}

/** The equation of a line or circle that is given by points. */
function drawnEquation(object: Term, scope: Scope): Question {
  const place = (index: number): ((variables: Float64Array) => Point) => {
    const [x, y] = scope.point(cyclic(argumentsOf(object), index));
    return (variables) => [x(variables), y(variables)];
  };
  const [first, second] = [place(0), place(1)];
  const radius = isCall(object, 'circle') ? scope.number(call('radius', object)) : undefined;
  const describe = (variables: Float64Array): { numbers: number[]; text: () => string } => {
    const [a, b] = [first(variables), second(variables)];
    if (radius) return { numbers: [...a, radius(variables)], text: () => circleEquation(a, radius(variables)) };
    const line = lineThrough(a, perpendicular(subtract(b, a)));
    return { numbers: [...line.normal, line.offset], text: () => lineEquation(line) };
  };
  return {
    watched: [0, 1, 2].map((index) => (variables) => describe(variables).numbers[index] ?? Number.NaN),
    answer: (_, variables): Answer => ({ type: 'equation', value: describe(variables).text() }),
  };
}
