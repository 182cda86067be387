// A retry is the same run once more: the same id, slots, ledger and caps, and a new execution of its workflow.
import { type Client, WorkflowNotFoundError } from '@temporalio/client';
import { batches } from '../adapters/store/batches.js';
import { providersOf } from '../domain/runs/model-agents.js';
import type { FailureKind, Run, RunSettings } from '../domain/runs/run.js';
import type { RunInput } from '../domain/runs/run-input.js';
import { closeIfEnded } from './ended-runs.js';
import type { Host, Needs } from './host.js';
import { changedSettings, goOn, type RunChanges } from './pause-run.js';
import { Refusal } from './refusal.js';
import { requireRun } from './run-report.js';
import { agentQueueOf, startWorkflow } from './run-workflow.js';

const REPLACED = 'A retry of the run has taken its place.';

function unlessGone(error: unknown): undefined {
  if (!(error instanceof WorkflowNotFoundError)) throw error;
}

/** Ends what is left of the last execution, which would hold the ids that the next needs. Gives Temporal's id of it. */
async function clearAway(machine: Needs<'store'>, client: Client, { id, status }: Run): Promise<string | undefined> {
  const last = await client.workflow.getHandle(id).describe().catch(unlessGone);
  if (last?.status.name === 'RUNNING')
    await client.workflow.getHandle(id, last.runId).terminate(REPLACED).catch(unlessGone);
  const begun = status === 'finished' ? [] : await (await machine.store()).runs.retries.begun(id);
  for (const batch of batches(begun))
    await Promise.all(batch.map((slotId) => client.workflow.getHandle(slotId).terminate(REPLACED).catch(unlessGone)));
  return last?.runId;
}

/** Opens the run again for its failures of these kinds, under these settings. */
export async function reopenRun(
  machine: Host,
  run: Run,
  { kinds, settings, detach }: { kinds: FailureKind[]; settings: RunSettings; detach?: boolean },
): Promise<void> {
  const [{ runs }, client] = await Promise.all([machine.store(), machine.client()]);
  const before = (await runs.input<RunInput>(run.id)) as RunInput;
  const changes = {
    agentQueue: agentQueueOf(machine, run.id, detach),
    providers: providersOf(settings),
    retry: { replaces: await clearAway(machine, client, run) },
  };
  const input = await runs.retries.reopen(run.id, { kinds, settings, before, changes });
  try {
    await startWorkflow(machine, run, input);
  } catch (error) {
    await runs.close(run.id, 'failed', 'its retry could not be started');
    throw error;
  }
}

function checkRetryable({ id, status, settings: { stagedIn, evaluation, bank } }: Run): void {
  const refuse = (why: string): never => {
    throw new Refusal(409, why, 'id');
  };
  if (stagedIn)
    refuse(`${id} is part of a night, and the next night of "${bank}" makes what it lacked. You can run one now.`);
  if (evaluation) refuse(`${id} is an evaluation, whose failures are part of its result. Start it again for another.`);
  if (status === 'running') refuse(`${id} is running. Wait for its end, or pause it, and then retry.`);
}

/** A retry can be asked for twice at once, and the second must not end what the first has begun. */
const UNDER_WAY = new Map<string, Promise<void>>();

/** Tries the run's failed items again. A source that could not be read is tried only with a `password`. */
export function retryRun(
  machine: Host,
  runId: string,
  { password, ...changes }: RunChanges & { password?: string },
  { detach, checkModels }: { detach: boolean; checkModels: boolean },
): Promise<void> {
  const retry = async (): Promise<void> => {
    const [store, client] = await Promise.all([machine.store(), machine.client()]);
    await closeIfEnded(store, client, (await requireRun(store, runId)).id);
    const run = await store.runs.get(runId);
    checkRetryable(run);
    const kinds: FailureKind[] = ['error', 'rejected', ...(password ? (['input'] as const) : [])];
    const input = await store.runs.input<RunInput>(runId);
    const failed = input ? await store.runs.retries.count(runId, kinds) : 0;
    if (failed === 0 && run.status !== 'paused') {
      const unread = (await store.runs.totals.counts(runId)).failed > 0;
      const why = unread
        ? 'Its failures come from its sources. Mend those, and start a new run.'
        : 'It has no failed item.';
      throw new Refusal(409, `There is nothing to retry in ${runId}. ${why}`, 'id');
    }
    const settings = { ...(await changedSettings(machine, run, changes, checkModels)), ...(password && { password }) };
    if (failed === 0 && input?.agentQueue === agentQueueOf(machine, runId, detach))
      return goOn(machine, runId, settings);
    await reopenRun(machine, run, { kinds, settings, detach });
  };
  const work = UNDER_WAY.get(runId) ?? retry().finally(() => UNDER_WAY.delete(runId));
  UNDER_WAY.set(runId, work);
  return work;
}
