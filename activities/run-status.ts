// Keeps a run's workflow and its row in the store of one mind.
import { providersOf } from '../domain/runs/model-agents.js';
import { type Caps, capFault, type Pause, type RunStatus } from '../domain/runs/run.js';
import type { Providers } from '../domain/runs/run-input.js';
import type { Result, World } from './agent.js';

/** What a signal asked for. */
export interface StatusChange {
  pause?: string;
  resume?: Caps;
}

interface Status extends Result {
  status: RunStatus;
  pause?: Pause;
}

/** Applies signals, and gives the run's status. A `resume` with a cap that cannot be kept changes nothing. */
export async function runStatus(
  { store }: World,
  { runId, changes }: { runId: string; changes: StatusChange[] },
): Promise<Status & { providers?: Providers }> {
  let detail: string | undefined;
  for (const { pause, resume } of changes) {
    if (pause !== undefined)
      await store.runs.pause(runId, { cause: 'operator', reason: pause || 'an operator paused it' });
    if (!resume) continue;
    detail = capFault((await store.runs.get(runId)).settings, resume);
    if (!detail) await store.runs.resume(runId, resume);
  }
  const { status, pause, settings } = await store.runs.get(runId);
  return { verdict: status, detail, status, pause, providers: settings.formerModels && providersOf(settings) };
}

export async function awaitReview(
  { store }: World,
  { runId, reviewWindowMs }: { runId: string; reviewWindowMs: number },
): Promise<Result> {
  const undecided = await store.runs.totals.withStatus(runId, 'draft');
  if (undecided === 0) return { verdict: 'reviewed' };
  await store.runs.awaitReview(runId);
  const { status, createdAt } = await store.runs.get(runId);
  const over = status !== 'in-review' || Date.now() - Date.parse(createdAt) > reviewWindowMs;
  return { verdict: over ? 'gave up' : 'waiting', detail: `${undecided} undecided` };
}

export async function finishRun(
  { store }: World,
  { runId, cancelled }: { runId: string; cancelled?: boolean },
): Promise<Status> {
  if (cancelled) await store.runs.close(runId, 'cancelled', 'the run was cancelled');
  else {
    const { totals } = store.runs;
    const broken =
      (await totals.counts(runId)).delivered === 0 &&
      (await totals.shortfalls(runId)).some(({ kind }) => kind === 'error');
    await store.runs.close(runId, broken ? 'failed' : 'finished', 'its workflow was stopped before it made an item');
  }
  const { status } = await store.runs.get(runId);
  return { verdict: status, status };
}
