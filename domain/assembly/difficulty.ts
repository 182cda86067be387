// How hard an item is, from the best evidence that there is: its parameters, then learners' answers, then its tag.
import { logistic } from '../calibration/abilities.js';
import type { Tags } from '../items/item.js';
import { LEVELS, type Level, type Target } from './blueprint.js';

/** A learner of ability θ answers rightly with probability 1 / (1 + exp(−a(θ − b))). */
export interface ItemParameters {
  a: number;
  b: number;
}

export interface Measured {
  tags: Tags;
  parameters?: ItemParameters;
  /** Of enough learners to go by. */
  proportionCorrect?: number;
}

/** The share of learners who are taken to answer an item of each level rightly. */
const SHARES: Record<Level, number> = { easy: 0.8, medium: 0.6, hard: 0.4 };
/** How far a form's share may be from its target, or from another form's. */
export const SHARE_TOLERANCE = 0.02;
export const INFORMATION_TOLERANCE = 0.05;

export function abilities(step: number): number[] {
  return Array.from({ length: Math.round(4 / step) + 1 }, (_, index) => -2 + index * step);
}

/** By how much a standard normal spread of abilities flattens a logistic curve of this slope, very nearly. */
const flattening = (a: number): number => Math.sqrt(1 + (Math.PI * a * a) / 8);

export function levelOf({ tags }: Measured): Level | undefined {
  return LEVELS.find((level) => level === tags.difficulty?.[0]?.toLowerCase());
}

export function targetShare(target: Target): number {
  return typeof target === 'number' ? target : SHARES[target];
}

/** The share of learners who can be expected to answer it rightly. Undefined when nothing tells. */
export function knownShare(item: Measured): number | undefined {
  const { parameters, proportionCorrect } = item;
  if (parameters) return logistic((-parameters.a * parameters.b) / flattening(parameters.a));
  const level = levelOf(item);
  return proportionCorrect ?? (level && SHARES[level]);
}

export function shareOf(item: Measured): number {
  return knownShare(item) ?? SHARES.medium;
}

/** An item without parameters counts as a Rasch item of its share. */
export function information(item: Measured, ability: number): number {
  const share = item.parameters ? 0.5 : Math.min(0.98, Math.max(0.02, shareOf(item)));
  const { a, b } = item.parameters ?? { a: 1, b: Math.log(1 / share - 1) * flattening(1) };
  const right = logistic(a * (ability - b));
  return a * a * right * (1 - right);
}
