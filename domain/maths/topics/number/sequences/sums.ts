// The sum of a sequence's terms, and the count of them up to a given one.
import Fraction from 'fraction.js';
import { InputError } from '../../../../input-error.js';
import type { Term } from '../../../expression/terms.js';
import { WEAKNESS } from '../../../options/candidate.js';
import type { FigureSpec } from '../../../spec.js';
import type { Step } from '../../../steps/step.js';
import { Contradiction, confirm, type Exercise, exactValue, type Kind } from '../exercise.js';
import { chain, divided, minus, numeral, over, plus, show, termOf, times } from '../notation.js';
import {
  after,
  countIn,
  ended,
  MOST_GEOMETRIC_TERMS,
  N,
  numeric,
  type Sequence,
  sequenceOf,
  sumFormula,
  WALKED,
  walked,
} from './sequence.js';

const { commonSlip, compound } = WEAKNESS;

function sumToInfinity(sequence: Sequence, spec: FigureSpec): Exercise {
  const { isGeometric, first, step, name } = sequence;
  if (!isGeometric || exactValue(step).abs().gte(1))
    throw new Contradiction('The series has no sum to infinity: its terms do not shrink towards zero.');
  const sum = divided(first, minus(1, step));
  confirm(exactValue(plus(first, times(step, sum))).equals(exactValue(sum)));
  return numeric(
    sequence,
    spec,
    `Find the sum to infinity of ${ended(name)}`,
    'Divide the first term by one minus the ratio',
    [sum],
    [
      ['Divides by one plus the ratio.', divided(first, plus(1, step))],
      ['Divides by the ratio.', divided(first, step)],
      ['Multiplies by one minus the ratio.', times(first, minus(1, step))],
      ['Starts from the second term.', minus(sum, first), 2],
      ['Adds only the first three terms.', sumFormula(sequence, 3), 2],
      ['Starts one term too early.', divided(sum, step), commonSlip],
      ['Leaves out the first term as a factor.', over(1, minus(1, step)), commonSlip],
    ],
  );
}

function sumOf(sequence: Sequence, count: number, spec: FigureSpec, stem: string): Exercise {
  const { isGeometric, first, step } = sequence;
  const [sum, last] = [sumFormula(sequence, count), after(sequence, count - 1)];
  if (count <= WALKED)
    confirm(
      walked(sequence, count)
        .reduce((total, next) => total.add(next))
        .equals(exactValue(sum)),
    );
  return numeric(
    sequence,
    spec,
    stem,
    `Use the formula for the sum of ${count} terms of ${isGeometric ? 'a geometric' : 'an arithmetic'} sequence`,
    [sum],
    [
      ['Gives the last term.', last],
      ['Adds one term too few.', sumFormula(sequence, count - 1)],
      ['Adds one term too many.', sumFormula(sequence, count + 1)],
      isGeometric
        ? ['Averages the first and last terms, as in an arithmetic sequence.', times(over(count, 2), plus(first, last))]
        : ['Forgets to halve.', times(2, sum)],
      isGeometric
        ? ['Leaves out the first term as a factor.', divided(sum, first), 2]
        : [
            'Takes one step too many to the last term.',
            times(over(count, 2), plus(times(2, first), times(count, step))),
          ],
      ['Halves the last term alone.', !isGeometric && times(over(count, 2), last), 2],
      ['Leaves out the first term.', minus(sum, first), commonSlip],
    ],
  );
}

export const sumOfTerms: Kind = ([given, place], spec) => {
  const sequence = sequenceOf(given);
  if (!place) return sumToInfinity(sequence, spec);
  const count = countIn(sequence, place);
  return sumOf(sequence, count, spec, `Find the sum of the first ${count} terms of ${ended(sequence.name)}`);
};

function placeOf(sequence: Sequence, wanted: Term): { index: number; step: Step } {
  const { isGeometric, first, step } = sequence;
  const value = exactValue(wanted);
  if (exactValue(step).abs().equals(Number(isGeometric)))
    throw new InputError('The terms repeat, so a value has no one position.');
  const steps = divided(minus(wanted, first), step);
  const count = isGeometric
    ? new Fraction(walked(sequence, MOST_GEOMETRIC_TERMS).findIndex((other) => other.equals(value)))
    : exactValue(steps);
  if (count.d !== 1n || count.lt(0))
    throw new Contradiction(
      `${show(wanted)} is not a term of the sequence${isGeometric ? `, among its first ${MOST_GEOMETRIC_TERMS}` : ''}.`,
    );
  const index = countIn(sequence, termOf(count.add(1)));
  confirm(exactValue(after(sequence, index - 1)).equals(value));
  const rule = 'Count the steps from the first term';
  return {
    index,
    step: isGeometric ? chain(rule, wanted, after(sequence, index - 1)) : chain(rule, steps, numeral(index - 1)),
  };
}

export const position: Kind = ([given, wanted = N], spec) => {
  const sequence = sequenceOf(given);
  const { index, step } = placeOf(sequence, wanted);
  const stem = `Which term of ${sequence.name} is ${show(wanted)}?`;
  return numeric(
    { style: 'decimal', found: [...sequence.found, step] },
    { ...spec, unit: undefined },
    stem,
    'The position is one more than the number of steps',
    [plus(index - 1, 1)],
    [
      ['Counts the steps, not the terms.', numeral(index - 1)],
      ['Counts the first term twice.', numeral(index + 1)],
      ['Subtracts one instead of adding it.', minus(index, 2), 2],
      ['Divides the term by the step.', divided(wanted, sequence.step), 2],
      ['Divides the term by the first term.', divided(wanted, sequence.first), commonSlip],
      ['Gives the distance from the first term.', minus(wanted, sequence.first), compound],
    ],
  );
};

export const sumUpTo: Kind = ([given, last = N], spec) => {
  const sequence = sequenceOf(given);
  const { index, step } = placeOf(sequence, last);
  const stem = `Find the sum of the terms of ${sequence.name} up to and including ${show(last)}.`;
  return sumOf({ ...sequence, found: [...sequence.found, step] }, index, spec, stem);
};
