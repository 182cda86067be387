// Files are shared, and most references to them lie inside JSON, so the unused ones are found by reading for their ids.
import { sql } from 'kysely';
import { batches } from '../batches.js';
import type { Database } from '../tables.js';
import { deleteWhere, isPostgres, KEEPING, ownTables, untyped } from './owners.js';

const HASH = /[0-9a-f]{64}/g;
const PAGE = 2000;
/** Large tables that name no file, and `uploads`, which keeps its file only while it stays itself. */
const NOT_READ = new Set([
  'files',
  'file_parts',
  'kept_readings',
  'uploads',
  'events',
  'ledger',
  'problems',
  'items',
  'item_signatures',
  'item_tags',
]);
/** The scope of the notes that lead from a PNG to its figure, and do not keep it. */
const DRAWN = 'drawn';
const OWED = { scope: KEEPING, name: 'sweep-owed' };

/** A figure's PNG has its SVG's id and a suffix. */
const hashOf = (id: string): string => id.slice(0, 64);

/** The ids that any row names, and those that the stored problems name in turn: their pictures. */
export async function usedFiles(transaction: Database): Promise<Set<string>> {
  const used = new Set<string>();
  const note = (text: unknown): void => {
    for (const [hash] of `${text}`.matchAll(HASH)) used.add(hash);
  };
  for (const { name: table, columns } of await ownTables(transaction)) {
    if (NOT_READ.has(table)) continue;
    const names = columns
      .filter(({ name, dataType }) => /text/i.test(dataType) && (table !== 'model_calls' || name.endsWith('_file')))
      .map(({ name }) => name);
    if (names.length === 0) continue;
    // Both databases can page by a row's place, which holds still inside a transaction.
    const place = isPostgres(transaction) ? 'ctid' : 'rowid';
    let query = untyped(transaction)
      .selectFrom(table)
      .select([...names, `${place} as place_of_row`])
      .orderBy(place)
      .limit(PAGE);
    if (table === 'notes') query = query.where('scope', '!=', DRAWN);
    for (let rows = await query.execute(); rows.length > 0; ) {
      for (const row of rows) for (const name of names) note(row[name]);
      rows = await query.where(place, '>', rows.at(-1)?.place_of_row).execute();
    }
  }
  const json = transaction
    .selectFrom('files')
    .select('id')
    .where(sql<boolean>`substr(bytes, 1, 2) = ${Buffer.from('{"')}`);
  const ids = (await json.execute()).flatMap(({ id }) => (used.has(id) ? id : []));
  for (const batch of batches(ids))
    for (const { bytes } of await transaction.selectFrom('files').select('bytes').where('id', 'in', batch).execute())
      note(Buffer.from(bytes));
  return used;
}

async function isPicture(transaction: Database, id: string): Promise<boolean> {
  const query = transaction.selectFrom('files').select(sql<Uint8Array>`substr(bytes, 1, 4)`.as('start'));
  const { start } = await query.where('id', '=', id).executeTakeFirstOrThrow();
  return /^(?:<svg|.PNG)/s.test(Buffer.from(start).toString('latin1'));
}

/**
 * Deletes the files that `freed` names and that nothing uses any more, and the strays: earlier readings of a source,
 * and passages of drafts that were turned down. Work under way stores a file before the row that names it, so its kinds
 * of stray are left to a later sweep. Says whether any were left.
 */
export async function sweepFiles(
  transaction: Database,
  used: Set<string>,
  freed = new Set<string>(),
): Promise<{ isOwed: boolean }> {
  const running = (table: 'runs' | 'nights'): Promise<unknown> =>
    transaction.selectFrom(table).select('id').where('status', '=', 'running').executeTakeFirst();
  const [night, run] = [await running('nights'), await running('runs')];
  const uploaded = new Set((await transaction.selectFrom('uploads').select('file').execute()).map(({ file }) => file));
  const [gone, left] = [[] as string[], [] as string[]];
  for (const { id } of await transaction.selectFrom('files').select('id').execute()) {
    if (used.has(hashOf(id)) || uploaded.has(id)) continue;
    const mayBeNew = !freed.has(hashOf(id)) && (night || (run && (await isPicture(transaction, id))));
    (mayBeNew ? left : gone).push(id);
  }
  await deleteWhere(transaction, 'file_parts', 'file', gone);
  await deleteWhere(transaction, 'files', 'id', gone);
  const files = transaction.selectFrom('files').select('id');
  await transaction.deleteFrom('notes').where('scope', '=', DRAWN).where('body', 'not in', files).execute();
  await transaction
    .deleteFrom('notes')
    .where((row) => row.and(OWED))
    .execute();
  if (left.length > 0)
    await transaction
      .insertInto('notes')
      .values({ ...OWED, body: 'true' })
      .execute();
  return { isOwed: left.length > 0 && night !== undefined };
}

/** Finishes a deletion that met work under way, once there is none. */
export function sweepIfOwed(database: Database): Promise<boolean> {
  return database.transaction().execute(async (transaction) => {
    const owed = transaction
      .selectFrom('notes')
      .select('name')
      .where((row) => row.and(OWED));
    const working = transaction
      .selectFrom('runs')
      .select('id')
      .where('status', '=', 'running')
      .union(transaction.selectFrom('nights').select('id').where('status', '=', 'running'));
    if (!(await owed.executeTakeFirst()) || (await working.executeTakeFirst())) return false;
    await sweepFiles(transaction, await usedFiles(transaction));
    return true;
  });
}
