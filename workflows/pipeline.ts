import type { Next } from './backlog.js';
import type { ItemInput, SectionInput } from './inputs.js';

/** How sources become items. A step may run twice, and one that fails gives up only its own source or section. */
export interface Pipeline {
  item?: (input: ItemInput) => Promise<void>;
  /** Writes a section's items together, before they are dealt. */
  section?: (input: SectionInput) => Promise<void>;
  /** `last` ends a stretch of sources, in a run that opens many at once. */
  open?(source: number, last?: number): Promise<Next>;
  plan?(source: number, section: number): Promise<Next>;
  deal?(source: number, section: number): Promise<Next>;
  /** Its steps pass over what is made already, so a retry can take them as they are. */
  skipsMade?: boolean;
  /** For each source, once its items have ended. It keeps the source's place in the window. */
  afterwards?(source: number): Promise<unknown>;
  /** Once, before the run is closed. */
  atEnd?(): Promise<unknown>;
}
