// Which results of a run of trials make an event happen.

import { InputError } from '../../../input-error.js';
import { primesOf } from '../../expression/primes.js';
import { printTerm } from '../../expression/print-term.js';
import { rationalOf } from '../../expression/rational.js';
import { argument, argumentsOf, isCall, type Term } from '../../expression/terms.js';
import { COMPARISONS, isLabel, labelOf } from '../../text/prose.js';
import { keyOf, type Result, type Trial, wholeNumber } from './trials.js';

type Holds<T> = (subject: T) => boolean;
type Tested = Pick<Result, 'labels' | 'value'>;

const isPrime = (value: number): boolean => Number.isInteger(value) && primesOf(value).length === 1;

export const PROPERTIES = new Map<string, Holds<number>>([
  ['even', (value) => value % 2 === 0],
  ['odd', (value) => Math.abs(value % 2) === 1],
  ['prime', isPrime],
  ['composite', (value) => value > 1 && Number.isInteger(value) && !isPrime(value)],
  ['square', (value) => Number.isInteger(Math.sqrt(value))],
]);

const TOTALS: Record<string, (values: number[]) => number> = {
  sumIs: (values) => values.reduce((sum, value) => sum + value),
  productIs: (values) => values.reduce((product, value) => product * value),
  differenceIs: ([a = 0, b = 0]) => Math.abs(a - b),
};
export const TOTAL_WORDS = Object.keys(TOTALS);
const EVENT_WORDS = ['nth', 'every', 'howMany', 'allSame', ...TOTAL_WORDS];

export const isTest = (term: Term): boolean => !isCall(term, ...EVENT_WORDS) && argumentsOf(term).every(isTest);

function logical<T>(term: Term, compile: (part: Term) => Holds<T>): Holds<T> | undefined {
  if (!isCall(term, 'and', 'or', 'not')) return undefined;
  const parts = term.args.map(compile);
  if (term.name === 'and') return (subject) => parts.every((part) => part(subject));
  return (subject) => parts.some((part) => part(subject)) === (term.name === 'or');
}

function ofNumbers(term: Term): Holds<number> | undefined {
  if (isLabel(term)) return PROPERTIES.get(keyOf(labelOf(term)));
  if (isCall(term, 'multipleOf', 'factorOf')) {
    const other = wholeNumber(argument(term, 0), 1, 1e9);
    return (value) =>
      Number.isInteger(value) && (term.name === 'multipleOf' ? value % other === 0 : value > 0 && other % value === 0);
  }
  const isCompared = isCall(term, ...Object.keys(COMPARISONS));
  if (isCompared && argument(term, 0).kind !== 'name')
    throw new InputError(`Write "${printTerm(term)}" as in value > 4.`);
  const bound = rationalOf(isCompared ? argument(term, 1) : term).valueOf();
  return (value) => COMPARISONS[isCompared ? term.name : '=']?.holds(value, bound) ?? false;
}

/** With no results to choose among, it is a test of a number. A label that nothing has is taken for a slip. */
export function compileTest(term: Term, results?: Result[]): Holds<Tested> {
  const joined = logical<Tested>(term, (part) => compileTest(part, results));
  if (joined) return joined;
  const key = isLabel(term) ? keyOf(labelOf(term)) : term.kind === 'number' ? String(term.value) : '';
  if (results?.some(({ labels }) => labels.includes(key))) {
    if (['vowel', 'consonant'].includes(key) && results.some(({ name }) => name === 'Y'))
      throw new InputError('Textbooks differ on whether Y is a vowel.');
    return ({ labels }) => labels.includes(key);
  }
  const holds = ofNumbers(term);
  if (
    !holds ||
    (results &&
      (results.every(({ value }) => value === undefined) || results.some(({ labels }) => labels.length === 0)))
  )
    throw new InputError(`No result can be told to be ${printTerm(term)}.`);
  return ({ value }) => value !== undefined && holds(value);
}

export function compileEvent(term: Term, stages: Trial[]): Holds<Result[]> {
  const joined = logical<Result[]>(term, (part) => compileEvent(part, stages));
  if (joined) return joined;
  const results = [...new Set(stages)].flatMap((trial) => trial.results);
  if (isCall(term, 'nth')) {
    const place = wholeNumber(argument(term, 0), 1, stages.length) - 1;
    const test = compileTest(argument(term, 1), stages[place]?.results);
    return (run) => run.some((result, index) => index === place && test(result));
  }
  if (isCall(term, 'every', 'howMany')) {
    const test = compileTest(argument(term, 0), results);
    if (term.name === 'every') return (run) => run.every(test);
    const enough = compileTest(argument(term, 1));
    return (run) => enough({ labels: [], value: run.filter(test).length });
  }
  if (isCall(term, 'allSame')) {
    if (
      stages.some(({ term }) => term.name === 'deck') ||
      results.filter(({ name, labels }) => labels.length === 0 && name === 'other').length > 0
    )
      throw new InputError('Say in what way the results are the same, with every and or.');
    return (run) => run.every(({ name }) => keyOf(name) === keyOf(run[0]?.name ?? ''));
  }
  if (isCall(term, ...TOTAL_WORDS)) {
    if (
      results.some(({ value }) => value === undefined || Math.abs(value) > 1000) ||
      (term.name === 'differenceIs' && stages.length !== 2)
    )
      throw new InputError(`${term.name} needs results that are all numbers up to 1000, and a difference needs two.`);
    const test = compileTest(argument(term, 0));
    return (run) =>
      test({ labels: [], value: Number(TOTALS[term.name]?.(run.map(({ value = 0 }) => value)).toPrecision(15)) });
  }
  if (stages.length > 1) throw new InputError(`Say which result is ${printTerm(term)}, with nth, every or howMany.`);
  const test = compileTest(term, results);
  return (run) => run.every(test);
}

/** The tests that an event makes of the result at a place. Undefined where it needs the result itself. */
export function testsAt(event: Term, place: number): Term[] | undefined {
  if (isTest(event)) return [event];
  if (isCall(event, 'nth')) return rationalOf(argument(event, 0)).equals(place + 1) ? [argument(event, 1)] : [];
  if (isCall(event, 'every', 'howMany')) return [argument(event, 0)];
  const parts = isCall(event, 'and', 'or', 'not') ? event.args.map((part) => testsAt(part, place)) : [undefined];
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}
