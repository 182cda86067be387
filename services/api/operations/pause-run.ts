import { WorkflowNotFoundError } from '@temporalio/client';
import { type Caps, isOpen, type Run } from '../../../domain/runs/run.js';
import type { RunInput } from '../../../domain/runs/run-input.js';
import type { Machine } from '../../embedded/machine.js';
import { Refusal } from '../refusal.js';
import { requireRun } from './run-report.js';
import { checkCaps } from './run-settings.js';

/** The store holds a run's state, and model calls are checked against it. This has the workflow look at it again. */
async function tellWorkflow(machine: Machine, runId: string): Promise<void> {
  try {
    await (await machine.client()).workflow.getHandle(runId).signal('statusChanged');
  } catch (error) {
    if (!(error instanceof WorkflowNotFoundError)) throw error;
  }
}

async function requireOpenRun(machine: Machine, runId: string, verb: string): Promise<Run> {
  // Temporal is reached first, so that nothing changes while it is down.
  const [store] = await Promise.all([machine.store(), machine.client()]);
  const run = await requireRun(store, runId);
  if (isOpen(run.status) && run.status !== 'in-review') return run;
  throw new Refusal(409, `${runId} is ${run.status}, so it cannot be ${verb}.`, 'id');
}

/** No new model call is sent and no new item begun. Calls in flight finish, and their replies are kept. */
export async function pauseRun(machine: Machine, runId: string, reason = 'an operator paused it'): Promise<Run> {
  await requireOpenRun(machine, runId, 'paused');
  const { runs } = await machine.store();
  await runs.pause(runId, { cause: 'operator', reason });
  await tellWorkflow(machine, runId);
  return runs.get(runId);
}

/** Sets these caps, where `undefined` lifts one, and lets the run go on. */
export async function goOn(machine: Machine, runId: string, caps: Caps): Promise<void> {
  await (await machine.store()).runs.resume(runId, caps);
  await tellWorkflow(machine, runId);
}

/** A cap that is given replaces the run's; it counts from the run's start. `agentQueue` is where it needs a worker. */
export async function resumeRun(
  machine: Machine,
  runId: string,
  { maxTokens, maxCost }: Caps = {},
): Promise<{ run: Run; agentQueue: string }> {
  const { settings } = await requireOpenRun(machine, runId, 'resumed');
  const caps = { maxTokens: maxTokens ?? settings.maxTokens, maxCost: maxCost ?? settings.maxCost };
  checkCaps(settings, caps);
  await goOn(machine, runId, caps);
  const { runs } = await machine.store();
  const agentQueue = (await runs.input<RunInput>(runId))?.agentQueue ?? machine.settings.taskQueue;
  return { run: await runs.get(runId), agentQueue };
}
