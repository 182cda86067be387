import type { CreateTableBuilder, Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const aboutVersion = (table: string): CreateTableBuilder<string, 'item_id' | 'version'> =>
    schema
      .createTable(table)
      .addColumn('item_id', 'text', (column) => column.notNull().references('items.id'))
      .addColumn('version', 'integer', (column) => column.notNull());
  const statements = [
    aboutVersion('imported_rows')
      .addColumn('source_id', 'text')
      .addColumn('fingerprint', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('imported_rows_key', ['item_id', 'version']),
    aboutVersion('item_statistics')
      .addColumn('body', 'text', (column) => column.notNull())
      .addColumn('created_at', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('item_statistics_key', ['item_id', 'version']),
    aboutVersion('item_flags')
      .addColumn('rule', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('item_flags_key', ['item_id', 'version', 'rule']),
  ];
  for (const statement of statements) await statement.execute();
}
