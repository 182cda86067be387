import { WorkflowNotFoundError } from '@temporalio/client';
import { exceeded } from '../domain/runs/caps.js';
import { type Caps, isOpen, type Run, type RunSettings } from '../domain/runs/run.js';
import type { Needs } from './host.js';
import { blaming, Refusal } from './refusal.js';
import { requireRun } from './run-report.js';
import { checkCaps, checkReachable, withModel } from './run-settings.js';
import { suggestedCaps } from './run-trouble.js';

/** The store holds a run's state, and model calls are checked against it. This has the workflow look at it again. */
async function tellWorkflow(machine: Needs<'client'>, runId: string): Promise<void> {
  try {
    await (await machine.client()).workflow.getHandle(runId).signal('statusChanged');
  } catch (error) {
    if (!(error instanceof WorkflowNotFoundError)) throw error;
  }
}

async function requireOpenRun(machine: Needs<'store' | 'client'>, runId: string, verb: string): Promise<Run> {
  // Temporal is reached first, so that nothing changes while it is down.
  const [store] = await Promise.all([machine.store(), machine.client()]);
  const run = await requireRun(store, runId);
  if (isOpen(run.status) && run.status !== 'in-review') return run;
  const instead = verb === 'resumed' ? ' What it did not make can be retried.' : '';
  throw new Refusal(409, `${runId} is ${run.status}, so it cannot be ${verb}.${instead}`, 'id');
}

/** No new model call is sent and no new item begun. Calls in flight finish, and their replies are kept. */
export async function pauseRun(
  machine: Needs<'store' | 'client'>,
  runId: string,
  reason = 'an operator paused it',
): Promise<Run> {
  await requireOpenRun(machine, runId, 'paused');
  const { runs } = await machine.store();
  await runs.pause(runId, { cause: 'operator', reason });
  await tellWorkflow(machine, runId);
  return runs.get(runId);
}

/** Makes these changes, where a cap that is `undefined` is lifted, and lets the run go on. */
export async function goOn(
  machine: Needs<'store' | 'client'>,
  runId: string,
  changes: Partial<RunSettings>,
): Promise<void> {
  await (await machine.store()).runs.resume(runId, changes);
  await tellWorkflow(machine, runId);
}

export interface RunChanges extends Caps {
  /** In place of the one that paused the run, or else of its main one. */
  model?: string;
}

/** The run's settings with the changes, if it could go on under them. `checkModels` is for the process that will call them. */
export async function changedSettings(
  machine: Needs<'settings' | 'store' | 'model'>,
  run: Run,
  { model, maxTokens = run.settings.maxTokens, maxCost = run.settings.maxCost }: RunChanges,
  checkModels: boolean,
): Promise<RunSettings> {
  const chosen = model ? await blaming('model', () => withModel(machine.settings, run, model)) : run.settings;
  const settings = { ...chosen, maxTokens, maxCost };
  await blaming('maxCost', () => checkCaps(settings));
  if (checkModels) await blaming('model', () => checkReachable(machine, settings));
  if (run.pause?.cause !== 'cap' || model) return settings;

  const store = await machine.store();
  const cap = exceeded(settings, await store.ledger.charged(run.id), await store.ledger.refused(run.id));
  if (!cap) return settings;
  const enough = (await suggestedCaps(store, { ...run, settings }))[cap];
  const unit = cap === 'maxTokens' ? ' tokens' : '';
  const fault = `A cap of ${settings[cap]}${unit} has no room for the next call, as it counts from the run's start.`;
  throw new Refusal(422, `${fault} One of ${enough}${unit} should finish the run.`, cap);
}

/** A cap that is given replaces the run's; it counts from the run's start. */
export async function resumeRun(
  machine: Needs<'settings' | 'store' | 'client' | 'model'>,
  runId: string,
  changes: RunChanges = {},
  checkModels = false,
): Promise<void> {
  const run = await requireOpenRun(machine, runId, 'resumed');
  if (changes.model && run.status !== 'paused')
    throw new Refusal(409, `${runId} is running. Pause it before you give it another model.`, 'model');
  await goOn(machine, runId, await changedSettings(machine, run, changes, checkModels));
}
