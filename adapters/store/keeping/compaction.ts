// What a rotating bank would otherwise store again each night. Rows are written anew, since SQLite frees only empty pages.
import { Files } from '../files.js';
import type { Database } from '../tables.js';
import { deleteWhere } from './owners.js';

/** Each night notes the same sentences. They move to one file, and what only the Planner read goes. */
export async function shareSections(transaction: Database, runId: string): Promise<void> {
  const sections = transaction
    .selectFrom('notes')
    .selectAll()
    .where('scope', '=', runId)
    .where('name', 'like', 'source-%/section-%');
  for (const { body, ...note } of await sections.where('body', 'like', '{"sentences":%').execute()) {
    const { sentences, covered: _, ...rest } = JSON.parse(body);
    const restIn = await new Files(transaction).put(JSON.stringify({ sentences }));
    await transaction
      .deleteFrom('notes')
      .where((row) => row.and(note))
      .execute();
    await transaction
      .insertInto('notes')
      .values({ ...note, body: JSON.stringify({ ...rest, restIn }) })
      .execute();
  }
}

/** Every amount stays. Only the ids of the slots and calls, which are gone, go. */
export async function shortenLedger(transaction: Database, runId: string, scopes: string[]): Promise<void> {
  const calls = transaction.deleteFrom('ledger').where('run_id', '=', runId).where('scope', 'in', scopes);
  for (const call of await calls.where('state', '!=', 'open').returningAll().execute())
    await transaction
      .insertInto('ledger')
      .values({ ...call, scope: '', call_id: '' })
      .execute();
}

/** A retired item keeps its content. It loses what finds it as a duplicate, and the names of its prompts and checks. */
export async function shortenRetired(transaction: Database, ids: string[]): Promise<void> {
  await deleteWhere(transaction, 'item_signatures', 'item_id', ids);
  const versions = transaction.deleteFrom('item_versions').where('item_id', 'in', ids).where('checks', '!=', '[]');
  for (const version of await versions.returningAll().execute()) {
    const provenance = JSON.stringify({ ...JSON.parse(version.provenance), promptHashes: {} });
    await transaction
      .insertInto('item_versions')
      .values({ ...version, provenance, checks: '[]' })
      .execute();
  }
}
