import type { Kysely } from 'kysely';
import { belongsTo, key, required } from './columns.js';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('uploads')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('file', 'text', belongsTo('files.id'))
    .addColumn('bytes', 'integer', required)
    .addColumn('created_at', 'text', required)
    .execute();
  // A key is claimed before its run exists, so `run_id` refers to nothing.
  await schema
    .createTable('idempotency_keys')
    .addColumn('id', 'text', key)
    .addColumn('request_hash', 'text', required)
    .addColumn('run_id', 'text', required)
    .addColumn('created_at', 'text', required)
    .execute();
}
