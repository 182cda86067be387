// The writes of a night's one transaction.
import { groupBy } from '../../domain/group-by.js';
import type { ItemContent, ItemStatus } from '../../domain/items/item.js';
import type { Settlement } from '../../domain/nightly/settle.js';
import { batches } from './batches.js';
import { deleteItems, linkRow } from './holdings.js';
import { addSignatures, currentColumns, versionRow } from './item-rows.js';
import { Holds } from './night-holds.js';
import { applyRefresh } from './night-passages.js';
import { Withdrawals } from './night-withdrawals.js';
import type { Database } from './tables.js';
import { passTags } from './tags.js';

function currentVersions(transaction: Database) {
  return transaction
    .selectFrom('items')
    .innerJoin('item_versions as versions', (join) =>
      join.onRef('versions.item_id', '=', 'items.id').onRef('versions.version', '=', 'items.version'),
    );
}

export async function applySettlement(
  transaction: Database,
  { id: night, bank }: { id: string; bank: string },
  settlement: Settlement,
): Promise<void> {
  const withdrawals = new Withdrawals(transaction);
  const becoming = (wanted: ItemStatus): string[] =>
    settlement.statuses.flatMap(({ id, status }) => (status === wanted ? id : []));
  await withdrawals.add(becoming('retired'), 'retired');
  await withdrawals.add(
    settlement.rewrites.map(({ id }) => id),
    'replaced',
  );
  await withdrawals.takeBack(becoming('draft'));
  for (const batch of batches(settlement.published))
    await transaction.updateTable('items').set({ staged_in: null }).where('id', 'in', batch).execute();
  for (const [status, changes] of groupBy(settlement.statuses, (change) => change.status)) {
    for (const batch of batches(changes.map(({ id }) => id)))
      await transaction.updateTable('items').set({ status }).where('id', 'in', batch).execute();
  }
  for (const { id, from } of settlement.rewrites) await rewrite(transaction, bank, id, from);
  await deleteItems(
    transaction,
    settlement.rewrites.map(({ from }) => from),
  );
  for (const refreshed of settlement.refreshes) await applyRefresh(transaction, bank, refreshed);

  for (const batch of batches(settlement.links.map(({ id, ...link }) => linkRow(id, link)))) {
    const ids = batch.map((row) => row.item_id);
    await transaction.deleteFrom('item_links').where('item_id', 'in', ids).execute();
    await transaction.insertInto('item_links').values(batch).execute();
  }
  for (const batch of batches(settlement.shortfalls)) {
    const subjects = batch.map(({ subject }) => subject);
    await transaction.deleteFrom('shortfalls').where('bank', '=', bank).where('subject', 'in', subjects).execute();
    const rows = batch
      .filter(({ shortfalls }) => Object.keys(shortfalls).length > 0)
      .map(({ subject, effort, shortfalls }) => ({ bank, subject, effort, body: JSON.stringify(shortfalls) }));
    if (rows.length > 0) await transaction.insertInto('shortfalls').values(rows).execute();
  }
  await new Holds(transaction).replace(bank, settlement.holds);
  await addLines(transaction, night, settlement.lines);
}

/** The item takes the staged one's content, and its slot, which holds the work that a revision starts from. */
async function rewrite(transaction: Database, bank: string, id: string, from: string): Promise<void> {
  const versions = currentVersions(transaction).select(['items.version', 'slot_id', 'body', 'provenance', 'checks']);
  const old = await versions.where('items.id', '=', id).executeTakeFirstOrThrow();
  const { slot_id, body, provenance, checks } = await versions.where('items.id', '=', from).executeTakeFirstOrThrow();
  const [content, version]: [ItemContent, number] = [JSON.parse(body), old.version + 1];
  const made = { provenance: JSON.parse(provenance), origin: 'generated' as const, checks: JSON.parse(checks) };
  await transaction
    .insertInto('item_versions')
    .values(versionRow({ id, version, content, ...made }))
    .execute();
  await transaction
    .updateTable('items')
    .set({ version, slot_id, ...currentColumns(id, content) })
    .where('id', '=', id)
    .execute();
  await transaction.updateTable('slots').set({ item_id: id }).where('id', '=', slot_id).execute();
  await addSignatures(transaction, bank, [{ id, content }]);
  await passTags(transaction, from, id);
}

export async function addLines(transaction: Database, night: string, lines: Settlement['lines']): Promise<void> {
  let position = 0;
  for (const batch of batches(lines)) {
    const ids = batch.map(({ item }) => item);
    const found = await currentVersions(transaction)
      .select(['items.id', 'stem'])
      .where('items.id', 'in', ids)
      .execute();
    const stems = new Map(found.map(({ id, stem }) => [id, stem]));
    const rows = batch.map((line) => ({
      night_id: night,
      position: ++position,
      change: line.change,
      body: JSON.stringify({ ...line, stem: line.stem ?? stems.get(line.item) ?? '' }),
    }));
    await transaction.insertInto('night_changes').values(rows).execute();
  }
}
