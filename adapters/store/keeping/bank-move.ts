// Renaming a bank, and merging one into another. Items keep their ids.
import { batches } from '../batches.js';
import { Blueprints } from '../blueprints.js';
import { Catalogue } from '../catalogue.js';
import { deleteItems } from '../holdings.js';
import { addBank, addSignatures, namesOfBank } from '../item-rows.js';
import { addProblems } from '../problems.js';
import type { Database } from '../tables.js';
import { deleteWhere, ownTables, runsOf, tablesWith, untyped } from './owners.js';

/** Learners' answers are read by the numbers of these. */
const PRINTED = ['docx', 'html'];

/** What finds duplicates is hashed with the bank's name. */
async function indexAgain(transaction: Database, bank: string, ids: string[]): Promise<void> {
  await deleteWhere(transaction, 'item_signatures', 'item_id', ids);
  await deleteWhere(transaction, 'problems', 'holder', ids);
  for (const batch of batches(ids)) {
    const items = await new Catalogue(transaction).read(batch);
    await addSignatures(
      transaction,
      bank,
      items.map((content) => ({ id: content.id, content })),
    );
    const changed = items.flatMap(({ id, kind, version }) => (kind === 'math' && version > 1 ? id : []));
    const versions = await transaction
      .selectFrom('item_versions')
      .select(['item_id', 'body'])
      .where('item_id', 'in', changed)
      .execute();
    await addProblems(
      transaction,
      versions.map(({ item_id: id, body }) => ({ bank, id, spec: JSON.parse(body).spec })),
    );
  }
}

/** The other bank's nights would retire these items, as made from sources that its blueprint has lost. */
async function forgetNights(transaction: Database, bank: string, ids: string[]): Promise<void> {
  await deleteWhere(transaction, 'item_links', 'item_id', ids);
  for (const table of ['source_readings', 'shortfalls', 'held_changes', 'passage_offers'])
    await deleteWhere(transaction, table, 'bank', [bank]);
}

export async function moveBank(transaction: Database, from: string, to: string, isMerge: boolean): Promise<number> {
  const items = await transaction.selectFrom('items').select(['id', 'staged_in']).where('bank', '=', from).execute();
  // What a night did not commit is made again.
  await deleteItems(
    transaction,
    items.flatMap(({ id, staged_in }) => (staged_in ? id : [])),
  );
  const ids = items.flatMap(({ id, staged_in }) => (staged_in ? [] : id));
  if (isMerge) {
    await forgetNights(transaction, from, ids);
    // Its items are new to the other bank's `--changed-since last`.
    await transaction.deleteFrom('exports').where('bank', '=', from).where('format', 'not in', PRINTED).execute();
  } else {
    // A bank that has lost all of its items is not listed, and may have left rows under the new name.
    await forgetNights(transaction, to, []);
    await deleteWhere(transaction, 'exports', 'bank', [to]);
  }
  for (const table of tablesWith(await ownTables(transaction), 'bank'))
    await untyped(transaction).updateTable(table).set('bank', to).where('bank', '=', from).execute();
  await addBank(transaction, to);
  const names = new Set([...(await namesOfBank(transaction, to)), ...(await namesOfBank(transaction, from))]);
  await transaction
    .updateTable('banks')
    .set({ former_names: JSON.stringify([...names].slice(1)) })
    .where('name', '=', to)
    .execute();
  await deleteWhere(transaction, 'banks', 'name', [from]);

  // A request names its bank, so the old one must not find these runs again.
  for (const { id, settings } of await runsOf(transaction, from)) {
    const changes = { settings: JSON.stringify({ ...settings, bank: to }), request: null };
    await transaction.updateTable('runs').set(changes).where('id', '=', id).execute();
  }
  const blueprints = new Blueprints(transaction);
  const stored = isMerge ? undefined : await blueprints.find(to);
  for (const { settings } of Object.values(stored?.blueprint.parts ?? {})) settings.bank = to;
  if (stored) await blueprints.put(to, stored.request, stored.blueprint);
  await indexAgain(transaction, to, ids);
  return ids.length;
}
