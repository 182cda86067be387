import type { Kysely } from 'kysely';
import { belongsTo, required } from './columns.js';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('exports')
    .addColumn('bank', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('format', 'text', required)
    .addColumn('file', 'text', belongsTo('files.id'))
    .addColumn('created_at', 'text', required)
    .addPrimaryKeyConstraint('exports_key', ['bank', 'id'])
    .execute();
}
