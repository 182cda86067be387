// The range, the quartiles, and the deviations from the mean.
import { InputError } from '../../../input-error.js';
import { displayTerm } from '../../expression/display-term.js';
import { chained, decimalTerm, rationalOf } from '../../expression/rational.js';
import { call, nameTerm, numberTerm, type Term } from '../../expression/terms.js';
import type { Step } from '../../steps/step.js';
import { isListed, mean, median, middleStep, orderingStep, otherMeasures } from './centre.js';
import { ascending, countIn, type Data, FIVE_NUMBERS, valuesIn } from './data.js';
import {
  average,
  type Finding,
  type Mistake,
  middleOf,
  needs,
  numeric,
  spreadOf,
  valueAt,
  type Worked,
  worked,
} from './finding.js';

export const QUARTILE_PROVISO =
  'Take the quartiles as the medians of the lower and upper halves, leaving out any middle value.';
const BOX_PARTS = [
  'The left whisker ends',
  'The box starts',
  'The line in the box is',
  'The box ends',
  'The right whisker ends',
];
const LEAST_FOR_QUARTILES = 4;

type Quartiles = [lower: number, upper: number];

const ofHalves = (values: number[], size: number): Quartiles => [
  middleOf(values.slice(0, size)),
  middleOf(values.slice(-size)),
];

/** Ours leaves a middle value out of both halves. Some schools put it in both, and some go (n + 1)/4 places along. */
function conventions(values: number[]): Quartiles[] {
  const count = values.length;
  return [
    ofHalves(values, Math.floor(count / 2)),
    ofHalves(values, Math.ceil(count / 2)),
    [valueAt(values, (count + 1) / 4), valueAt(values, (3 * (count + 1)) / 4)],
  ];
}

function underConventions(data: Data, pick: (quartiles: Quartiles) => number): Pick<Finding, 'proviso' | 'rivals'> {
  const rivals = data.kind === 'box' ? [] : conventions(ascending(valuesIn(data.rows))).map(pick);
  return { rivals, proviso: new Set(rivals).size > 1 ? QUARTILE_PROVISO : undefined };
}

function fiveNumbers(data: Data): number[] {
  const values = ascending(valuesIn(data.rows));
  if (data.kind === 'box') return values;
  const [lower, upper] = ofHalves(values, Math.floor(values.length / 2));
  return [values[0] ?? 0, lower, middleOf(values), upper, values.at(-1) ?? 0];
}

function quartileStep(data: Data, which: number): Worked {
  const name = FIVE_NUMBERS[which] ?? '';
  const value = numberTerm(fiveNumbers(data)[which] ?? 0);
  if (data.kind === 'box') return worked(`${BOX_PARTS[which]} at the ${name}`, name, value);
  if (which % 4 === 0) return worked(`Find the ${which === 0 ? 'least' : 'greatest'} value`, name, value);
  const values = ascending(valuesIn(data.rows));
  const [count, half] = [values.length, Math.floor(values.length / 2)];
  if (count < LEAST_FOR_QUARTILES) throw new InputError(`Quartiles need at least ${LEAST_FOR_QUARTILES} values.`);
  return which === 1
    ? middleStep(name, `the lower ${half} values`, values, 1, half)
    : middleStep(name, `the upper ${half} values`, values, count - half + 1, count);
}

const ordering = (data: Data): Step[] => (data.kind === 'box' ? [] : [orderingStep(data)]);
const gaveInstead = (data: Data): Mistake[] =>
  fiveNumbers(data).map((value, index) => [`Gives the ${FIVE_NUMBERS[index]}.`, value]);
const unordered = (data: Data): Quartiles =>
  isListed(data) ? ofHalves(valuesIn(data.rows), Math.floor(data.rows.length / 2)) : [Number.NaN, Number.NaN];
const UNORDERED = 'Works from the list as it was given.';

export function quartile(data: Data, which: number): Finding {
  if (!FIVE_NUMBERS[which]) throw new InputError('A quartile is numbered from 0 to 4.');
  if (which === 2 && data.kind !== 'box') return median(data);
  needs(data, FIVE_NUMBERS[which], 'list', 'amounts', 'table', 'box');
  const step = quartileStep(data, which);
  const [least = 0, lower = 0, , upper = 0, greatest = 0] = fiveNumbers(data);
  const pick = (quartiles: Quartiles): number => quartiles[which === 1 ? 0 : 1];
  const isInner = which % 2 === 1;
  return {
    value: step.value,
    steps: [...(isInner ? ordering(data) : []), step],
    ...(isInner && underConventions(data, pick)),
    mistakes: [
      [UNORDERED, isInner ? pick(unordered(data)) : undefined],
      ...gaveInstead(data),
      ['Takes the middle of the box.', data.kind === 'box' ? (lower + upper) / 2 : undefined],
      ['Cuts the range into equal parts.', least + (which * (greatest - least)) / 4],
      ['Finds the interquartile range.', upper - lower],
      ['Finds the range.', greatest - least],
    ],
  };
}

export function interquartileRange(data: Data): Finding {
  needs(data, 'interquartile range', 'list', 'amounts', 'table', 'box');
  const [low, high] = [quartileStep(data, 1), quartileStep(data, 3)];
  const last = worked('Subtract', 'interquartile range', call('-', high.value, low.value));
  const [least = 0, lower = 0, middle = 0, upper = 0, greatest = 0] = fiveNumbers(data);
  return {
    value: last.value,
    steps: [...ordering(data), low, high, last],
    ...underConventions(data, spreadOf),
    mistakes: [
      ['Finds the range.', greatest - least],
      [UNORDERED, Math.abs(spreadOf(unordered(data)))],
      ['Measures from the median to the upper quartile.', upper - middle],
      ['Measures from the lower quartile to the median.', middle - lower],
      ['Gives the median.', middle],
      ['Measures from the minimum to the upper quartile.', upper - least],
      ['Halves the range.', (greatest - least) / 2],
      ['Adds the quartiles.', upper + lower],
      ...gaveInstead(data),
    ],
  };
}

export function range(data: Data): Finding {
  needs(data, 'range', 'list', 'amounts', 'table', 'box');
  const [least = 0, lower = 0, middle = 0, upper = 0, greatest = 0] = fiveNumbers(data);
  const [values, different] = [valuesIn(data.rows), ascending([...new Set(valuesIn(data.rows))])];
  const [low, high] = [quartileStep(data, 0), quartileStep(data, 4)];
  const last = worked('Subtract', 'range', call('-', high.value, low.value));
  const isBox = data.kind === 'box';
  return {
    value: last.value,
    steps: [high, low, last],
    mistakes: [
      ['Ignores the minus sign.', least < 0 ? Math.abs(Math.abs(greatest) + least) : undefined],
      ['Uses the first and last values as they were given.', Math.abs(spreadOf(values))],
      [
        'Finds the range of the frequencies.',
        data.kind === 'table' ? spreadOf(ascending(data.rows.map(({ count }) => count))) : undefined,
      ],
      ['Gives the greatest value.', greatest],
      [isBox ? 'Measures from the lower quartile.' : 'Misses the least value.', spreadOf(different.slice(1))],
      [isBox ? 'Measures to the upper quartile.' : 'Misses the greatest value.', spreadOf(different.slice(0, -1))],
      ['Adds the least and greatest values.', least + greatest],
      [
        'Counts the whole numbers from the least to the greatest.',
        values.every(Number.isInteger) ? greatest - least + 1 : undefined,
      ],
      ['Finds the interquartile range.', upper - lower],
      ...(isBox ? [['Gives the median.', middle] satisfies Mistake] : otherMeasures(data)),
    ],
  };
}

/** The mean's steps, and one that adds a function of each value's distance from it. */
function deviations(data: Data, noun: string, rule: string, of: (distance: Term) => Term) {
  needs(data, noun, 'list', 'amounts', 'table', 'grouped');
  const centre = mean(data);
  const distances = data.rows.map(({ value }) => decimalTerm(rationalOf(centre.value).sub(String(value)).abs()));
  const parts = distances.map((distance, index) =>
    isListed(data) ? of(distance) : call('*', numberTerm(data.rows[index]?.count ?? 0), of(distance)),
  );
  const adding = worked(isListed(data) ? rule : `${rule}, each as often as it occurs`, 'total', chained('+', parts));
  const listing = { rule: `The distances from the mean are ${distances.map((term) => displayTerm(term)).join(', ')}` };
  const [values, middle] = [valuesIn(data.rows), numeric(centre.value)];
  const gaps = values.map((value) => Math.abs(value - middle));
  return { steps: [...centre.steps, listing, adding], sum: adding.value, values, middle, gaps };
}

export function meanAbsoluteDeviation(data: Data): Finding {
  const { steps, sum, values, middle, gaps } = deviations(
    data,
    'mean absolute deviation',
    'Add the distances',
    (term) => term,
  );
  const last = worked(
    'Divide by the number of values',
    'mean absolute deviation',
    call('/', sum, numberTerm(values.length)),
  );
  const halfway = middleOf(ascending(values));
  return {
    value: last.value,
    steps: [...steps, last],
    mistakes: [
      ['Stops at the mean.', middle],
      ['Let the deviations below the mean cancel those above it.', 0],
      ['Stops at the total of the distances.', average(gaps) * gaps.length],
      ['Measures the distances from the median.', average(values.map((value) => Math.abs(value - halfway)))],
      ['Divides by one fewer than the number of values.', (average(gaps) * gaps.length) / (values.length - 1)],
      ['Adds only the distances above the mean.', average(gaps) / 2],
      ['Takes the median of the distances.', middleOf(ascending(gaps))],
      ['Finds the range.', spreadOf(ascending(values))],
    ],
  };
}

export function variance(data: Data, isSample: boolean, isRooted: boolean): Finding {
  const noun = isRooted ? 'standard deviation' : 'variance';
  const { steps, sum, values, middle, gaps } = deviations(data, noun, 'Square the distances and add them', (term) =>
    call('^', term, numberTerm(2)),
  );
  const count = countIn(data.rows);
  if (count < 2) throw new InputError(`A ${noun} needs at least two values.`);
  const [divisor, other] = isSample ? [count - 1, count] : [count, count - 1];
  const rule = isSample
    ? 'For a sample, divide by one fewer than the number of values'
    : 'For a population, divide by the number of values';
  const dividing = worked(rule, 'variance', call('/', sum, numberTerm(divisor)));
  const square = rationalOf(dividing.value);
  const exactRoot = square.n === 0n ? square : square.pow(1, 2);
  const root = call('sqrt', dividing.value);
  const value = exactRoot ? decimalTerm(exactRoot) : root;
  const rooting = { rule: 'Take the square root', claim: call('=', nameTerm(noun), value), working: [root] };
  const [squares, finish] = [numeric(sum), isRooted ? Math.sqrt : (result: number) => result];
  return {
    value: isRooted ? value : dividing.value,
    unit: isRooted ? undefined : '',
    steps: [...steps, dividing, ...(isRooted ? [rooting] : [])],
    mistakes: [
      [`Treats the data as a ${isSample ? 'whole population' : 'sample'}.`, finish(squares / other)],
      isRooted
        ? ['Stops at the variance.', squares / divisor]
        : ['Finds the standard deviation.', Math.sqrt(squares / divisor)],
      ['Finds the mean absolute deviation.', average(gaps)],
      ['Does not divide the total of the squares.', finish(squares)],
      ['Takes the square root before dividing.', Math.sqrt(squares) / divisor],
      ['Does not square the distances.', finish((average(gaps) * gaps.length) / divisor)],
      ['Stops at the mean.', middle],
      ['Squares the values themselves.', finish((average(values.map((each) => each ** 2)) * count) / divisor)],
    ],
  };
}
