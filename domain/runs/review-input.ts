import type { Item } from '../items/item.js';
import { QUESTION_TYPES } from '../reading/question-types/index.js';
import { providersOf } from './model-agents.js';
import { REVIEW_WINDOW_MS } from './plan.js';
import type { RunSettings } from './run.js';
import type { ItemInput } from './run-input.js';

export type ReviewInput = Omit<ItemInput, 'agentQueue'>;

/** What the workflow of a stored item is told. `settings` are those of the run that made it. */
export function reviewInputOf({ type, provenance }: Item, settings: RunSettings): ReviewInput {
  return {
    runId: provenance.run,
    slotId: provenance.workflowId,
    providers: providersOf(settings),
    generator: QUESTION_TYPES.find(({ id }) => id === type)?.agent,
    revisions: settings.revisions,
    closedBook: settings.closedBook,
    reviewWindowMs: REVIEW_WINDOW_MS,
    reopened: true,
  };
}
