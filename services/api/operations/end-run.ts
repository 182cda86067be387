import { WorkflowFailedError, WorkflowNotFoundError } from '@temporalio/client';
import type { Machine } from '../../embedded/machine.js';

/** Resolves when the run's workflow has ended, however it did, and the store says so. */
export async function untilRunEnds(machine: Machine, runId: string): Promise<void> {
  const [store, client] = await Promise.all([machine.store(), machine.client()]);
  try {
    await client.workflow.getHandle(runId).result();
  } catch (error) {
    if (!(error instanceof WorkflowFailedError)) throw error;
    await store.runs.close(runId, 'cancelled', `the run was stopped (${error.cause?.message ?? error.message})`);
  }
}

/** The items that it has made are kept. */
export async function cancelRun(machine: Machine, runId: string): Promise<void> {
  const [store, client] = await Promise.all([machine.store(), machine.client()]);
  try {
    await client.workflow.getHandle(runId).cancel();
  } catch (error) {
    if (!(error instanceof WorkflowNotFoundError)) throw error;
  }
  await store.runs.close(runId, 'cancelled', 'the run was cancelled');
}
