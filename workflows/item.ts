// An item's life in either pipeline: it is made, its run is told, and it waits for reviewers' decisions.
import {
  condition,
  continueAsNew,
  getExternalWorkflowHandle,
  isCancellation,
  setCurrentDetails,
  workflowInfo,
} from '@temporalio/workflow';
import type { IncomingDecision } from '../activities/record-decision.js';
import type { ItemStatus } from '../domain/items/item.js';
import type { Failure } from '../domain/runs/run.js';
import { type Cursor, type ItemAgents, itemAgents, runAgents } from './agents.js';
import { failureOf } from './failure.js';
import type { ItemInput } from './inputs.js';
import { listenForWithdrawal } from './nightly/withdrawal.js';
import { endAsFailed } from './not-made.js';
import { storingToTheEnd, unlessCancelled } from './review/cancel.js';
import { openInbox } from './review/inbox.js';
import { setStatus } from './search-attributes.js';
import { itemSettled } from './signals.js';

/** Makes the item, or makes it again from the agent that a reviewer's request is for. True when it was stored. */
export type Make = (agents: ItemAgents, cursor: Cursor, sentBackTo?: string) => Promise<boolean>;

export async function itemLife(item: ItemInput, make: Make): Promise<void> {
  const { runId, slotId } = item;
  const cursor: Cursor = { step: 0, lastStep: 0, revisions: 0, taskQueue: item.agentQueue };
  const agents = itemAgents(item, cursor);
  const inbox = openInbox();
  const withdrawnAs = listenForWithdrawal();

  /** Gives the item's status afterwards, which is undefined if the item is gone. */
  async function actOn(decision: IncomingDecision): Promise<ItemStatus | undefined> {
    const { status, resume } = await runAgents(cursor.taskQueue).recordDecision({ runId, slotId, ...decision });
    if (!resume) return status;
    const { step, revisions, sentBackTo } = resume;
    Object.assign(cursor, { step, lastStep: step, revisions });
    setCurrentDetails(sentBackTo ? 'Being revised for a reviewer' : 'Being checked after an edit');
    const outcome = await unlessCancelled(inbox, () =>
      outcomeOf(
        sentBackTo
          ? make(storingToTheEnd(agents), cursor, sentBackTo)
          : agents.evaluator({ lastRound: true, edit: decision.id }).then(() => true),
      ),
    );
    if (!sentBackTo && outcome.delivered) return status;
    return (await agents.closeDecision({ decisionId: decision.id, ...outcome })).status;
  }

  if (!item.reopened) {
    setCurrentDetails('Being made');
    const outcome = await outcomeOf(make(agents, cursor));
    const notMade = outcome.delivered
      ? undefined
      : await runAgents(cursor.taskQueue).recordOutcome({ runId, slotId, step: cursor.step, ...outcome });
    await tellRun(slotId, outcome.delivered);
    if (notMade) return endAsFailed(notMade);
  }
  // The run's own worker goes when the run ends, so decisions are served from the shared queue.
  cursor.taskQueue = workflowInfo().taskQueue;
  cursor.forReviewer = true;
  for (let status: ItemStatus | undefined = 'draft'; status === 'draft' || inbox.length > 0; ) {
    if (inbox.length === 0) {
      setStatus('draft');
      if (workflowInfo().continueAsNewSuggested) await continueAsNew({ ...item, reopened: true });
      setCurrentDetails('Waiting for `approve`, `reject`, `revise` or `edit`');
      await condition(() => inbox.length > 0 || !!withdrawnAs(), item.reviewWindowMs);
    }
    const decision = inbox.shift();
    if (!decision) return setStatus(withdrawnAs() ?? 'draft');
    status = await actOn(decision);
    if (status) setStatus(status);
  }
}

function outcomeOf(work: Promise<boolean>): Promise<{ delivered: boolean; failure?: Failure }> {
  return work.then(
    (delivered) => ({ delivered }),
    (error) => ({ delivered: false, failure: failureOf(error) }),
  );
}

async function tellRun(slotId: string, delivered: boolean): Promise<void> {
  const { parent } = workflowInfo();
  if (!parent) return;
  try {
    await getExternalWorkflowHandle(parent.workflowId).signal(itemSettled, slotId, delivered);
  } catch (error) {
    // A run that was terminated cannot be told, and its item can still be reviewed.
    if (isCancellation(error)) throw error;
  }
}
