import { setTimeout as sleep } from 'node:timers/promises';
import { WorkflowFailedError, WorkflowNotFoundError } from '@temporalio/client';
import { isOpen } from '../domain/runs/run.js';
import type { Progress } from '../workflows/run-signals.js';
import { closeIfEnded } from './ended-runs.js';
import type { Needs } from './host.js';
import { requireRun } from './run-report.js';

const POLL_MS = 100;
const POLLS_PER_DESCRIPTION = 10;

/** Resolves when the run's workflow has ended, however it did, and the store says so. */
export async function untilRunEnds(machine: Needs<'store' | 'client'>, runId: string): Promise<void> {
  const [store, client] = await Promise.all([machine.store(), machine.client()]);
  try {
    await client.workflow.getHandle(runId).result();
  } catch (error) {
    if (!(error instanceof WorkflowFailedError)) throw error;
    await closeIfEnded(store, client, runId);
  }
}

/**
 * Resolves when the run has ended, or is paused with nothing left in flight, so that its worker can stop without
 * losing a reply that is paid for.
 */
export async function untilRunRests(machine: Needs<'store' | 'client'>, runId: string): Promise<'ended' | 'paused'> {
  const [store, client] = await Promise.all([machine.store(), machine.client()]);
  const handle = client.workflow.getHandle(runId);
  for (let poll = 0; ; poll++) {
    const { status } = await store.runs.get(runId);
    // Only Temporal knows of a workflow that an operator has ended.
    if (!isOpen(status) || poll % POLLS_PER_DESCRIPTION === 0) {
      const workflow = await closeIfEnded(store, client, runId);
      if (workflow === 'missing' && isOpen(status)) throw new Error(`Temporal has no workflow for ${runId}.`);
      if (workflow !== 'running') return 'ended';
    }
    const progress = status === 'paused' ? await handle.query<Progress>('progress').catch(() => undefined) : undefined;
    if (progress?.status === 'paused' && progress.working === 0) return 'paused';
    await sleep(POLL_MS);
  }
}

/** The items that it has made are kept, and stay open for review. A run that has ended is left as it is. */
export async function cancelRun(machine: Needs<'store' | 'client' | 'model' | 'logger'>, runId: string): Promise<void> {
  const store = await machine.store();
  if (!isOpen((await requireRun(store, runId)).status)) return;
  try {
    await (await machine.client()).workflow.getHandle(runId).cancel();
  } catch (error) {
    if (!(error instanceof WorkflowNotFoundError)) throw error;
  }
  await store.runs.close(runId, 'cancelled', 'the run was cancelled');
  // A command's run may have no worker left to do this. Where a worker does it too, it also records the cost.
  await store.vendorBatches.abandon(runId);
  for (const { model, vendorId } of await store.vendorBatches.ofRun(runId)) {
    try {
      if (vendorId) await machine.model(model).batches?.cancel(vendorId);
    } catch (error) {
      machine.logger().warn({ runId, vendorId, error: String(error) }, 'the batch is left to a worker to cancel');
    }
  }
}
