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
