// An item's life in either pipeline: it is made, its run is told, and it waits for reviewers' decisions.
import {
  condition,
  getExternalWorkflowHandle,
  isCancellation,
  setCurrentDetails,
  setHandler,
  uuid4,
  workflowInfo,
} from '@temporalio/workflow';
import type { IncomingDecision } from '../activities/record-decision.js';
import { type Cursor, type ItemAgents, itemAgents, runAgents } from './agents.js';
import { failureOf } from './failure.js';
import type { ItemInput } from './inputs.js';
import { approve, type DecisionPayload, itemSettled, reject, revise } from './signals.js';

/** Makes the item, or makes it again from the agent that a reviewer's request is for. True when it was stored. */
export type Make = (agents: ItemAgents, cursor: Cursor, sentBackTo?: string) => Promise<boolean>;

export async function itemLife(item: ItemInput, make: Make): Promise<void> {
  const { runId, slotId } = item;
  const cursor: Cursor = { step: 0, lastStep: 0, revisions: 0, taskQueue: item.agentQueue };
  const inbox = openInbox();
  let decided = false;

  async function attempt(decisionId?: string, sentBackTo?: string): Promise<boolean> {
    setCurrentDetails(decisionId ? 'Being revised for a reviewer' : 'Being made');
    const outcome = await make(itemAgents(item, cursor), cursor, sentBackTo).then(
      (delivered) => ({ delivered }),
      (error) => ({ delivered: false, failure: failureOf(error) }),
    );
    if (decisionId || !outcome.delivered) {
      await runAgents(cursor.taskQueue).recordOutcome({ runId, slotId, step: cursor.step, decisionId, ...outcome });
    }
    return outcome.delivered;
  }

  async function readInbox(): Promise<void> {
    for (let decision = inbox.shift(); decision; decision = inbox.shift()) {
      const result = await runAgents(cursor.taskQueue).recordDecision({ runId, slotId, ...decision });
      decided = result.decided;
      if (!result.revision) continue;
      const { step, revisions, sentBackTo } = result.revision;
      Object.assign(cursor, { step, lastStep: step, revisions });
      await attempt(decision.id, sentBackTo);
    }
  }

  if (!item.reopened) {
    const delivered = await attempt();
    if (delivered) await readInbox();
    await tellRun(slotId, delivered);
    if (!delivered) return;
  }
  // The run's own worker goes when the run ends, so later decisions are served from the shared queue.
  cursor.taskQueue = workflowInfo().taskQueue;
  while (!decided || inbox.length > 0) {
    setCurrentDetails('Waiting for `approve`, `reject` or `revise`');
    await condition(() => inbox.length > 0, item.reviewWindowMs);
    if (inbox.length === 0) return;
    await readInbox();
  }
}

function openInbox(): IncomingDecision[] {
  const inbox: IncomingDecision[] = [];
  const receive = (action: IncomingDecision['action']) => (payload?: DecisionPayload) => {
    const id = typeof payload === 'object' && typeof payload?.id === 'string' ? payload.id : uuid4();
    inbox.push({ id, action, payload });
  };
  setHandler(approve, receive('approve'));
  setHandler(reject, receive('reject'));
  setHandler(revise, receive('revise'));
  return inbox;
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
