// Calls that go through a vendor's batch API. An agent whose call is queued ends, and its workflow waits to run it again.
import {
  ActivityFailure,
  condition,
  continueAsNew,
  defineSignal,
  isCancellation,
  proxyActivities,
  setCurrentDetails,
  setHandler,
  sleep,
  workflowInfo,
} from '@temporalio/workflow';
import type { BatchLine } from '../adapters/store/vendor-batches.js';
import { BATCH_SIGNALS, BATCHED } from './queues.js';

/** An agent also tries again unasked, in case the workflow that should wake it has been terminated. */
const NAP_MS = 6 * 3600_000;
const EVENTS_PER_EXECUTION = 2000;
const AFTER_FAILURE_MS = 60_000;

// Each workflow has its own copy of a module's variables.
let wakings = 0;

export async function throughBatches<T>(attempt: () => Promise<T>): Promise<T> {
  for (;;) {
    const seen = wakings;
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ActivityFailure && (error.cause as { type?: string })?.type === BATCHED)) throw error;
    }
    setHandler(defineSignal(BATCH_SIGNALS.ended), () => {
      wakings++;
    });
    await condition(() => wakings > seen, NAP_MS);
  }
}

export interface Round {
  verdict: 'idle' | 'waiting' | 'paused' | 'trouble';
  detail?: string;
  waitMs: number;
}

export interface CourierInput extends BatchLine {
  /** What the round before came to, so that a pause or a trouble is told once. */
  before?: Round['verdict'];
}

/** Sends one run's queued calls in batches, and asks after those until none is out. */
export async function vendorBatches(line: BatchLine, taskQueue: string): Promise<void> {
  const { batchCourier } = proxyActivities<{ batchCourier(input: CourierInput): Promise<Round> }>({
    taskQueue,
    summary: "Send the queued calls as a batch, and collect the vendor's replies",
    startToCloseTimeout: '3 hours',
    // By then the vendor has dropped the results. A command's own queue may never have a worker again.
    scheduleToStartTimeout: '30 days',
    heartbeatTimeout: '20 seconds',
    retry: { initialInterval: '500 ms', maximumInterval: '30 seconds' },
  });
  let queued = 0;
  setHandler(defineSignal(BATCH_SIGNALS.queued), () => {
    queued++;
  });
  for (let round: Round | undefined; workflowInfo().historyLength < EVENTS_PER_EXECUTION; ) {
    const seen = queued;
    round = await batchCourier({ ...line, before: round?.verdict }).catch((error: Error): Round => {
      if (isCancellation(error) || (error.cause as Error | undefined)?.name === 'TimeoutFailure') throw error;
      return { verdict: 'trouble', waitMs: AFTER_FAILURE_MS };
    });
    if (round.verdict === 'idle' && queued === seen) return;
    setCurrentDetails(round.detail ?? '');
    await sleep(round.waitMs);
  }
  await continueAsNew(line, taskQueue);
}
