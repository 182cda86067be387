// A workflow that is terminated runs no more code, so somebody else has to close its run in the store.
import { type Client, WorkflowNotFoundError } from '@temporalio/client';
import type { Logger } from 'pino';
import type { Store } from '../adapters/store/store.js';
import type { EndStatus } from '../domain/runs/run.js';
import type { RunInput } from '../domain/runs/run-input.js';

/** A run is written just before its workflow is started. One that has none after this long never will. */
const NEVER_STARTED_MS = 3600_000;

const WATCH_MS = 5000;

const ENDINGS: Record<string, [EndStatus, string]> = {
  COMPLETED: ['finished', 'its workflow was stopped before it made an item'],
  CANCELLED: ['cancelled', 'the run was cancelled'],
  TERMINATED: ['cancelled', "the run's workflow was terminated"],
  FAILED: ['failed', "the run's workflow failed"],
  TIMED_OUT: ['failed', "the run's workflow timed out"],
};

export async function closeIfEnded(
  store: Store,
  client: Client,
  runId: string,
): Promise<'running' | 'ended' | 'missing'> {
  try {
    const { status, runId: execution } = await client.workflow.getHandle(runId).describe();
    const ending = ENDINGS[status.name];
    if (!ending) return 'running';
    // A retry has opened the run again, and is about to start its workflow.
    if ((await store.runs.input<RunInput>(runId))?.retry?.replaces === execution) return 'missing';
    await store.runs.close(runId, ...ending);
    return 'ended';
  } catch (error) {
    if (error instanceof WorkflowNotFoundError) return 'missing';
    throw error;
  }
}

async function closeEndedRuns(store: Store, client: Client): Promise<void> {
  for (const { id, createdAt, resumedAt = createdAt } of await store.runs.unfinished()) {
    if (
      (await closeIfEnded(store, client, id)) === 'missing' &&
      Date.now() - Date.parse(resumedAt) > NEVER_STARTED_MS
    ) {
      await store.runs.close(id, 'failed', 'Temporal has no workflow for the run');
    }
  }
}

/** Keeps closing the runs whose workflows have ended. Gives the function that stops it. */
export function watchRuns({ store, logger }: { store: Store; logger: Logger }, client: Client): () => void {
  let looking = false;
  const timer = setInterval(() => {
    if (looking) return;
    looking = true;
    void closeEndedRuns(store, client)
      .catch((error: Error) => logger.debug({ error: error.message }, 'could not look for ended runs'))
      .finally(() => {
        looking = false;
      });
  }, WATCH_MS);
  return () => clearInterval(timer);
}
