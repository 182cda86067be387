import type { Answer } from '../answers/answer.js';
import type { FigureSpec } from '../spec.js';
import type { Step } from '../steps/step.js';

/** A wrong answer that might become an option. */
export interface Candidate {
  answer: Answer;
  /** Where the form matters, as a mixed number's does. */
  text?: string;
  rationale: string;
  /** How little it tempts a student. The lowest that fit are used. */
  weakness: number;
  /** The question is about this very mistake, so it is always offered. */
  isEssential?: boolean | undefined;
}

export interface WrongValue extends Pick<Candidate, 'rationale' | 'weakness'> {
  value: number;
}

export const WEAKNESS = {
  proposed: 0,
  misappliedStep: 1,
  stoppedEarly: 1.5,
  commonSlip: 2.5,
  compound: 3,
  slip: 2.8,
  noMethod: 3.6,
  twoSlips: 4,
  estimate: 7,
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
  /** The solution, in which slips are made. */
  steps?: Step[] | undefined;
}

export const estimateRationale = (isLow: boolean): string =>
  `An estimate that is too ${isLow ? 'low' : 'high'}; the given facts do not lead to it.`;

export const numbersIn = (text: string): string[] => text.match(/\d+(?:\.\d+)?/g) ?? [];

/** The numbers that a problem states. */
export const givensOf = ({ objects, constraints, ask }: FigureSpec): number[] =>
  numbersIn([...objects, ...constraints.map(({ fact }) => fact), ask].join(' ')).map(Number);
