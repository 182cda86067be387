import type { Kysely } from 'kysely';
import { key, required } from './columns.js';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('vendor_batches')
    .addColumn('id', 'text', key)
    .addColumn('run_id', 'text', required)
    .addColumn('model', 'text', required)
    .addColumn('vendor_id', 'text')
    .addColumn('created_ms', 'integer', required)
    .execute();
  await schema
    .createTable('batched_calls')
    .addColumn('call_id', 'text', key)
    .addColumn('run_id', 'text', required)
    .addColumn('model', 'text', required)
    .addColumn('workflow_id', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('batch_id', 'text')
    .addColumn('body', 'text', required)
    .addColumn('created_ms', 'integer', required)
    .execute();
  await schema.createIndex('batched_calls_by_run').on('batched_calls').columns(['run_id', 'state']).execute();
}
