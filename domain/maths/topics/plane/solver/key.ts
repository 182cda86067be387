// What is asked, and how to tell whether two placements give it the same answer.

import { InputError } from '../../../../input-error.js';
import type { Found, Measured } from '../../../answers/safe-digits.js';
import { sameFinding } from '../../../answers/same.js';
import { approximately, nearestNumber } from '../../../expression/precise.js';
import { printTerm } from '../../../expression/print-term.js';
import { argument, isCall, RELATIONS } from '../../../expression/terms.js';
import { differentiate } from '../../../solver/rows.js';
import { type Assignment, truthOf, valueUnder } from '../../../solver/systems.js';
import { expandFact } from '../language/expand.js';
import type { Figure, Question } from '../types.js';
import { relationsOf } from './algebra/statements.js';
import { toSolved } from './compile.js';
import type { GeometryScope } from './model.js';
import { refreshScales } from './scales.js';
import { unitOf } from './units.js';

/** At a double root the coordinates are only good to the square root of the rounding error, and this allows for it. */
const SAME_WITHIN = 3e-6;
/** Of the figure's size, the least that a solved coordinate is out by. */
const ROUNDING = 1e-15;

export interface Reading {
  variables: Float64Array;
  values: number[];
  tolerances: number[];
  /** The unknowns, where algebra gave them. */
  exact?: Assignment;
}

export interface Key {
  read(variables: Float64Array): Reading;
  same(first: Reading, second: Reading): boolean;
  /** From readings that are all the same. */
  answers(readings: [Reading, ...Reading[]]): Found[];
  sameAnswer(first: Found, second: Found): boolean;
}

function questionOf(scope: GeometryScope): Partial<Question> & Pick<Question, 'watched'> {
  const { ask } = scope.figure;
  if (isCall(ask, 'is')) {
    const truth = scope.truth(argument(ask, 0));
    return { watched: [], answer: (_, variables) => ({ type: 'boolean', value: truth(variables) }) };
  }
  if (isCall(ask, 'point')) return { watched: scope.point(argument(ask, 0)) };
  return scope.figure.extension.solver?.question(ask, scope) ?? { watched: [scope.number(ask)] };
}

export function compileKey(scope: GeometryScope): Key {
  const { figure, layout } = scope;
  const { ask } = figure;
  const { result: question, slots } = scope.tracking(() => questionOf(scope));
  const { watched, answer } = question;
  // Searched figures whose keys are alike are one branch already, unless the answers come from a question.
  const sameAnswer = (first: Found, second: Found): boolean =>
    (answer !== undefined || first.precise !== undefined) && sameFinding(first, second);
  const asked = new WeakMap<Reading, Found[]>();

  const answers: Key['answers'] = (readings) => {
    const [first] = readings;
    const truth = first.exact && exactTruth(figure, first.exact);
    if (truth !== undefined) return [{ type: 'boolean', value: truth }];
    if (answer) {
      const known =
        asked.get(first) ?? [answer.call(question, toSolved(figure, layout, first.variables), first.variables)].flat();
      asked.set(first, known);
      return known;
    }
    const [x, y] = first.exact
      ? [exactNumber(figure, first.exact)]
      : watched.map((_, index) => consensus(readings, index));
    if (!x || (isCall(ask, 'point') && !y))
      throw new InputError(`${printTerm(ask)} has no value in this figure; ask for something that has.`);
    const unit = unitOf(figure);
    if (!y) return [{ type: 'number', ...x, ...(unit ? { unit } : {}) }];
    return [{ type: 'point', value: [x.value, y.value], coordinates: [x, y] }];
  };

  return {
    read(variables) {
      const [scales, gradient] = [refreshScales(layout, variables), new Float64Array(layout.count)];
      const values = watched.map((value) => value(variables));
      const tolerances = watched.map(
        (value) =>
          SAME_WITHIN * differentiate(value, slots, variables, scales, gradient) + 1e-12 * Math.abs(value(variables)),
      );
      return { variables, values, tolerances };
    },
    same(first, second) {
      if (watched.length > 0) return first.values.every((_, index) => agrees(first, second, index));
      const [one, other] = [answers([first]), answers([second])];
      return one.length === other.length && one.every((each) => other.some((match) => sameAnswer(each, match)));
    },
    answers,
    sameAnswer,
  };
}

function agrees(first: Reading, second: Reading, index: number): boolean {
  const [one = 0, other = 0] = [first.values[index], second.values[index]];
  if (!Number.isFinite(one) && !Number.isFinite(other)) return true;
  return Math.abs(one - other) <= Math.min(first.tolerances[index] ?? 0, second.tolerances[index] ?? 0);
}

function exactNumber({ ask }: Figure, unknowns: Assignment): Measured | undefined {
  const precise = valueUnder(ask, unknowns);
  const value = precise && nearestNumber(precise);
  if (Math.abs(value ?? 0) === Infinity) throw new InputError(`${printTerm(ask)} is too large to write out.`);
  return precise && { value: value ?? 0, precise };
}

/** Undefined unless the ask is whether a comparison holds. */
function exactTruth(figure: Figure, unknowns: Assignment): boolean | undefined {
  const claims = isCall(figure.ask, 'is') ? expandFact(argument(figure.ask, 0)) : [];
  const truths = claims
    .flatMap((claim) => (isCall(claim, ...RELATIONS) && relationsOf(claim, figure)) || [undefined])
    .map((claim) => claim && truthOf(claim, unknowns));
  return truths.length === 0 || truths.includes(undefined) ? undefined : truths.every(Boolean);
}

/**
 * The median reading, without the digits that are only noise: 5, not 4.999999999999999. Its error is what the readings
 * differ by, and at least what rounding the coordinates does to it.
 */
function consensus(readings: Reading[], index: number): Measured | undefined {
  const values = readings.map((reading) => reading.values[index] ?? Number.NaN).sort((one, other) => one - other);
  const at = (fraction: number): number => values[Math.floor(fraction * values.length)] ?? Number.NaN;
  const tolerance = readings[0]?.tolerances[index] ?? 0;
  const noise = Math.min(tolerance, Math.max(30 * (at(0.75) - at(0.25)), 1e-7 * tolerance));
  const short = [0, 1, 2, 3, 4, 5, 6].map((digits) => Number(at(0.5).toFixed(digits)));
  if (!Number.isFinite(at(0.5))) return undefined;
  const value = short.find((near, digits) => Math.abs(near - at(0.5)) <= Math.min(noise, 10 ** (-digits - 3)));
  const error = Math.max(2 * (at(0.75) - at(0.25)), (ROUNDING / SAME_WITHIN) * tolerance, Number.MIN_VALUE);
  return { value: (value ?? at(0.5)) + 0, precise: approximately(at(0.5), error), slack: noise };
}
