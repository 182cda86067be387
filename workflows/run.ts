// A run's life in either pipeline: its items are made, it may wait for their review, and it is closed however it ends.
import { CancellationScope, isCancellation, sleep, workflowInfo } from '@temporalio/workflow';
import { runAgents } from './agents.js';
import type { RunInput } from './inputs.js';
import { endAsFailed } from './not-made.js';
import { throwPauses } from './pauses.js';
import type { Pipeline } from './pipeline.js';
import { retrying } from './retry.js';
import { Window } from './window.js';

const LONGEST_REVIEW_POLL_MS = 30_000;
const NOTHING_MADE = 'Errors left the run without an item. Its failed children and activities have the causes.';

export async function carryOut(run: RunInput, pipeline: Pipeline): Promise<void> {
  const window = new Window(run, run.retry && !pipeline.skipsMade ? retrying(run, pipeline) : pipeline);
  try {
    if (window.status !== 'in-review') {
      throwPauses(true);
      await window.slide();
      throwPauses(false);
      await window.cancelItems();
      await pipeline.atEnd?.();
    }
    if (run.waitForReview) await untilReviewed(run, window);
    const { status } = await runAgents(run.agentQueue).finishRun({ runId: run.runId });
    window.setStatus(status);
    // A night reads its runs' outcomes from the store, and goes on after one that failed.
    if (status === 'failed' && !workflowInfo().parent) endAsFailed({ kind: 'error', why: NOTHING_MADE });
  } catch (error) {
    if (isCancellation(error)) await CancellationScope.nonCancellable(() => closeCancelled(run, window));
    throw error;
  }
}

/** It asks the store, since a decision can reach an item by more ways than its workflow. */
async function untilReviewed({ runId, agentQueue, reviewWindowMs }: RunInput, window: Window): Promise<void> {
  for (let pollMs = 500; ; pollMs = Math.min(Math.ceil(1.2 * pollMs), LONGEST_REVIEW_POLL_MS)) {
    if ((await runAgents(agentQueue).awaitReview({ runId, reviewWindowMs })).verdict !== 'waiting') return;
    window.setStatus('in-review');
    await sleep(pollMs);
    if (window.isLong()) await window.handOver();
  }
}

async function closeCancelled({ runId, agentQueue }: RunInput, window: Window): Promise<void> {
  window.setStatus('cancelled');
  // A command's own queue has no worker once the command has gone. Whoever next looks at the run then closes it.
  const patience = agentQueue === workflowInfo().taskQueue ? undefined : { scheduleToStartTimeout: 10_000 };
  const closing = runAgents(agentQueue, undefined, patience).finishRun({ runId, cancelled: true });
  await Promise.allSettled([closing, window.cancelItems()]);
}
