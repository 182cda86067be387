// What a run is asked to make, before it is stored.
import { InputError } from '../input-error.js';
import type { Tags } from '../items/item.js';
import type { ItemModel } from '../maths/item-models/item-model.js';
import type { Priority, RunSettings } from './run.js';
import type { RunInput } from './run-input.js';
import { MOST_ITEMS_PER_RUN, MOST_ITEMS_PER_SOURCE } from './size.js';

export interface RunSource {
  name: string;
  content: Buffer | string;
  /** The id of `content` in the store, if it is there already. `content` is then not read. */
  file?: string;
  /** A picture that `content` refers to by its hash. */
  attachment?: Buffer;
  /** Why it could not be read. Its slots then begin as failed. */
  error?: string;
  /** For the run's report. */
  warnings?: string[];
  /** The one that `content` holds, in place of a problem. */
  itemModel?: ItemModel;
  /** Given to the items that are made of it. */
  tags?: Tags;
  /** In place of the request's. */
  types?: string[];
}

export interface RunPlan {
  settings: RunSettings;
  sources: RunSource[];
  /** The items asked of each source, by type. */
  types: string[];
  /** Items in the making at one time. */
  concurrency?: number;
  eventsPerExecution?: number;
}

export const REVIEW_WINDOW_MS = 90 * 24 * 3600_000;
/** The items in the making are handed over when a run continues as new, and must fit in a small payload. */
export const MOST_CONCURRENCY = 200;
const MOST_INTERACTIVE_ITEMS = 50;
const SOURCES_OPENED_AT_ONCE = 50;
/** An idle workflow costs more than its item did to make, so a larger run starts each when a decision comes. */
const MOST_REVIEWS_OPENED = 100;

/** Counts the items, and refuses too many. */
export function sizeOf({ sources, types }: RunPlan): Pick<RunInput, 'items' | 'itemsPerSource'> {
  const counts = sources.map((source) => (source.types ?? types).length);
  const items = counts.reduce((sum, count) => sum + count, 0);
  const itemsPerSource = counts.reduce((most, count) => Math.max(most, count), 0);
  if (itemsPerSource > MOST_ITEMS_PER_SOURCE || items > MOST_ITEMS_PER_RUN) {
    throw new InputError(
      `The limits are ${MOST_ITEMS_PER_SOURCE} items a source and ${MOST_ITEMS_PER_RUN} a run. Ask for fewer.`,
    );
  }
  return { items, itemsPerSource };
}

export function priorityOf(plan: RunPlan): Priority {
  return plan.settings.priority ?? (sizeOf(plan).items > MOST_INTERACTIVE_ITEMS ? 'batch' : 'interactive');
}

export function bulkOf(plan: RunPlan): RunInput['bulk'] {
  const { pipeline, evaluation, waitForReview = false } = plan.settings;
  if (pipeline !== 'math' || evaluation) return undefined;
  return { sources: SOURCES_OPENED_AT_ONCE, opensReviews: waitForReview || sizeOf(plan).items <= MOST_REVIEWS_OPENED };
}

/** `callsAtOnce` is what the provider is allowed. A batch keeps twice as many items going, so that calls never lack. */
export function usualConcurrency(plan: RunPlan, callsAtOnce = 16): number {
  // Each round of a vendor's batch may take hours, so as many items as can be share it.
  if (plan.settings.vendorBatch) return MOST_CONCURRENCY;
  // A small model answers one call at a time, and reuses its passage best that way.
  if (plan.settings.small && plan.settings.pipeline === 'reading') return 1;
  return Math.min(MOST_CONCURRENCY, Math.max(12, priorityOf(plan) === 'batch' ? 2 * callsAtOnce : 0));
}
