export interface RunInput {
  runId: string;
  /** The task queue of the worker that runs this run's agents. */
  agentQueue: string;
  sources: number;
  itemsPerSource: number;
  /** Items in the making at one time. */
  concurrency: number;
  revisions: number;
  closedBook?: boolean;
  /** How long an item's workflow waits for a decision. A later one starts it again. */
  reviewWindowMs: number;
  /** Set by continue-as-new. */
  firstSource?: number;
}

export interface ItemInput
  extends Pick<RunInput, 'runId' | 'agentQueue' | 'revisions' | 'closedBook' | 'reviewWindowMs'> {
  slotId: string;
  /** Reading: the activity that writes its type of question. */
  generator?: `${string}QuestionGenerator`;
  /** The item exists, and a decision about it has arrived. */
  reopened?: boolean;
}
