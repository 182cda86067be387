import { setTimeout as sleep } from 'node:timers/promises';
import { WorkflowExecutionAlreadyStartedError, type WorkflowHandle, WorkflowNotFoundError } from '@temporalio/client';
import type { StoredBlueprint } from '../adapters/store/blueprints.js';
import type { Night } from '../domain/nightly/report.js';
import { WORKFLOW_ENDED } from '../domain/nightly/report.js';
import type { TriggeredNight } from '../schemas/schedules.js';
import { type NightInput, nightWorkflowId } from '../workflows/nightly/names.js';
import { PRIORITY_KEYS } from '../workflows/queues.js';
import type { Needs } from './host.js';
import { Refusal } from './refusal.js';
import { newRunId } from './run-id.js';

const POLL_MS = 50;
const LONGEST_ENDING_MS = 3000;

export async function requireBlueprint(machine: Needs<'store'>, bank: string): Promise<StoredBlueprint> {
  const stored = await (await machine.store()).blueprints.find(bank);
  if (!stored) throw new Refusal(404, `The bank "${bank}" has no schedule.`, 'bank');
  return stored;
}

export async function requireNight(machine: Needs<'store'>, bank: string, id: string): Promise<Night> {
  const night = await (await machine.store()).nights.find(id);
  if (night?.bank !== bank) throw new Refusal(404, `The bank "${bank}" has no night "${id}".`, 'night');
  return night;
}

/** A dry run changes nothing, so it neither waits for a night nor holds one up. */
function workflowIdOf(
  { settings }: Needs<'settings'>,
  { id, bank, dryRun }: Pick<Night, 'id' | 'bank' | 'dryRun'>,
): string {
  return dryRun ? id : nightWorkflowId(settings.taskQueue, bank);
}

/** The night whose workflow is running, if one is. */
async function underWay(
  machine: Needs<'client'>,
  workflowId: string,
): Promise<(Pick<Night, 'id' | 'trigger'> & { handle: WorkflowHandle }) | undefined> {
  const { workflow } = await machine.client();
  try {
    const { status, memo, runId } = await workflow.getHandle(workflowId).describe();
    if (status.name !== 'RUNNING') return undefined;
    const trigger = memo?.trigger === 'manual' ? 'manual' : 'schedule';
    return { id: `${memo?.nightId}`, trigger, handle: workflow.getHandle(workflowId, runId) };
  } catch (error) {
    if (error instanceof WorkflowNotFoundError) return undefined;
    throw error;
  }
}

/** A workflow that was terminated could not say so itself. */
export async function currentReport(
  machine: Needs<'settings' | 'agents' | 'store' | 'client'>,
  night: Night,
): Promise<Night> {
  if (night.status !== 'running' || (await underWay(machine, workflowIdOf(machine, night)))?.id === night.id)
    return night;
  const abandon = await machine.agents.abandonNight();
  await abandon(await machine.store(), night.id, 'failed', WORKFLOW_ENDED);
  return requireNight(machine, night.bank, night.id);
}

export async function triggerNight(
  machine: Needs<'settings' | 'store' | 'client' | 'searchAttributes'>,
  bank: string,
  options: Pick<NightInput, 'retry' | 'dryRun'> = {},
): Promise<TriggeredNight> {
  await requireBlueprint(machine, bank);
  const [store, client] = await Promise.all([machine.store(), machine.client()]);
  const { taskQueue } = machine.settings;
  const { dryRun } = options;
  const nightId = newRunId(dryRun ? 'dry-run' : 'night');
  const workflowId = workflowIdOf(machine, { id: nightId, bank, dryRun });
  const input: NightInput = { nightId, bank, trigger: 'manual', ...options };
  try {
    await client.workflow.start('night', {
      workflowId,
      taskQueue,
      args: [input],
      memo: { nightId, trigger: 'manual' },
      priority: { priorityKey: dryRun ? PRIORITY_KEYS.interactive : PRIORITY_KEYS.batch },
      typedSearchAttributes: await machine.searchAttributes({
        bank,
        run: nightId,
        pipeline: 'nightly',
        status: 'running',
      }),
      staticSummary: dryRun ? 'Report what a night would do' : 'Bring the bank in line with its blueprint',
    });
  } catch (error) {
    if (!(error instanceof WorkflowExecutionAlreadyStartedError)) throw error;
    const running = await underWay(machine, workflowId);
    if (!running) return triggerNight(machine, bank, options);
    // A night's report is written just before its workflow ends, and its worker may have stopped in between.
    if (((await store.nights.find(running.id))?.status ?? 'running') !== 'running') {
      await untilEnded(running.handle);
      return triggerNight(machine, bank, options);
    }
    await store.nights.open({ id: running.id, bank, trigger: running.trigger });
    return { night: await requireNight(machine, bank, running.id), started: false };
  }
  await store.nights.open({ id: nightId, bank, trigger: 'manual', dryRun });
  return { night: await requireNight(machine, bank, nightId), started: true };
}

/** It takes effect here and now, worker or none: a night that the store calls cancelled cannot commit. */
export async function cancelNight(
  machine: Needs<'settings' | 'agents' | 'store' | 'client'>,
  bank: string,
  id: string,
): Promise<Night> {
  const night = await requireNight(machine, bank, id);
  const { status } = night;
  if (status !== 'running') throw new Refusal(409, `The night has ended already, as ${status}.`, 'night');
  const running = await underWay(machine, workflowIdOf(machine, night));
  const abandon = await machine.agents.abandonNight();
  await abandon(await machine.store(), id, 'cancelled', 'The night was cancelled.');
  if (running?.id === id) await running.handle.cancel().catch(unlessEnded);
  return requireNight(machine, bank, id);
}

/** A night's workflow goes on for a moment after its report, to end the workflows of the drafts that it retired. */
export async function untilClosed(
  machine: Needs<'settings' | 'client'>,
  night: Pick<Night, 'id' | 'bank' | 'dryRun'>,
): Promise<void> {
  const running = await underWay(machine, workflowIdOf(machine, night));
  // How it ended is in the report.
  if (running?.id === night.id) await running.handle.result().catch(() => {});
}

function unlessEnded(error: unknown): void {
  if (!(error instanceof WorkflowNotFoundError)) throw error;
}

async function untilEnded(handle: WorkflowHandle): Promise<void> {
  for (let waitedMs = 0; waitedMs < LONGEST_ENDING_MS; waitedMs += POLL_MS) {
    if ((await handle.describe()).status.name !== 'RUNNING') return;
    await sleep(POLL_MS);
  }
  await handle.terminate('Its night has ended, and the next is waiting.').catch(unlessEnded);
}
