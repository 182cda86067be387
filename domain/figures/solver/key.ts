// What is asked, and how to tell whether two placements give it the same answer.

import { InputError } from '../../input-error.js';
import { curves } from '../curves/index.js';
import { printTerm } from '../language/print-term.js';
import { argument, isCall } from '../language/terms.js';
import type { Answer } from '../types.js';
import { toSolved } from './compile.js';
import type { Question } from './extension.js';
import type { GeometryScope } from './model.js';
import { differentiate, refreshScales } from './residuals.js';
import { unitOf } from './units.js';

/** At a double root the coordinates are only good to the square root of the rounding error, and this allows for it. */
const SAME_WITHIN = 3e-6;

export interface Reading {
  variables: Float64Array;
  values: number[];
  tolerances: number[];
}

export interface Key {
  read(variables: Float64Array): Reading;
  same(first: Reading, second: Reading): boolean;
  /** From readings that are all the same. */
  answers(readings: [Reading, ...Reading[]]): Answer[];
  sameAnswer(first: Answer, second: Answer): boolean;
}

function questionOf(scope: GeometryScope): Partial<Question> & Pick<Question, 'watched'> {
  const { ask } = scope.figure;
  if (isCall(ask, 'is')) {
    const truth = scope.truth(argument(ask, 0));
    return { watched: [], answer: (_, variables) => ({ type: 'boolean', value: truth(variables) }) };
  }
  if (isCall(ask, 'point')) return { watched: scope.point(argument(ask, 0)) };
  return curves.question(ask, scope) ?? { watched: [scope.number(ask)] };
}

export function compileKey(scope: GeometryScope): Key {
  const { figure, layout } = scope;
  const { ask } = figure;
  const { result: question, slots } = scope.tracking(() => questionOf(scope));
  const { watched, answer } = question;
  const sameAnswer = (first: Answer, second: Answer): boolean =>
    answer !== undefined && curves.sameAnswer(first, second);
  const asked = new WeakMap<Reading, Answer[]>();

  const answers: Key['answers'] = (readings) => {
    const [first] = readings;
    if (answer) {
      const known =
        asked.get(first) ?? [answer.call(question, toSolved(figure, layout, first.variables), first.variables)].flat();
      asked.set(first, known);
      return known;
    }
    const [x = Number.NaN, y = 0] = watched.map((_, index) => consensus(readings, index));
    if (!Number.isFinite(x + y))
      throw new InputError(`${printTerm(ask)} has no value in this figure; ask for something that has.`);
    const unit = unitOf(figure);
    return [
      isCall(ask, 'point') ? { type: 'point', value: [x, y] } : { type: 'number', value: x, ...(unit ? { unit } : {}) },
    ];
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

/** The median reading, without the digits that are only noise: 5, not 4.999999999999999. */
function consensus(readings: Reading[], index: number): number {
  const values = readings.map((reading) => reading.values[index] ?? Number.NaN).sort((one, other) => one - other);
  const at = (fraction: number): number => values[Math.floor(fraction * values.length)] ?? Number.NaN;
  const tolerance = readings[0]?.tolerances[index] ?? 0;
  const noise = Math.min(tolerance, Math.max(30 * (at(0.75) - at(0.25)), 1e-7 * tolerance));
  const short = [0, 1, 2, 3, 4, 5, 6].map((digits) => Number(at(0.5).toFixed(digits)));
  return (
    (short.find((value, digits) => Math.abs(value - at(0.5)) <= Math.min(noise, 10 ** (-digits - 3))) ?? at(0.5)) + 0
  );
}
