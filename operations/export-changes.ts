// What a bank has gained, changed and lost since a date or an earlier export.
import { z } from 'zod';
import type { Entry } from '../adapters/store/banks.js';
import type { Versions } from '../adapters/store/exports.js';
import type { Store } from '../adapters/store/store.js';
import type { ExportOptions, ExportReport } from '../schemas/exports.js';
import { Refusal } from './refusal.js';

type Asked = Pick<ExportOptions, 'format' | 'includeDrafts'> & { bank: string; changedSince: string };

const moment = z.union([z.iso.date(), z.iso.datetime({ offset: true })]);

async function stateThen(store: Store, asked: Asked): Promise<{ since: string; versions: Versions }> {
  const { bank, format, changedSince, includeDrafts = false } = asked;
  if (moment.safeParse(changedSince).success) {
    const since = new Date(changedSince).toISOString();
    return { since, versions: await store.exports.versionsAt(bank, since, includeDrafts) };
  }
  const [earlier] = await store.exports.list(bank, changedSince === 'last' ? { format } : { id: changedSince });
  if (earlier) return { since: earlier.createdAt, versions: await store.exports.versionsIn(bank, earlier.id) };
  const fault =
    changedSince === 'last'
      ? `No export of "${bank}" as ${format} is on record.`
      : `"${changedSince}" is neither a date nor the id of an export of "${bank}".`;
  throw new Refusal(
    422,
    `${fault} Give a date such as 2027-01-31, or a time such as 2027-01-31T09:00:00+01:00.`,
    'changedSince',
  );
}

export async function changedEntries(
  store: Store,
  asked: Asked,
  all: Entry[],
  selected?: Entry[],
): Promise<{ entries: Entry[]; changes: ExportReport['changes'] }> {
  const { since, versions } = await stateThen(store, asked);
  const entries = all.filter(({ id, version }) => versions.get(id) !== version);
  const present = new Set(all.map(({ id }) => id));
  const sent = selected?.map(({ id }) => id).filter((id) => versions.has(id)) ?? [...versions.keys()];
  const replaced = entries.map(({ id }) => id).filter((id) => versions.has(id));
  return { entries, changes: { since, replaced, withdrawn: sent.filter((id) => !present.has(id)) } };
}

/** A selection goes out on top of what went before, so that `last` does not take the rest of the bank for new. */
export async function versionsOut(
  store: Store,
  { bank, format }: Omit<Asked, 'changedSince'>,
  fit: Entry[],
  selected?: Entry[],
): Promise<Versions> {
  const [last] = selected ? await store.exports.list(bank, { format }) : [];
  const versions: Versions = last ? await store.exports.versionsIn(bank, last.id) : new Map();
  for (const { id } of selected ?? []) versions.delete(id);
  for (const { id, version } of fit) versions.set(id, version);
  return versions;
}
