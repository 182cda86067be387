import type { Kysely } from 'kysely';
import { belongsTo, key, required, risingKey } from './columns.js';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema.createTable('files').addColumn('id', 'text', key).addColumn('bytes', 'blob', required),
    schema
      .createTable('runs')
      .addColumn('id', 'text', key)
      .addColumn('fingerprint', 'text', required)
      .addColumn('status', 'text', required)
      .addColumn('settings', 'text', required)
      .addColumn('created_at', 'text', required),
    schema
      .createTable('slots')
      .addColumn('id', 'text', key)
      .addColumn('run_id', 'text', belongsTo('runs.id'))
      .addColumn('position', 'integer', required)
      .addColumn('source', 'integer', required)
      .addColumn('source_name', 'text', required)
      .addColumn('source_file', 'text', belongsTo('files.id'))
      .addColumn('type', 'text', required)
      .addColumn('item_id', 'text')
      .addColumn('delivered_step', 'integer')
      .addColumn('failure_kind', 'text')
      .addColumn('failure_reason', 'text'),
    schema
      .createTable('notes')
      .addColumn('scope', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('body', 'text', required)
      .addPrimaryKeyConstraint('notes_key', ['scope', 'name']),
    schema
      .createTable('steps')
      .addColumn('slot_id', 'text', belongsTo('slots.id'))
      .addColumn('step', 'integer', required)
      .addColumn('body', 'text', required)
      .addPrimaryKeyConstraint('steps_key', ['slot_id', 'step']),
    schema
      .createTable('events')
      .addColumn('id', 'integer', risingKey)
      .addColumn('run_id', 'text', belongsTo('runs.id'))
      .addColumn('scope', 'text', required)
      .addColumn('agent', 'text', required)
      .addColumn('attempt', 'integer', required)
      .addColumn('verdict', 'text', required)
      .addColumn('detail', 'text', required)
      .addColumn('duration_ms', 'integer', required)
      .addColumn('created_at', 'text', required),
    schema
      .createTable('model_calls')
      .addColumn('id', 'text', key)
      .addColumn('run_id', 'text', belongsTo('runs.id'))
      .addColumn('scope', 'text', required)
      .addColumn('agent', 'text', required)
      .addColumn('model', 'text', required)
      .addColumn('prompt_hash', 'text', required)
      .addColumn('system_file', 'text', belongsTo('files.id'))
      .addColumn('shared_file', 'text', (column) => column.references('files.id'))
      .addColumn('prompt', 'text', required)
      .addColumn('reply', 'text', required)
      .addColumn('stop', 'text', required)
      .addColumn('input_tokens', 'integer', required)
      .addColumn('cached_input_tokens', 'integer', required)
      .addColumn('output_tokens', 'integer', required)
      .addColumn('created_at', 'text', required),
    schema
      .createTable('items')
      .addColumn('id', 'text', key)
      .addColumn('bank', 'text', required)
      .addColumn('kind', 'text', required)
      .addColumn('version', 'integer', required)
      .addColumn('status', 'text', required)
      .addColumn('slot_id', 'text', belongsTo('slots.id')),
    schema
      .createTable('item_versions')
      .addColumn('item_id', 'text', belongsTo('items.id'))
      .addColumn('version', 'integer', required)
      .addColumn('stem', 'text', required)
      .addColumn('key_text', 'text', required)
      .addColumn('passage_file', 'text', (column) => column.references('files.id'))
      .addColumn('body', 'text', required)
      .addColumn('provenance', 'text', required)
      .addColumn('created_at', 'text', required)
      .addPrimaryKeyConstraint('item_versions_key', ['item_id', 'version']),
    schema
      .createTable('decisions')
      .addColumn('id', 'text', key)
      .addColumn('item_id', 'text', belongsTo('items.id'))
      .addColumn('version', 'integer', required)
      .addColumn('action', 'text', required)
      .addColumn('decided_by', 'text')
      .addColumn('feedback', 'text')
      .addColumn('result', 'text', required)
      .addColumn('detail', 'text')
      .addColumn('created_at', 'text', required),
    schema.createIndex('runs_by_fingerprint').on('runs').column('fingerprint'),
    schema.createIndex('slots_by_source').on('slots').columns(['run_id', 'source']),
    schema.createIndex('events_by_run').on('events').columns(['run_id', 'id']),
    schema.createIndex('events_by_scope').on('events').column('scope'),
    schema.createIndex('model_calls_by_run').on('model_calls').columns(['run_id', 'scope']),
    schema.createIndex('items_by_bank').on('items').columns(['bank', 'status']),
    schema.createIndex('decisions_by_item').on('decisions').column('item_id'),
  ];
  for (const statement of statements) await statement.execute();
}
