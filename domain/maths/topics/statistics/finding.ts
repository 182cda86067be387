// What working out a measure gives, and the pieces that every measure's working is made of.
import { InputError } from '../../../input-error.js';
import { evaluateArithmetic } from '../../expression/arithmetic.js';
import { chained, decimalTerm, rationalOf } from '../../expression/rational.js';
import { call, nameTerm, numberTerm, type Term } from '../../expression/terms.js';
import type { Step } from '../../steps/step.js';
import { ascending, type Data, type Row, total } from './data.js';

/** A wrong result, with its feedback. The most tempting come first. */
export type Mistake = [rationale: string, value: number | string | undefined];

export interface Finding {
  /** Words, for a category, a class, several modes or a kind of correlation. */
  value: Term | string;
  steps: Step[];
  mistakes: Mistake[];
  /** Where it is not the data's own. Empty for none. */
  unit?: string;
  /** The convention that it rests on, where another would give another result. */
  proviso?: string;
  /** What the other conventions give. None may be offered as wrong. */
  rivals?: number[];
}

export type Worked = Step & { value: Term };

/** The step whose result is the exact value of its first line of working. */
export function worked(rule: string, name: string, first: Term, ...rest: Term[]): Worked {
  const value = decimalTerm(rationalOf(first));
  return { rule, claim: call('=', nameTerm(name), value), working: [first, ...rest], value };
}

export const sumTerm = (values: number[]): Term => chained('+', values.map(numberTerm));
export const numeric = (value: Term | string): number =>
  typeof value === 'string' ? Number.NaN : evaluateArithmetic(value);
export const average = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
export const spreadOf = (values: number[]): number => total([values.at(-1) ?? 0, -(values[0] ?? 0)]);

/** The value at a place counted from 1, which may lie between two. */
export function valueAt(values: number[], place: number): number {
  const [below = Number.NaN, above = below] = [values[Math.floor(place) - 1], values[Math.ceil(place) - 1]];
  return total([below, (place % 1) * (above - below)]);
}

export const middleOf = (values: number[]): number => valueAt(values, (values.length + 1) / 2);
export const medianOf = (values: number[]): number => middleOf(ascending(values));

export function commonest(rows: Row[]): Row[] {
  const most = Math.max(...rows.map(({ count }) => count));
  return rows.filter(({ count }) => count === most);
}

export function needs({ kind }: Data, what: string, ...kinds: Data['kind'][]): void {
  if (!kinds.includes(kind)) throw new InputError(`The ${what} cannot be found from data in this form.`);
}
