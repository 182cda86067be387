// A bank's blueprint, in the store, and its Schedule, in Temporal.
import {
  ScheduleAlreadyRunning,
  type ScheduleHandle,
  ScheduleNotFoundError,
  type ScheduleOptions,
} from '@temporalio/client';
import type { StoredBlueprint } from '../adapters/store/blueprints.js';
import { type Pipeline, sourceName } from '../domain/nightly/blueprint.js';
import { checkCron, checkTimeZone } from '../domain/nightly/cron.js';
import type { CheckedBlueprint, Schedule } from '../schemas/schedules.js';
import { nightWorkflowId } from '../workflows/nightly/names.js';
import { resolveBlueprint, uploadedSource } from './blueprints.js';
import type { ApiContext, Needs } from './host.js';
import { currentReport, requireBlueprint } from './nights.js';
import { blaming, Refusal } from './refusal.js';

/** A night that was missed by longer than this is skipped: the next one takes the same diff. */
const CATCH_UP_WINDOW = '1 hour';
const TIMES_SHOWN = 5;
const PIPELINES: Pipeline[] = ['reading', 'math'];

async function handleOf(machine: Needs<'settings' | 'client'>, bank: string): Promise<ScheduleHandle> {
  return (await machine.client()).schedule.getHandle(`${machine.settings.taskQueue}/schedule/${bank}`);
}

function unlessLost(error: unknown): undefined {
  if (!(error instanceof ScheduleNotFoundError)) throw error;
}

export async function setSchedule(context: ApiContext, bank: string, sent: CheckedBlueprint): Promise<Schedule> {
  const { machine } = context;
  const cron = await blaming('cron', () => checkCron(sent.cron));
  const timeZone = await blaming('timeZone', () => checkTimeZone(sent.timeZone));
  const blueprint = await resolveBlueprint(context, bank, sent);
  // The model and the counts are written down, so that a later change of the defaults does not change the bank.
  const { reading, math } = blueprint.parts;
  const request = { ...sent, cron, timeZone, model: (reading ?? math)?.settings.model };
  if (sent.reading) request.reading = { ...sent.reading, counts: reading?.want };
  // Temporal has the last word on the cron line, so it goes first.
  await putSchedule(machine, bank, request).catch((error: Error) => {
    // This is how the SDK passes on the server's "Invalid schedule spec".
    if (!(error instanceof TypeError)) throw error;
    const [field, value] = /time ?zone/i.test(error.message) ? ['timeZone', timeZone] : ['cron', cron];
    throw new Refusal(422, `"${value}" cannot be used as \`${field}\`: ${error.message}.`, field);
  });
  await (await machine.store()).blueprints.put(bank, request, blueprint);
  return getSchedule(machine, bank);
}

async function putSchedule(
  machine: Needs<'settings' | 'client' | 'searchAttributes'>,
  bank: string,
  { cron, timeZone }: CheckedBlueprint,
): Promise<void> {
  const handle = await handleOf(machine, bank);
  const { scheduleId } = handle;
  const options = {
    spec: { cronExpressions: [cron], timezone: timeZone },
    policies: { overlap: 'SKIP', catchupWindow: CATCH_UP_WINDOW },
    action: {
      type: 'startWorkflow',
      workflowType: 'scheduledNight',
      workflowId: scheduleId,
      taskQueue: machine.settings.taskQueue,
      args: [{ bank, workflowId: nightWorkflowId(machine.settings.taskQueue, bank) }],
      typedSearchAttributes: await machine.searchAttributes({ bank, pipeline: 'nightly' }),
    },
  } satisfies Partial<ScheduleOptions>;
  try {
    await handle.client.create({ scheduleId, ...options });
  } catch (error) {
    if (!(error instanceof ScheduleAlreadyRunning)) throw error;
    await handle.update(({ state }) => ({ ...options, state }));
  }
}

export async function describeSchedule(
  machine: Needs<'settings' | 'agents' | 'store' | 'client'>,
  stored: StoredBlueprint,
): Promise<Schedule> {
  const { bank, request, blueprint, updatedAt } = stored;
  const described = await (await handleOf(machine, bank)).describe().catch(unlessLost);
  const state = described ? (described.state.paused ? 'paused' : 'active') : 'lost';
  const times = state === 'active' ? described?.info.nextActionTimes : undefined;
  const { nights } = await machine.store();
  const [last] = await nights.page(bank, 1);
  return {
    bank,
    blueprint: request as CheckedBlueprint,
    sources: PIPELINES.flatMap((pipeline) =>
      (blueprint.parts[pipeline]?.sources ?? []).map((source) => ({
        pipeline,
        name: sourceName(source),
        uploaded: 'file' in source,
      })),
    ),
    state,
    nextTimes: times?.slice(0, TIMES_SHOWN).map((time) => time.toISOString()) ?? [],
    lastNight: last && (await currentReport(machine, last)),
    waiting: await nights.waiting(bank),
    updatedAt,
  };
}

export async function getSchedule(
  machine: Needs<'settings' | 'agents' | 'store' | 'client'>,
  bank: string,
): Promise<Schedule> {
  return describeSchedule(machine, await requireBlueprint(machine, bank));
}

/** A night under way goes on either way. Resuming a schedule that Temporal has lost makes it again. */
export async function setPaused(
  machine: Needs<'settings' | 'agents' | 'store' | 'client' | 'searchAttributes'>,
  bank: string,
  paused: boolean,
): Promise<Schedule> {
  const { request } = await requireBlueprint(machine, bank);
  const handle = await handleOf(machine, bank);
  if (!(await handle.describe().catch(unlessLost))) await putSchedule(machine, bank, request as CheckedBlueprint);
  await (paused ? handle.pause() : handle.unpause());
  return getSchedule(machine, bank);
}

export async function deleteSchedule(machine: Needs<'settings' | 'store' | 'client'>, bank: string): Promise<void> {
  await requireBlueprint(machine, bank);
  await (await handleOf(machine, bank)).delete().catch(unlessLost);
  const { blueprints, nights } = await machine.store();
  await blueprints.remove(bank);
  // No night is left to carry out what was held.
  await nights.holds.change(bank, (holds) => holds.splice(0));
}

/** The new schedule is paused until `move` has renamed the bank, so that a failure leaves the old one as it was. */
export async function moveSchedule<T>(
  machine: Needs<'settings' | 'store' | 'client' | 'searchAttributes'>,
  from: string,
  to: string,
  move: () => Promise<T>,
): Promise<T> {
  const { request } = await requireBlueprint(machine, from);
  const [old, next] = [await handleOf(machine, from), await handleOf(machine, to)];
  const described = await old.describe().catch(unlessLost);
  await putSchedule(machine, to, request as CheckedBlueprint);
  await next.pause();
  const moved = await move().catch(async (error) => {
    await next.delete();
    throw error;
  });
  await old.delete().catch(unlessLost);
  if (described && !described.state.paused) await next.unpause();
  return moved;
}

export async function replaceSources(
  machine: Needs<'settings' | 'agents' | 'store' | 'client'>,
  bank: string,
  ids: string[],
): Promise<Schedule> {
  await requireBlueprint(machine, bank);
  const store = await machine.store();
  const uploads: { id: string; name: string; file: string }[] = [];
  for (const [index, id] of ids.entries())
    uploads.push({ id, ...(await uploadedSource(store, id, `uploads[${index}]`)) });
  await store.blueprints.change(bank, ({ request, blueprint }) => {
    for (const [index, { id, name, file }] of uploads.entries()) {
      const replaced = PIPELINES.filter((pipeline) => {
        const sources = blueprint.parts[pipeline]?.sources ?? [];
        const at = sources.findIndex((source) => 'file' in source && source.name === name);
        if (at < 0) return false;
        sources[at] = { name, file };
        (request as CheckedBlueprint)[pipeline]?.sources.splice(at, 1, { upload: id });
        return true;
      });
      if (replaced.length > 0) continue;
      const message = `The blueprint has no upload named ${name}. To add a source, set the schedule again.`;
      throw new Refusal(422, message, `uploads[${index}]`);
    }
  });
  return getSchedule(machine, bank);
}
