// A word that stands for a formula, and knows how students get it wrong.
import type { Term } from '../../../expression/terms.js';
import { Contradiction, exactValue, type Wrong } from '../exercise.js';
import { over, plus, show, termOf, unsigned } from '../notation.js';

/** A measure of particular numbers. */
export interface Measured {
  stem: string;
  rule: string;
  /** Equal terms, in the order in which they are written on the board. */
  working: [Term, ...Term[]];
  wrongs: Wrong[];
  /** Where it is not the spec's. */
  unit?: string;
}

export interface Measure {
  usage: string;
  teach: string;
  /** `say` shows an amount with its unit. */
  of(args: [Term, Term, Term, ...Term[]], say: (amount: Term) => string): Measured;
}

export const worked = (term: Term): Term => termOf(exactValue(term));
export const rate = (percentage: Term): Term => worked(over(percentage, 100));
export const multiplier = (percentage: Term): Term => worked(plus(1, rate(percentage)));
export const isFall = (percentage: Term): boolean => exactValue(percentage).lt(0);
export const size = (term: Term): string => show(unsigned(term));

export function needs(holds: boolean, reason: string): void {
  if (!holds) throw new Contradiction(reason);
}
