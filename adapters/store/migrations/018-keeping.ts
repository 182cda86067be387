import type { Kysely } from 'kysely';
import type { Database } from '../tables.js';

/** Without these, deleting one file or slot would read every row that might refer to it. */
const REFERENCES = [
  ['slots', 'source_file'],
  ['items', 'slot_id'],
  ['item_versions', 'passage_file'],
  ['model_calls', 'system_file'],
  ['model_calls', 'shared_file'],
] as const;

export async function up(untyped: Kysely<unknown>): Promise<void> {
  const database = untyped as Database;
  for (const [table, column] of REFERENCES)
    await database.schema.createIndex(`${table}_by_${column}`).on(table).column(column).execute();
  await database.schema
    .alterTable('banks')
    .addColumn('former_names', 'text', (column) => column.notNull().defaultTo('[]'))
    .execute();
  // The runs until now were made to be kept for ever, and are pruned only when somebody asks for that.
  const last = await database
    .selectFrom('runs')
    .select(({ fn }) => fn.max('created_at').as('at'))
    .executeTakeFirst();
  if (last?.at)
    await database
      .insertInto('notes')
      .values({ scope: 'keeping', name: 'exempt-until', body: JSON.stringify(last.at) })
      .execute();
}
