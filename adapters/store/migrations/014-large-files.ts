import type { Kysely } from 'kysely';
import { key, required } from './columns.js';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  // A file's parts are written before its row in `files`, so `file` refers to nothing.
  await schema
    .createTable('file_parts')
    .addColumn('file', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('bytes', 'blob', required)
    .addPrimaryKeyConstraint('file_parts_key', ['file', 'position'])
    .execute();
  await schema
    .createTable('kept_readings')
    .addColumn('id', 'text', key)
    .addColumn('created_at', 'text', required)
    .addColumn('bytes', 'blob', required)
    .execute();
}
