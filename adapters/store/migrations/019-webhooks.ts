import type { Kysely } from 'kysely';
import { belongsTo, key, required } from './columns.js';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('webhooks')
    .addColumn('id', 'text', key)
    .addColumn('url', 'text', required)
    .addColumn('secret', 'text', required)
    .addColumn('events', 'text', required)
    .addColumn('created_at', 'text', required)
    .execute();
  await schema
    .createTable('deliveries')
    .addColumn('id', 'text', key)
    .addColumn('webhook_id', 'text', belongsTo('webhooks.id'))
    .addColumn('type', 'text', required)
    .addColumn('body', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('attempts', 'integer', required)
    .addColumn('answer', 'text')
    .addColumn('created_at', 'text', required)
    .execute();
  await schema.createIndex('deliveries_by_state').on('deliveries').column('state').execute();
}
