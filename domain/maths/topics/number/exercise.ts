// What each kind of question supplies, and the exact values that they all work in.
import type Fraction from 'fraction.js';
import { InputError } from '../../../input-error.js';
import type { Answer } from '../../answers/answer.js';
import { evaluatePrecisely } from '../../expression/operations.js';
import { parseFraction } from '../../expression/precise.js';
import { printTerm } from '../../expression/print-term.js';
import type { Places } from '../../expression/rounding.js';
import { argument, call, isCall, type Term } from '../../expression/terms.js';
import { type Candidate, WEAKNESS } from '../../options/candidate.js';
import type { FigureSpec } from '../../spec.js';
import type { Step } from '../../steps/step.js';
import { show, tenTo, termOf } from './notation.js';

export interface Key {
  answer: Answer;
  text: string;
}

export interface Exercise extends Key {
  stem: string;
  /** Where the key is rounded, and the question itself does not say so. */
  rounding?: Places | undefined;
  /** Where there are only so many answers to choose from. */
  choices?: number;
  steps(): Step[];
  mistakes(): Candidate[];
}

/** The arguments of the ask, with every named quantity written out. */
export type Kind = (args: Term[], spec: FigureSpec) => Exercise;

/** Givens that cannot all be true. */
export class Contradiction extends InputError {}

/** A wrong way to work something out, and what it gives. */
export type Wrong<T = Term> = [rationale: string, result: T | undefined | false, weakness?: number];

export const textKey = (text: string): Key => ({ answer: { type: 'text', value: text }, text });

/** Those that are listed first tempt most. */
export function candidates<T>(wrongs: Wrong<T>[], keyOf: (result: T) => Key | undefined): Candidate[] {
  return wrongs.flatMap(([rationale, result, weakness = WEAKNESS.misappliedStep]) => {
    const key = result === undefined || result === false ? undefined : keyOf(result);
    return key ? [{ ...key, rationale, weakness }] : [];
  });
}

/** In the operations that every topic knows. */
export function plain(term: Term): Term {
  if (term.kind !== 'call') return term;
  const args = term.args.map(plain);
  if (isCall(term, 'percent')) return call('/', ...args, termOf(tenTo(2)));
  if (isCall(term, 'recurring')) return termOf(recurringValue(term), 'fraction');
  return call({ div: '/', mixed: '+' }[term.name] ?? term.name, ...args);
}

function recurringValue(term: Term): Fraction {
  const [whole = '', digits = ''] = printTerm(argument(term, 0)).split('.');
  const period = Number(printTerm(argument(term, 1)));
  if (!/^\d+$/.test(whole + digits) || !Number.isInteger(period) || period < 1 || period > digits.length)
    throw new InputError(`Cannot use "${printTerm(term)}". Write recurring(0.16, 1) for 0.1666….`);
  const head = parseFraction(whole + digits.slice(0, -period));
  return parseFraction(whole + digits)
    .sub(head)
    .div(tenTo(digits.length).sub(tenTo(digits.length - period)));
}

/** Undefined where it has no value, or none that is rational and within the limits. */
export function valueIfAny(term: Term): Fraction | undefined {
  try {
    const precise = evaluatePrecisely(plain(term));
    return precise?.error === 0 ? precise.value : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function exactValue(term: Term): Fraction {
  const precise = evaluatePrecisely(plain(term));
  if (precise?.error === 0) return precise.value;
  throw new InputError(`${show(term)} ${precise ? 'is not a rational number' : 'has no value'}.`);
}

export function wholeValue(term: Term, least: number, most: number): number {
  const value = exactValue(term);
  if (value.d === 1n && value.gte(least) && value.lte(most)) return value.valueOf();
  throw new InputError(
    `Cannot use ${show(term)} here: give a whole number from ${least} to ${most.toLocaleString('en-US')}.`,
  );
}

/** Each key is found in two ways. */
export function confirm(agrees: boolean): void {
  if (!agrees) throw new InputError('Two ways of working this out disagree, so its key is not certain.');
}
