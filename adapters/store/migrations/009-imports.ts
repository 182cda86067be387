import type { Kysely } from 'kysely';

/** Rows from before this may have displaced another question that shared their id. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('imported_rows')
    .addColumn('certain', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
}
