import type { Next } from './backlog.js';
import type { ItemInput } from './inputs.js';

/** How sources become items. A step may run twice, and one that fails gives up only its own source or section. */
export interface Pipeline {
  item?: (input: ItemInput) => Promise<void>;
  open?(source: number): Promise<Next>;
  plan?(source: number, section: number): Promise<Next>;
  deal?(source: number, section: number): Promise<Next>;
  /** For each source, once its items have ended. It keeps the source's place in the window. */
  afterwards?(source: number): Promise<unknown>;
  /** Once, before the run is closed. */
  atEnd?(): Promise<unknown>;
}
