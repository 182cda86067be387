// The data that a spec states.
import { InputError } from '../../../input-error.js';
import { printTerm } from '../../expression/print-term.js';
import { rationalOf } from '../../expression/rational.js';
import { argument, type Call, isCall, nameOf, type Term } from '../../expression/terms.js';
import { isLabel, labelOf } from '../../text/prose.js';

const MOST_VALUES = 100;
const MOST_ROWS = 20;
const MOST_COUNTED = 100_000;
const LARGEST = 1e7;
/** Sums are kept in millionths, which are exact up to here. */
const LARGEST_SUM = 9e9;
const MOST_PLACES = 4;

export interface Row {
  label: string;
  /** A class's midpoint, a group's mean, a slice's size or a point's x. A category has none. */
  value: number;
  count: number;
  span?: [from: number, to: number];
  y?: number;
}

export interface Data {
  kind: 'list' | 'amounts' | 'groups' | 'table' | 'grouped' | 'categories' | 'pie' | 'box' | 'scatter';
  rows: Row[];
  /** What a pie's slices add up to. */
  whole?: 100 | 360;
  /** How many a pie's slice stands for, or with no label the whole pie. */
  scale?: { label?: string; count: number };
}

export const FIVE_NUMBERS = ['minimum', 'lower quartile', 'median', 'upper quartile', 'maximum'];

/** Sums and differences of short decimals, without floating point's noise. */
export const total = (values: number[]): number =>
  values.reduce((sum, value) => sum + Math.round(value * 1e6), 0) / 1e6;
export const shown = (value: number): string => String(value).replace('-', '−');
export const countIn = (rows: Row[]): number => total(rows.map(({ count }) => count));
export const sumIn = (rows: Row[]): number => total(rows.map(({ value, count }) => value * count));
export const ascending = (values: number[]): number[] => values.toSorted((a, b) => a - b);
/** Each value as often as it occurs, in the order given. */
export const valuesIn = (rows: Row[]): number[] => rows.flatMap(({ value, count }) => Array(count).fill(value));

export const widthOf = ({ span = [0, 1] }: Row): number => total([span[1], -span[0]]);

/** The heights of a histogram's bars, where its classes differ in width and the heights are short decimals. */
export function densitiesIn({ rows }: Data): number[] | undefined {
  const densities = rows.map((row) => row.count / widthOf(row));
  return new Set(rows.map(widthOf)).size > 1 && densities.every((density) => total([density]) === density)
    ? densities
    : undefined;
}

export function tallied(rows: Row[]): Row[] {
  return ascending([...new Set(rows.map(({ value }) => value))]).map((value) => ({
    label: shown(value),
    value,
    count: countIn(rows.filter((row) => row.value === value)),
  }));
}

export function numberOf(term: Term): number {
  const exact = rationalOf(term);
  if (10n ** BigInt(MOST_PLACES) % exact.d !== 0n || exact.abs().gt(LARGEST)) {
    throw new InputError(
      `Cannot use ${printTerm(term)}: data have at most ${MOST_PLACES} decimals, and are at most 10 million.`,
    );
  }
  return exact.valueOf();
}

function rowsOf(term: Call): Row[] {
  const at = (index: number): number => numberOf(argument(term, index));
  const single = (value: number, label = shown(value)): Row => ({ label, value, count: 1 });
  const first = argument(term, 0);
  switch (term.name) {
    case 'data':
      return term.args.map((value) => single(numberOf(value)));
    case 'boxPlot':
      return FIVE_NUMBERS.map((label, index) => single(at(index), label));
    case 'frequency':
      return [{ ...(isLabel(first) ? single(Number.NaN, labelOf(first)) : single(at(0))), count: at(1) }];
    case 'interval': {
      const label = `${shown(at(0))}${at(0) < 0 ? ' to ' : '–'}${shown(at(1))}`;
      return [{ label, value: total([at(0), at(1)]) / 2, count: at(2), span: [at(0), at(1)] }];
    }
    case 'averaging':
      return [{ ...single(at(1)), count: at(0) }];
    case 'dataPoint':
      return [{ ...single(at(0)), y: at(1) }];
    default:
      return [single(at(1), isLabel(first) ? labelOf(first) : nameOf(first))];
  }
}

const KINDS: Record<string, Data['kind']> = {
  ...{ data: 'list', amount: 'amounts', averaging: 'groups', frequency: 'table', interval: 'grouped' },
  ...{ slice: 'pie', boxPlot: 'box', dataPoint: 'scatter' },
};

/** Unchecked, so that it can be tried with any value of an unknown. */
export function dataFrom(terms: Call[]): Data {
  const kinds = new Set(
    terms.map((term) => (isCall(term, 'frequency') && isLabel(term.args[0]) ? 'categories' : KINDS[term.name])),
  );
  if (kinds.has('groups')) kinds.delete('list');
  const [kind, other] = kinds;
  if (!kind || other) throw new InputError('State one set of data, in one form.');
  const rows = terms.flatMap(rowsOf);
  if (kind !== 'pie') return { kind, rows };
  const inPercent = terms.filter(({ args }) => args[2] && labelOf(args[2]) === '%').length;
  if (inPercent !== (terms.some(({ args }) => args[2]) ? terms.length : 0))
    throw new InputError('Give every slice in degrees, or every slice with "%".');
  return { kind, rows, whole: inPercent > 0 ? 100 : 360 };
}

export function checkSize({ kind, rows }: Data): void {
  const most = kind === 'list' || kind === 'scatter' || kind === 'groups' ? MOST_VALUES : MOST_ROWS;
  if (rows.length > most) throw new InputError(`The data have ${rows.length} entries; the limit is ${most}.`);
  if (countIn(rows) > MOST_COUNTED) throw new InputError(`The total frequency is over the limit of ${MOST_COUNTED}.`);
  if (total(rows.map(({ value, count }) => Math.abs(value * count))) > LARGEST_SUM)
    throw new InputError('The data add up to more than the limit of 9 billion.');
  if (kind === 'box' && rows.length > FIVE_NUMBERS.length) throw new InputError('State one box plot.');
  if (rows.length < 2 && kind === 'pie')
    throw new InputError('A pie chart needs all its slices. With only one known, state the problem as a proportion.');
  if (rows.length < 2) throw new InputError('The data need at least two entries.');
}

/** Why no data could be like this. */
export function impossibility({ kind, rows, whole }: Data): string | undefined {
  const pairs = rows.slice(1).map((row, index) => [rows[index] ?? row, row] as const);
  const sum = total(rows.map(({ value }) => value));
  if (rows.some(({ count }) => count < 0 || !Number.isInteger(count)))
    return 'A frequency must be a whole number, and not negative.';
  if (countIn(rows) === 0) return 'Every frequency is 0, so there are no data.';
  if (kind === 'box' && pairs.some(([a, b]) => a.value > b.value))
    return 'The box plot’s five numbers are out of order.';
  if (kind === 'pie' && rows.some(({ value }) => value <= 0)) return 'Every sector must be larger than 0.';
  if (kind === 'pie' && sum !== whole) return `The sectors add up to ${sum}, not ${whole}.`;
  if (
    rows.some(({ span }) => span && span[0] >= span[1]) ||
    pairs.some(([a, b]) => a.span && b.span && a.span[1] > b.span[0])
  )
    return 'The classes must be in order, and must not overlap.';
  const isNamed = ['table', 'categories', 'amounts', 'pie'].includes(kind);
  return isNamed && new Set(rows.map(({ label }) => label.toLowerCase())).size < rows.length
    ? 'A value or a label is listed twice.'
    : undefined;
}

export function rowNamed({ rows }: Data, term: Term): Row {
  const name = isLabel(term) ? labelOf(term) : shown(numberOf(term));
  const row = rows.find(({ label }) => label.toLowerCase() === name.toLowerCase());
  if (!row) throw new InputError(`The data have nothing called "${name}".`);
  return row;
}
