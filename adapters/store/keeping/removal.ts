// Deleting a bank, or one source of it.
import type { TableMetadata } from 'kysely';
import { groupBy } from '../../../domain/group-by.js';
import { sourceOf } from '../../../domain/items/tags.js';
import { batches } from '../batches.js';
import { sharesOf } from '../shared-calls.js';
import type { Database } from '../tables.js';
import { sweepFiles, usedFiles } from './file-sweep.js';
import { forgetInNights, forgetInPrompts, forgetInResponses, wordsOf } from './other-mentions.js';
import { deleteOwned, deleteWhere, ownTables } from './owners.js';
import { type Belongings, deleteNotes, sourceOfNote } from './sources.js';

const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

async function deleteItemsAndSlots(transaction: Database, tables: TableMetadata[], going: Belongings): Promise<void> {
  const [items, slots] = [idsOf(going.items), idsOf(going.slots)];
  await deleteOwned(transaction, tables, 'item_id', items);
  await deleteWhere(transaction, 'items', 'id', items);
  await deleteOwned(transaction, tables, 'slot_id', slots);
  await deleteWhere(transaction, 'problems', 'holder', [...items, ...slots]);
  for (const table of ['notes', 'events']) await deleteWhere(transaction, table, 'scope', slots);
  await deleteWhere(transaction, 'withdrawals', 'workflow_id', slots);
  await deleteWhere(transaction, 'slots', 'id', slots);
}

/** Runs `remove`, and then deletes the uploads and files that only the removed rows used. */
async function withItsFiles(transaction: Database, names: Set<string>, remove: () => Promise<void>) {
  const before = await usedFiles(transaction);
  await remove();
  const used = await usedFiles(transaction);
  const freed = new Set([...before].filter((id) => !used.has(id)));
  const slots = await transaction.selectFrom('slots').select('source_name').distinct().execute();
  const readings = await transaction.selectFrom('source_readings').select('name').execute();
  const stillNamed = new Set([
    ...slots.map(({ source_name }) => sourceOf(source_name)),
    ...readings.map(({ name }) => sourceOf(name.replace(/^\w+ /, ''))),
  ]);
  // A sheet of problems is stored whole only as an upload, which nothing but its name ties to its items.
  const uploads = (await transaction.selectFrom('uploads').select(['id', 'name', 'file']).execute()).filter(
    ({ name, file }) =>
      freed.has(file) || (!used.has(file) && names.has(sourceOf(name)) && !stillNamed.has(sourceOf(name))),
  );
  await deleteWhere(transaction, 'uploads', 'id', idsOf(uploads));
  // These are kept for a day at most, under ids that do not tell whose they are.
  await transaction.deleteFrom('kept_readings').execute();
  return sweepFiles(transaction, used, new Set([...freed, ...uploads.map(({ file }) => file)]));
}

export function removeBank(transaction: Database, bank: string, all: Belongings): Promise<{ isOwed: boolean }> {
  return withItsFiles(transaction, new Set(all.slots.map(({ name }) => name)), async () => {
    const tables = await ownTables(transaction);
    const nights = idsOf(await transaction.selectFrom('nights').select('id').where('bank', '=', bank).execute());
    await deleteItemsAndSlots(transaction, tables, all);
    await deleteOwned(transaction, tables, 'night_id', nights);
    await deleteOwned(transaction, tables, 'run_id', idsOf(all.runs));
    await deleteWhere(transaction, 'notes', 'scope', [...idsOf(all.runs), ...nights]);
    await deleteWhere(transaction, 'runs', 'id', idsOf(all.runs));
    await deleteOwned(transaction, tables, 'bank', [bank]);
    await deleteWhere(transaction, 'banks', 'name', [bank]);
  });
}

/** The ids and names of the assembled tests that hold any of these items. */
export async function testsHolding(database: Database, bank: string, items: { id: string }[]) {
  const going = new Set(idsOf(items));
  const tests = await database.selectFrom('tests').select(['id', 'name', 'body']).where('bank', '=', bank).execute();
  const holds = (body: string): boolean => [...body.matchAll(/"id":"([^"]+)"/g)].some(([, id = '']) => going.has(id));
  return tests.filter(({ body }) => holds(body)).map(({ id, name }) => ({ id, name }));
}

/** Its runs stay, with their other sources and with what they cost. */
export function removeSource(
  transaction: Database,
  bank: string,
  all: Belongings,
  going: Belongings & { names: Set<string> },
): Promise<{ isOwed: boolean }> {
  return withItsFiles(transaction, going.names, async () => {
    const words = await wordsOf(transaction, idsOf(going.items));
    const gone = new Set(idsOf(going.slots));
    const staying = groupBy(
      all.slots.filter(({ id }) => !gone.has(id)),
      ({ runId }) => runId,
    );
    for (const [runId, slots] of groupBy(going.slots, (slot) => slot.runId)) {
      // The Planner's calls are the whole run's, and do not tell which source they were about.
      const scopes = new Set([runId]);
      for (const { id } of slots) for (const scope of (await sharesOf(transaction, id)).keys()) scopes.add(scope);
      for (const batch of batches([...scopes]))
        await transaction.deleteFrom('model_calls').where('run_id', '=', runId).where('scope', 'in', batch).execute();
      const sources = new Set(staying.get(runId)?.map(({ source }) => source));
      await deleteNotes(transaction, runId, (name) => !sources.has(sourceOfNote(name) ?? -1));
    }
    // A night's checks have no slots, and show the Evaluator whole passages.
    const checks = idsOf(all.runs).filter((id) => id.endsWith('-checks'));
    await deleteWhere(transaction, 'model_calls', 'run_id', checks);
    await deleteWhere(transaction, 'notes', 'scope', checks);
    // A run that was cancelled with no worker left may still have prompts in line for a vendor's batch.
    await deleteWhere(transaction, 'batched_calls', 'run_id', idsOf(going.runs));
    // The same request must not be answered with a run that has lost its items.
    for (const batch of batches(idsOf(going.runs)))
      await transaction.updateTable('runs').set({ request: null }).where('id', 'in', batch).execute();

    await deleteWhere(transaction, 'tests', 'id', idsOf(await testsHolding(transaction, bank, going.items)));
    await forgetInResponses(transaction, idsOf(going.items));
    await deleteItemsAndSlots(transaction, await ownTables(transaction), going);
    await forgetInNights(transaction, bank, going.names, new Set(idsOf(going.items)));
    await forgetInPrompts(transaction, idsOf(all.runs), words);
  });
}
