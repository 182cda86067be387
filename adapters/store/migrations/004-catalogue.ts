import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const startingAs =
  (value: string | number) =>
  (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
    column.notNull().defaultTo(value);

/** In every index of items, so that a page is found without reading the rows that it passes over. */
const FILTERED_BY = ['kind', 'type', 'verification', 'flagged', 'staged_in', 'id'];

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const items = schema.alterTable('items');
  const versions = schema.alterTable('item_versions');
  const decisions = schema.alterTable('decisions');
  const index = (name: string, table: string, columns: string[]): { execute(): Promise<void> } =>
    schema.createIndex(name).on(table).columns(columns);
  const statements = [
    items.addColumn('type', 'text', startingAs('')),
    items.addColumn('verification', 'text', startingAs('unverified')),
    items.addColumn('flagged', 'integer', startingAs(0)),
    items.addColumn('edited', 'integer', startingAs(0)),
    items.addColumn('staged_in', 'text'),
    items.addColumn('sort_key', 'text', startingAs('')),
    items.addColumn('search_text', 'text', startingAs('')),
    versions.addColumn('origin', 'text', startingAs('generated')),
    versions.addColumn('checks', 'text', startingAs('[]')),
    decisions.addColumn('review_id', 'text'),
    decisions.addColumn('position', 'integer', startingAs(0)),
    decisions.addColumn('changes', 'text'),
    decisions.addColumn('new_version', 'integer'),
    decisions.addColumn('sent_at', 'text'),
    schema.createTable('banks').addColumn('name', 'text', (column) => column.primaryKey().notNull()),
    schema
      .createTable('item_signatures')
      .addColumn('signature', 'integer', (column) => column.notNull())
      .addColumn('item_id', 'text', (column) => column.notNull().references('items.id').onDelete('cascade'))
      .addPrimaryKeyConstraint('item_signatures_key', ['signature', 'item_id']),
    schema.dropIndex('items_by_bank'),
    index('items_in_order', 'items', ['sort_key', 'bank', 'status', ...FILTERED_BY]),
    index('items_by_bank', 'items', ['bank', 'sort_key', 'status', ...FILTERED_BY]),
    index('items_by_status', 'items', ['bank', 'status', 'sort_key', ...FILTERED_BY]),
    index('item_signatures_by_item', 'item_signatures', ['item_id']),
    index('slots_by_item', 'slots', ['item_id', 'run_id']),
    index('slots_by_source_name', 'slots', ['source_name']),
    index('slots_with_items', 'slots', ['run_id', 'position', 'item_id']),
    index('decisions_by_result', 'decisions', ['result', 'item_id']),
    index('decisions_by_review', 'decisions', ['review_id', 'position']),
  ];
  for (const statement of statements) await statement.execute();
}
