import {
  ActivityCancellationType,
  continueAsNew,
  getExternalWorkflowHandle,
  patched,
  proxyActivities,
  workflowInfo,
} from '@temporalio/workflow';
import type { RunActivities } from '../../activities/index.js';
import type { Failure, Pause } from '../../domain/runs/run.js';
import { failureOf } from '../failure.js';
import type { RunInput } from '../inputs.js';
import { limitTo } from '../limit.js';
import { isPaused } from '../pauses.js';
import { modelQueue } from '../queues.js';
import { runPaused } from '../run-signals.js';
import { setStatus } from '../search-attributes.js';
import { summaryOf } from '../summaries.js';
import { throughBatches } from '../vendor-batches.js';
import { agents } from './agents.js';

const CHECKS_PER_EXECUTION = 200;
const PAUSED_CHECK: Failure = { kind: 'error', reason: 'the run is paused' };

/** The Evaluator answers again each kept question whose passage changed in a way that may bear on it. */
export async function nightChecks(run: RunInput, first = 0): Promise<void> {
  const { runId, items } = run;
  const { nightEvaluator } = proxyActivities<Pick<RunActivities, 'nightEvaluator'>>({
    taskQueue: modelQueue(run.agentQueue, run.providers?.nightEvaluator ?? ''),
    summary: summaryOf('nightEvaluator'),
    startToCloseTimeout: '3 hours',
    heartbeatTimeout: '20 seconds',
    cancellationType: ActivityCancellationType.TRY_CANCEL,
    retry: { initialInterval: '500 ms', maximumInterval: '30 seconds', maximumAttempts: 125 },
  });
  const limit = limitTo(run.concurrency);
  const end = Math.min(items, first + CHECKS_PER_EXECUTION);
  let pause: Pause | undefined;

  async function check(index: number): Promise<void> {
    if (pause) return;
    try {
      await throughBatches(() => nightEvaluator({ runId, index }));
    } catch (error) {
      const failure = isPaused(error) && patched('paused-checks') ? PAUSED_CHECK : failureOf(error);
      const recorded = await agents.recordFailedCheck({ runId, index, failure });
      pause ??= recorded.pause;
    }
  }

  await Promise.all(Array.from({ length: end - first }, (_, index) => limit(() => check(first + index))));
  const { parent } = workflowInfo();
  if (pause && parent) {
    if (patched('labelled-checks')) setStatus('cancelled');
    return getExternalWorkflowHandle(parent.workflowId).signal(runPaused, runId, pause);
  }
  if (end < items) await continueAsNew(run, end);
  await agents.closeStage({ id: runId, status: 'finished' });
  if (patched('labelled-checks')) setStatus('finished');
}
