// Each measure's name and working, and arithmetic between measures.
import { InputError } from '../../../input-error.js';
import { evaluateArithmetic } from '../../expression/arithmetic.js';
import { printTerm } from '../../expression/print-term.js';
import { argument, type Call, call, isCall, numberTerm, type Term } from '../../expression/terms.js';
import { labelOf } from '../../text/prose.js';
import { mean, median, mode } from './centre.js';
import { countOf, dataCount, dataSum, shareOf } from './counts.js';
import { type Data, numberOf } from './data.js';
import { type Finding, type Mistake, numeric, worked } from './finding.js';
import { correlation, yAt } from './scatter.js';
import { interquartileRange, meanAbsoluteDeviation, quartile, range, variance } from './spread.js';

function isSample(term: Call): boolean {
  const of = labelOf(argument(term, 0));
  if (of !== 'sample' && of !== 'population')
    throw new InputError('Say whether the data are a sample or a population.');
  return of === 'sample';
}

const MEASURES: Record<string, (data: Data, term: Call, unit: string | undefined) => Finding> = {
  mean,
  median: (data) => (data.kind === 'box' ? quartile(data, 2) : median(data)),
  mode,
  range,
  quartile: (data, term) => quartile(data, numberOf(argument(term, 0))),
  iqr: interquartileRange,
  mad: meanAbsoluteDeviation,
  sd: (data, term) => variance(data, isSample(term), true),
  variance: (data, term) => variance(data, isSample(term), false),
  dataSum,
  dataCount,
  countOf: (data, term) => countOf(data, term.args),
  shareOf: (data, term, unit) => shareOf(data, term.args, unit === '%' ? 100 : 1),
  sectorAngle: (data, term) => shareOf(data, term.args, 360),
  correlation,
  yAt: (data, term) => yAt(data, numberOf(argument(term, 0))),
};

function combined(data: Data, term: Call, unit: string | undefined): Finding {
  const [a, b] = [find(data, argument(term, 0), unit), find(data, argument(term, 1), unit)];
  if (typeof a.value === 'string' || typeof b.value === 'string')
    throw new InputError(`"${printTerm(term)}" is not a number.`);
  if (a.unit !== b.unit)
    throw new InputError(`The two parts of "${printTerm(term)}" are not the same kind of quantity.`);
  const isSum = term.name === '+';
  const last = worked(isSum ? 'Add' : 'Subtract', isSum ? 'total' : 'difference', call(term.name, a.value, b.value));
  const [first, second] = [numeric(a.value), numeric(b.value)];
  const result = (left: unknown, right: unknown): number =>
    evaluateArithmetic(call(term.name, numberTerm(Number(left)), numberTerm(Number(right))));
  return {
    value: last.value,
    steps: [...a.steps, ...b.steps, last],
    unit: a.unit,
    proviso: a.proviso ?? b.proviso,
    rivals:
      a.proviso || b.proviso
        ? [0, 1, 2].map((index) => result(a.rivals?.[index] ?? first, b.rivals?.[index] ?? second))
        : [],
    mistakes: [
      isSum ? ['Subtracts the two numbers.', Math.abs(first - second)] : ['Adds the two numbers.', first + second],
      ['Stops at the first of the two numbers.', first],
      ['Gives the second of the two numbers.', second],
      ...a.mistakes.slice(0, 4).map(([rationale, value]): Mistake => [rationale, result(value, second)]),
      ...b.mistakes.slice(0, 4).map(([rationale, value]): Mistake => [rationale, result(first, value)]),
    ],
  };
}

export function find(data: Data, term: Term, unit: string | undefined): Finding {
  if (isCall(term, '+', '-')) return combined(data, term, unit);
  const measure = term.kind === 'call' && Object.hasOwn(MEASURES, term.name) ? MEASURES[term.name] : undefined;
  if (term.kind === 'call' && measure) return measure(data, term, unit);
  throw new InputError(
    `Cannot find "${printTerm(term)}". Ask for a measure, a sum or difference of measures, or the unknown.`,
  );
}
