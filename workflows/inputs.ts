import type { ItemInput, RunInput } from '../domain/runs/run-input.js';

export type { ItemInput, RunInput };

/** Its `slotId` is the id of its own workflow. */
export interface SectionInput extends ItemInput {
  source: number;
  section: number;
}
