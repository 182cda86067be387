import { InputError } from '../../../input-error.js';

/** Past any of these, a problem is refused before the work that it would take. */
export const MOST = {
  /** Of a polynomial that is factored or solved, and of a bracket's power. */
  degree: 12,
  /** Of a single term's power. */
  exponent: 200,
  terms: 100,
  letters: 6,
  facts: 8,
  /** Integers that a key lists. */
  list: 20,
  /** Of a number as it is given, and of one under a radical. */
  digits: 12,
  /** Of a number on the way. */
  workingDigits: 60,
  /** Numbers, letters and operations in one problem. */
  symbols: 250,
} as const;

export function decline(reason: string): never {
  throw new InputError(reason);
}

export function within(count: number, what: keyof typeof MOST, noun: string): void {
  if (count > MOST[what]) decline(`${noun} is ${count}; the limit is ${MOST[what]}.`);
}
