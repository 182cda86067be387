import type { Written } from '../reading/draft.js';
import type { Priority } from './run.js';

/** The provider of each agent that may call a model. Such an agent runs on that provider's task queue. */
export type Providers = Record<string, string>;

/** What a run's workflow is told. The rest stays in the store. */
export interface RunInput {
  runId: string;
  /** The task queue of the worker that runs this run's agents. */
  agentQueue: string;
  sources: number;
  /** Of all sources together. */
  items: number;
  /** Of the source that has the most. */
  itemsPerSource: number;
  priority: Priority;
  providers?: Providers;
  waitForReview?: boolean;
  /** The length of history at which the run continues as new. */
  eventsPerExecution?: number;
  /** Items in the making at one time. */
  concurrency: number;
  revisions: number;
  closedBook?: boolean;
  /** How long an item's workflow waits for a decision. A later one starts it again. */
  reviewWindowMs: number;
  /** Maths: items that need no model are made many to an activity. Without it, each is made by a workflow. */
  bulk?: {
    /** How many sources one activity opens. */
    sources: number;
    /** Each such item gets its workflow at once, and not when a reviewer first needs it. */
    opensReviews: boolean;
  };
  /** It makes what an earlier execution left unmade. */
  retry?: {
    /** Temporal's id of that execution, if it still had one. */
    replaces?: string;
    /** The sources that have something left, unless they are too many to list. `sources` counts these. */
    only?: number[];
  };
  /** Set by continue-as-new, and read only by the workflow. */
  handover?: object;
}

export interface ItemInput
  extends Pick<RunInput, 'runId' | 'agentQueue' | 'revisions' | 'closedBook' | 'reviewWindowMs' | 'providers'> {
  slotId: string;
  /** Reading: the activity that writes its type of question. */
  generator?: `${string}QuestionGenerator`;
  /** Reading: where its section's workflow left it. */
  written?: Written;
  /** The item exists, and a decision about it has arrived. */
  reopened?: boolean;
}
