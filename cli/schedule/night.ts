// What the schedule's commands share.
import type { Client, NightReport } from '../../client/index.js';
import type { Machine } from '../../services/machine.js';
import { EXIT } from '../exit-status.js';
import type { JsonFlag, ServerFlag } from '../flags.js';
import { print, printJson, tell } from '../terminal.js';
import { showNight } from './show.js';

export type Flags = JsonFlag & ServerFlag;

export async function using(flags: Flags, work: (client: Client, local?: Machine) => Promise<void>): Promise<void> {
  return (await import('../with-client.js')).withClient(flags, work);
}

export function output({ json }: Flags, value: object, text: string): void {
  if (json) printJson(value);
  else print(text);
}

export async function collect<T>(values: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const value of values) all.push(value);
  return all;
}

/** A schedule with nothing to carry it out would pass in silence. */
export async function tellWhoRuns(client: Client, local?: Machine): Promise<void> {
  if (local && (await local.temporal()).embedded)
    tell('Nights run only while `itemwright serve` does. One that is missed by more than an hour is skipped.');
  else if ((await client.workers()).workers === 0)
    tell('No worker is running, so nights will wait. Start one with `itemwright serve worker`.');
}

export async function report(client: Client, bank: string, id: string, flags: Flags): Promise<void> {
  const night = await client.nights.get(bank, id);
  const changes = await collect(client.nights.allChanges(bank, id));
  output(flags, { ...night, changes }, showNight(night, changes));
}

/** Waits for a night that has been started, prints its report and sets the exit status. */
export async function seeThrough(
  client: Client,
  local: Machine | undefined,
  night: NightReport,
  flags: Flags & { detach?: boolean },
): Promise<void> {
  if (flags.detach || !local) await tellWhoRuns(client, local);
  if (flags.detach) return output(flags, night, night.id);
  await local?.work(local.settings.taskQueue);
  const { status } = await client.nights.wait(night.bank, night.id);
  await report(client, night.bank, night.id, flags);
  if (status !== 'finished')
    process.exitCode = status === 'failed' || status === 'cancelled' ? EXIT.failed : EXIT.short;
  // This command's worker is the only one, and the night still has its retired drafts' workflows to end.
  if (local) await (await import('../../operations/nights.js')).untilClosed(local, night);
}
