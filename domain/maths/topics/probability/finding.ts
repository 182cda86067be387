import type Fraction from 'fraction.js';
import { call, nameTerm, type Term } from '../../expression/terms.js';
import type { Step } from '../../steps/step.js';

/** A wrong result, with its feedback. The most tempting come first. */
export type Mistake = [rationale: string, value: Fraction | undefined];

export interface Finding {
  value: Fraction;
  steps: Step[];
  mistakes: Mistake[];
}

/** Writes a probability as the problem writes its own: as a fraction or as a decimal. */
export type Write = (value: Fraction) => Term;

export const stepTo = (rule: string, name: string, result: Term, ...working: Term[]): Step => ({
  rule,
  claim: call('=', nameTerm(name), result),
  working,
});

export const over = (top: Fraction | undefined, bottom: Fraction | undefined): Fraction | undefined =>
  bottom && bottom.n !== 0n ? top?.div(bottom) : undefined;
