import type { ItemParameters } from '../assembly/difficulty.js';

export const MODELS = ['2pl', 'rasch'] as const;
export type Model = (typeof MODELS)[number];

/** With fewer learners, an item's own slope is mostly chance. */
export const LEAST_FOR_SLOPE = 200;
/** Fewer items cannot tell ability from luck. */
export const LEAST_ITEMS = 3;

export interface Estimate extends ItemParameters {
  /** `rasch` when its slope is the one that the items share. */
  model: Model;
  aError: number;
  bError: number;
  /** a × b, which Rasch programs print as the difficulty. */
  logit: number;
}

export interface Calibrated {
  /** With its own slope, where it has the learners for one. */
  parameters: Estimate;
  rasch: Estimate;
  /** Equal for the items that learners link, directly or through other items. */
  scale: string;
}
