import type { CreateTableBuilder, Kysely } from 'kysely';
import { belongsTo, required } from './columns.js';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const aboutVersion = (table: string): CreateTableBuilder<string, 'item_id' | 'version'> =>
    schema
      .createTable(table)
      .addColumn('item_id', 'text', belongsTo('items.id'))
      .addColumn('version', 'integer', required);
  const statements = [
    aboutVersion('imported_rows')
      .addColumn('source_id', 'text')
      .addColumn('fingerprint', 'text', required)
      .addPrimaryKeyConstraint('imported_rows_key', ['item_id', 'version']),
    aboutVersion('item_statistics')
      .addColumn('body', 'text', required)
      .addColumn('created_at', 'text', required)
      .addPrimaryKeyConstraint('item_statistics_key', ['item_id', 'version']),
    aboutVersion('item_flags')
      .addColumn('rule', 'text', required)
      .addPrimaryKeyConstraint('item_flags_key', ['item_id', 'version', 'rule']),
  ];
  for (const statement of statements) await statement.execute();
}
