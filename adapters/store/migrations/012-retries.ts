import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const zero = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().defaultTo(0);

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    ...['request', 'resumed_at', 'pause_model'].map((name) => schema.alterTable('runs').addColumn(name, 'text')),
    schema.alterTable('runs').addColumn('next_tokens', 'integer', zero),
    schema.alterTable('runs').addColumn('next_cost', 'real', zero),
    ...['round', 'unchanged'].map((name) => schema.alterTable('slots').addColumn(name, 'integer', zero)),
    schema.alterTable('model_calls').addColumn('reused', 'integer', zero),
    schema.createIndex('runs_by_request').on('runs').column('request'),
    schema.createIndex('model_calls_by_prompt').on('model_calls').column('prompt_hash'),
  ];
  for (const statement of statements) await statement.execute();
}
