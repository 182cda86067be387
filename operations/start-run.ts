import { readLimits } from '../adapters/models/limits.js';
import { type RunPlan, sizeOf, usualConcurrency } from '../domain/runs/plan.js';
import { isOpen, providerOf, type Run } from '../domain/runs/run.js';
import type { Host } from './host.js';
import { newRunId } from './run-id.js';
import { identityOf, paidRun, takeUp, unfinishedRun } from './run-repeats.js';
import { checkCaps } from './run-settings.js';
import { agentQueueOf, startWorkflow } from './run-workflow.js';

export interface RunRequest extends RunPlan {
  /** From `newRunId`. The same id always gives the same run, so a request that carries one can be repeated. */
  id?: string;
  /** Leave the run to the workers of the shared queue. */
  detach?: boolean;
}

/** Starts a run, or finds the same request's earlier one. `agentQueue` is where it needs a worker, if it is open. */
export async function startRun(
  machine: Host,
  request: RunRequest,
): Promise<{ run: Run; resumed: boolean; agentQueue: string }> {
  const { settings, id, detach } = request;
  sizeOf(request);
  checkCaps(settings);
  const concurrency =
    request.concurrency ??
    usualConcurrency(request, readLimits(machine.settings.env, providerOf(settings.model)).concurrency);
  const [store] = await Promise.all([machine.store(), machine.client()]);
  const identity = identityOf(machine.settings, request);
  const { fingerprint, fresh } = identity;
  const earlier = id
    ? await store.runs.find(id)
    : ((await unfinishedRun(machine, identity)) ?? (await paidRun(machine, request, identity)));
  if (earlier && !id) await takeUp(machine, earlier, request);

  const runId = earlier?.id ?? id ?? newRunId(settings.pipeline);
  const repeat = fresh && ((await store.runs.ofRequest(identity.request)).count || undefined);
  const placement = { agentQueue: agentQueueOf(machine, runId, detach), fingerprint };
  const input = await store.openRun(runId, {
    ...request,
    settings: { ...settings, fresh, repeat },
    concurrency,
    ...placement,
  });
  if (!earlier) await store.runs.setRequest(runId, identity.request);
  else if (settings.name) await store.runs.rename(runId, settings.name);
  const run = await store.runs.get(runId);
  if (isOpen(run.status)) await startWorkflow(machine, run, input);
  return { run, resumed: earlier !== undefined, agentQueue: input.agentQueue };
}
