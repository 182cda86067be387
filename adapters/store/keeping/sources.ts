// What belongs to a bank, or to one of its sources.
import { groupBy } from '../../../domain/group-by.js';
import type { ItemStatus } from '../../../domain/items/item.js';
import { sourceOf } from '../../../domain/items/tags.js';
import type { Run } from '../../../domain/runs/run.js';
import { batches } from '../batches.js';
import type { Database } from '../tables.js';
import { runsOf } from './owners.js';

export interface OwnSlot {
  id: string;
  runId: string;
  source: number;
  /** The name of its file. */
  name: string;
  file: string;
  itemId: string | null;
}

export interface OwnItem {
  id: string;
  status: ItemStatus;
  slotId: string;
  isStaged: boolean;
  /** The file that it was made from, and the one that a night has since found it in. */
  names: string[];
}

export interface Belongings {
  runs: Run[];
  slots: OwnSlot[];
  items: OwnItem[];
}

export async function belongingsOf(database: Database, bank: string): Promise<Belongings> {
  const runs = await runsOf(database, bank);
  let slots: OwnSlot[] = [];
  for (const batch of batches(runs.map(({ id }) => id))) {
    const rows = await database
      .selectFrom('slots')
      .select(['id', 'run_id as runId', 'source', 'source_name as name', 'source_file as file', 'item_id as itemId'])
      .where('run_id', 'in', batch)
      .execute();
    slots = slots.concat(rows.map((slot) => ({ ...slot, name: sourceOf(slot.name) })));
  }
  const rows = await database
    .selectFrom('items')
    .leftJoin('item_links as links', 'links.item_id', 'items.id')
    .select(['id', 'status', 'slot_id as slotId', 'staged_in', 'links.source'])
    .where('bank', '=', bank)
    .execute();
  const byItem = groupBy(slots, ({ itemId }) => itemId);
  const items = rows.map(({ source, staged_in, ...item }) => {
    const names = [...(byItem.get(item.id) ?? []).map(({ name }) => name), ...(source ? [sourceOf(source)] : [])];
    return { ...item, isStaged: staged_in !== null, names: [...new Set(names)] };
  });
  return { runs, slots, items };
}

/** With their items. One that gave none is listed too, since its text is stored. */
export function sourcesIn({ slots, items }: Belongings): { name: string; items: number }[] {
  const counts = new Map(slots.map(({ name }) => [name, 0]));
  for (const { names, isStaged } of items)
    for (const name of names) counts.set(name, (counts.get(name) ?? 0) + Number(!isStaged));
  return [...counts].map(([name, count]) => ({ name, items: count }));
}

/** The same document under another name is the same source. An import's slots hold passages, and are not compared. */
export function partOf({ runs, slots, items }: Belongings, name: string): Belongings & { names: Set<string> } {
  const imports = new Set(runs.flatMap(({ id }) => (id.startsWith('import-') ? id : [])));
  const documents = new Set(
    runs.flatMap(({ id, settings }) => (settings.pipeline === 'reading' && !imports.has(id) ? id : [])),
  );
  const read = slots.filter(({ runId, itemId }) => documents.has(runId) && itemId !== null);
  const files = new Set(read.flatMap((slot) => (slot.name === name ? slot.file : [])));
  const isCopy = ({ runId, file }: OwnSlot): boolean => documents.has(runId) && files.has(file);
  const named = slots.filter((slot) => slot.name === name || isCopy(slot));
  const made = new Set(named.map(({ itemId }) => itemId));
  const own = items.filter(({ id, names }) => made.has(id) || names.includes(name));
  const [ids, namedIds] = [new Set(own.map(({ id }) => id)), new Set(named.map(({ id }) => id))];
  const ownSlots = slots.filter(({ id, itemId }) => namedIds.has(id) || ids.has(itemId ?? ''));
  const runIds = new Set(ownSlots.map(({ runId }) => runId));
  const names = new Set([name, ...named.map((slot) => slot.name)]);
  return { runs: runs.filter(({ id }) => runIds.has(id)), slots: ownSlots, items: own, names };
}

/** Which of a run's sources a note is about, where it is about one. */
export function sourceOfNote(name: string): number | undefined {
  const [, source] = /^(?:source-|(?:order|tags|warnings)\/)(\d+)(?:\/|$)/.exec(name) ?? [];
  return source === undefined ? undefined : Number(source);
}

export async function deleteNotes(
  transaction: Database,
  scope: string,
  goes: (name: string) => boolean,
): Promise<void> {
  const notes = await transaction.selectFrom('notes').select('name').where('scope', '=', scope).execute();
  for (const names of batches(notes.map(({ name }) => name).filter(goes)))
    await transaction.deleteFrom('notes').where('scope', '=', scope).where('name', 'in', names).execute();
}
