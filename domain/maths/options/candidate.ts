import type { Answer } from '../answers/answer.js';

/** A wrong answer that might become an option. */
export interface Candidate {
  answer: Answer;
  /** Where the form matters, as a mixed number's does. */
  text?: string;
  rationale: string;
  /** How little it tempts a student. The lowest that fit are used. */
  weakness: number;
}

export const WEAKNESS = {
  proposed: 0,
  misappliedStep: 1,
  stoppedEarly: 1.5,
  commonSlip: 2.5,
  compound: 3,
  noMethod: 3.6,
  estimate: 5,
};

/** Two rationales as one, for two mistakes made together. */
export function both(first: string, second: string): string {
  if (first === second) return `${first.slice(0, -1)}, in two places.`;
  return `${first.slice(0, -1)}, and also ${second.charAt(0).toLowerCase()}${second.slice(1)}`;
}

/** A mistake as a change to the right answer. */
export type Slip<T> = [rationale: string, make: (value: T) => T];

export interface Option {
  text: string;
  isKey: boolean;
  rationale: string;
}

export interface OptionRequest {
  /** 3 to 5. A yes-or-no question always has two. */
  count: number;
  /** Where the key goes, from 0. */
  keyRank: number;
  seed: number | string;
  /** The key is an amount in a story. */
  isStory?: boolean | undefined;
  /** A model's distractors, used where they pass the same checks as the rest. */
  proposed?: { text: string; rationale: string }[] | undefined;
}

export const estimateRationale = (isLow: boolean): string =>
  `An estimate that is too ${isLow ? 'low' : 'high'}; the given facts do not lead to it.`;

export const KEY_RATIONALE = 'This is what the given facts lead to.';

/** In order of size, with the key at its rank where there are enough on each side. The earliest of `wrong` are used. */
export function aroundKey<T>(
  key: T,
  wrong: T[],
  compare: (a: T, b: T) => number,
  { count, keyRank }: Pick<OptionRequest, 'count' | 'keyRank'>,
): T[] {
  const below = wrong.filter((option) => compare(option, key) < 0);
  const above = wrong.filter((option) => !below.includes(option));
  const lower = Math.min(below.length, Math.max(keyRank, count - 1 - above.length));
  return [...below.slice(0, lower), key, ...above.slice(0, count - 1 - lower)].sort(compare);
}
