import type { Kysely } from 'kysely';

/**
 * For counting a filter's matches. It has few distinct entries, which PostgreSQL stores once each. No filter names
 * `edited`, so SQLite cannot prefer this index for a page, which it would then have to sort.
 */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createIndex('items_counted')
    .on('items')
    .columns(['edited', 'bank', 'status', 'kind', 'type', 'verification', 'flagged', 'staged_in'])
    .execute();
}
