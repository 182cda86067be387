// Which of a bank's items an export is about.
import type { Entry } from '../adapters/store/banks.js';
import type { Store } from '../adapters/store/store.js';
import { OTHER_KEY } from '../domain/items/other-key.js';
import { parseTags } from '../domain/items/tags.js';
import type { ExportOptions, ExportReport } from '../schemas/exports.js';
import { Refusal } from './refusal.js';

export async function bankEntries(store: Store, bank: string): Promise<Entry[]> {
  const entries = await store.banks.entries(bank);
  if (entries.length > 0) return entries;
  const names = await store.banks.names();
  const advice = names.length > 0 ? `There are: ${names.slice(0, 20).join(', ')}.` : 'Generate or import items first.';
  throw new Refusal(404, `There is no bank "${bank}". ${advice}`, 'bank');
}

export function exportedEntries(entries: Entry[], includeDrafts = false): Entry[] {
  return entries.filter(
    ({ status, stale }) => status === 'approved' || (includeDrafts && status === 'draft' && !stale),
  );
}

/** Whatever their status, so that what has left a selection can be reported. Undefined for the whole bank. */
async function selectedEntries(
  store: Store,
  { bank, ids, kind, type, verification, run, flagged, q, tag }: ExportOptions & { bank: string },
  all: Entry[],
): Promise<Entry[] | undefined> {
  const filter = { kind, type, verification, run, flagged, q, tags: tag && parseTags(tag) };
  const isFiltered = Object.values(filter).some((value) => value !== undefined);
  if (!ids && !isFiltered) return undefined;
  const byId = new Map(all.map((entry) => [entry.id, entry]));
  const chosen = [...new Set(ids ?? byId.keys())].map((id) => {
    const entry = byId.get(id);
    if (!entry) throw new Refusal(404, `The bank "${bank}" has no item "${id}".`, 'ids');
    return entry;
  });
  if (!isFiltered) return chosen;
  if (run && !(await store.runs.find(run))) throw new Refusal(404, `There is no run "${run}".`, 'run');
  const matching = new Set(await store.catalogue.ids({ ...filter, bank }));
  if (matching.size === 0 && filter.tags) await checkKeys(store, bank, Object.keys(filter.tags));
  return chosen.filter(({ id }) => matching.has(id));
}

async function checkKeys(store: Store, bank: string, keys: string[]): Promise<void> {
  const known = new Set((await store.items.tags.counts(bank)).map(({ key }) => key));
  const unknown = keys.find((key) => !known.has(key));
  if (unknown)
    throw new Refusal(
      422,
      `No item of "${bank}" has the tag "${unknown}". There are: ${[...known].join(', ')}.`,
      'tag',
    );
}

function refuseEmpty(whole: string, matches: number, { draftsLeftOut, staleLeftOut, doubts }: Exportable): never {
  if (matches === 0) throw new Refusal(422, 'No item matches. Use fewer filters.');
  const refuse = (advice: string, field: string): never => {
    throw new Refusal(422, `${whole} has no approved items. ${advice}`, field);
  };
  if (doubts.length > 0) throw new Refusal(422, 'Every key is in doubt, so nothing is left.', 'skipSuspectKeys');
  if (draftsLeftOut > 0)
    refuse(`Approve some of its ${draftsLeftOut} draft(s), or add \`includeDrafts\`.`, 'includeDrafts');
  if (staleLeftOut.length > 0) refuse('Its drafts have parts that an edit left behind. Review them.', 'bank');
  return refuse('All of its items are rejected or retired.', 'bank');
}

/** Those of these versions whose key is in doubt. */
export async function keyDoubts(
  store: Store,
  bank: string,
  going: Entry[],
): Promise<{ id: string; message: string }[]> {
  const doubted = await store.banks.doubtedKeys(bank);
  return going.flatMap(({ id, version }) => {
    const rule = doubted.get(`${id} ${version}`);
    if (!rule) return [];
    const message =
      rule === OTHER_KEY ? 'Its file gives it another key.' : "Learners' responses suggest that its key is wrong.";
    return { id, message };
  });
}

interface Exportable extends Pick<ExportReport, 'draftsLeftOut' | 'staleLeftOut' | 'unfitLeftOut'> {
  selected?: Entry[];
  fit: Entry[];
  doubts: ExportReport['suspectKeys'];
}

/** Refuses a selection with nothing to send, unless only changes were asked for. */
export async function exportable(store: Store, request: ExportOptions & { bank: string }): Promise<Exportable> {
  const { bank, status, ids, changedSince, skipSuspectKeys: leftOut = false } = request;
  const includeDrafts = request.includeDrafts || status === 'draft';
  const all = await bankEntries(store, bank);
  let selected = await selectedEntries(store, request, all);
  // Any other status is a part of the bank. Approved items are what an export holds anyway.
  if (status && status !== 'approved') selected = (selected ?? all).filter((entry) => entry.status === status);
  const asked = (selected ?? all).filter((entry) => entry.status === (status ?? entry.status));
  const ready = exportedEntries(asked, includeDrafts);
  const doubts = (await keyDoubts(store, bank, ready)).map((doubt) => ({ ...doubt, leftOut }));
  const skipped = new Set(leftOut ? doubts.map(({ id }) => id) : []);
  const idsOf = (isWanted: (entry: Entry) => unknown): string[] => asked.filter(isWanted).map(({ id }) => id);
  const found: Exportable = {
    selected,
    fit: ready.filter(({ id }) => !skipped.has(id)),
    doubts,
    draftsLeftOut: includeDrafts ? 0 : idsOf((entry) => entry.status === 'draft').length,
    staleLeftOut: idsOf(({ stale }) => includeDrafts && stale),
    unfitLeftOut: idsOf((entry) => ids && (entry.status === 'rejected' || entry.status === 'retired')),
  };
  if (found.fit.length === 0 && !changedSince)
    refuseEmpty(selected ? 'The selection' : `The bank "${bank}"`, asked.length, found);
  return found;
}
