import type { Kysely } from 'kysely';
import { key, required } from './columns.js';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('tests')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', (column) => column.notNull().unique())
    .addColumn('bank', 'text', required)
    .addColumn('body', 'text', required)
    .addColumn('created_at', 'text', required)
    .execute();
}
