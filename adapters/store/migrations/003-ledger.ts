import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { belongsTo, key, required } from './columns.js';

const zero = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().defaultTo(0);

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    ...['input', 'pause_cause', 'pause_reason', 'ended_at'].map((name) =>
      schema.alterTable('runs').addColumn(name, 'text'),
    ),
    schema.alterTable('runs').addColumn('charged_tokens', 'integer', zero),
    schema.alterTable('runs').addColumn('charged_cost', 'real', zero),
    schema.alterTable('events').addColumn('tokens', 'integer', zero),
    schema
      .createTable('ledger')
      .addColumn('id', 'text', key)
      .addColumn('call_id', 'text', required)
      .addColumn('run_id', 'text', belongsTo('runs.id'))
      .addColumn('scope', 'text', required)
      .addColumn('agent', 'text', required)
      .addColumn('model', 'text', required)
      .addColumn('provider', 'text', required)
      .addColumn('state', 'text', required)
      .addColumn('input_tokens', 'integer', required)
      .addColumn('cached_input_tokens', 'integer', required)
      .addColumn('output_tokens', 'integer', required)
      .addColumn('cost', 'real')
      .addColumn('leased_until_ms', 'integer', required)
      .addColumn('created_at', 'text', required),
    schema
      .createTable('gates')
      .addColumn('provider', 'text', key)
      .addColumn('next_call_ms', 'real', required)
      .addColumn('first_worker', 'text', required)
      .addColumn('first_rank', 'integer', required)
      .addColumn('first_since_ms', 'integer', required)
      .addColumn('first_until_ms', 'integer', required),
    schema.createIndex('ledger_by_run').on('ledger').columns(['run_id', 'scope']),
    schema.createIndex('ledger_by_lease').on('ledger').column('leased_until_ms'),
    schema.createIndex('slots_by_position').on('slots').columns(['run_id', 'position']),
    schema.createIndex('runs_by_age').on('runs').columns(['created_at', 'id']),
    schema.createIndex('runs_by_status').on('runs').column('status'),
  ];
  for (const statement of statements) await statement.execute();
}
