import { WorkflowExecutionAlreadyStartedError } from '@temporalio/client';
import { openRun, type RunPlan, sizeOf, usualConcurrency } from '../../../activities/open-run.js';
import { readLimits } from '../../../adapters/models/limits.js';
import { contentHash } from '../../../adapters/store/files.js';
import { isOpen, providerOf, type Run, type RunSettings } from '../../../domain/runs/run.js';
import type { RunInput } from '../../../domain/runs/run-input.js';
import { PRIORITY_KEYS } from '../../../workflows/queues.js';
import type { Machine } from '../../embedded/machine.js';
import { closeIfEnded } from '../../worker/ended-runs.js';
import { goOn } from './pause-run.js';
import { newRunId } from './run-id.js';
import { checkCaps } from './run-settings.js';

export interface RunRequest extends RunPlan {
  /** From `newRunId`. The same id always gives the same run, so a request that carries one can be repeated. */
  id?: string;
  /** Leave the run to the workers of the shared queue. */
  detach?: boolean;
}

/** Caps and prices are left out, so that the same request with a higher cap finds the run that it paused. */
function fingerprintOf({ settings, sources, types, detach = false }: RunRequest): string {
  const { maxTokens, maxCost, prices, priority, ...kept } = settings;
  const given = Object.entries(kept).filter(([, value]) => value !== undefined);
  const contents = sources.map(({ content, error, types: own }) => [error ?? contentHash(content), own]);
  return contentHash(JSON.stringify([given.sort(), contents, types, detach]));
}

/** The same request's unfinished run, unless an operator has since ended its workflow. It goes on under the new caps. */
async function resumeEarlier(
  machine: Machine,
  fingerprint: string,
  { maxTokens, maxCost }: RunSettings,
): Promise<Run | undefined> {
  const [store, client] = await Promise.all([machine.store(), machine.client()]);
  const run = await store.runs.findUnfinished(fingerprint);
  if (!run || (await closeIfEnded(store, client, run.id)) === 'ended') return undefined;
  checkCaps(run.settings, { maxTokens, maxCost });
  await goOn(machine, run.id, { maxTokens, maxCost });
  return run;
}

async function startWorkflow(machine: Machine, { settings }: Run, input: RunInput): Promise<void> {
  const client = await machine.client();
  try {
    await client.workflow.start(
      settings.evaluation ? `${settings.evaluation.kind}Evaluation` : `${settings.pipeline}Run`,
      {
        workflowId: input.runId,
        workflowIdConflictPolicy: 'USE_EXISTING',
        workflowIdReusePolicy: 'REJECT_DUPLICATE',
        taskQueue: machine.settings.taskQueue,
        args: [input],
        priority: { priorityKey: PRIORITY_KEYS[input.priority] },
        typedSearchAttributes: await machine.searchAttributes({ ...settings, run: input.runId, status: 'running' }),
        staticSummary: `${input.items} item(s) from ${input.sources} source(s)`,
      },
    );
  } catch (error) {
    if (!(error instanceof WorkflowExecutionAlreadyStartedError)) throw error;
  }
}

/** Starts a run, or finds the same request's unfinished one. `agentQueue` is where it needs a worker. */
export async function startRun(
  machine: Machine,
  request: RunRequest,
): Promise<{ run: Run; resumed: boolean; agentQueue: string }> {
  const { settings, id, detach } = request;
  const { taskQueue, env } = machine.settings;
  sizeOf(request);
  checkCaps(settings);
  const concurrency =
    request.concurrency ?? usualConcurrency(request, readLimits(env, providerOf(settings.model)).concurrency);
  const [store] = await Promise.all([machine.store(), machine.client()]);
  const fingerprint = id ?? fingerprintOf(request);
  const earlier = await (id ? store.runs.find(id) : resumeEarlier(machine, fingerprint, settings));
  const runId = earlier?.id ?? id ?? newRunId(settings.pipeline);
  // A queue of its own keeps the run's model calls in the process that holds its keys.
  const agentQueue = detach ? taskQueue : `${taskQueue}/${runId}`;
  const input = await openRun(store, runId, { ...request, concurrency, agentQueue, fingerprint });
  const run = await store.runs.get(runId);
  if (isOpen(run.status)) await startWorkflow(machine, run, input);
  return { run, resumed: earlier !== undefined, agentQueue: input.agentQueue };
}
