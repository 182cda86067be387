import type { RunInput } from '../domain/runs/run-input.js';

export type { RunInput };

export interface ItemInput
  extends Pick<RunInput, 'runId' | 'agentQueue' | 'revisions' | 'closedBook' | 'reviewWindowMs' | 'providers'> {
  slotId: string;
  /** Reading: the activity that writes its type of question. */
  generator?: `${string}QuestionGenerator`;
  /** The item exists, and a decision about it has arrived. */
  reopened?: boolean;
}
