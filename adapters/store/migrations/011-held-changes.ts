import type { Kysely } from 'kysely';
import { key, required } from './columns.js';

interface Earlier {
  items: { id: string; bank: string; status: string };
  item_links: { item_id: string };
  slots: { id: string; item_id: string | null };
  nights: { id: string; status: string; summary: string };
  withdrawals: { workflow_id: string; bank: string; label: string };
}

export async function up(untyped: Kysely<unknown>): Promise<void> {
  const database = untyped as Kysely<Earlier>;
  const { schema } = database;
  const statements = [
    schema.alterTable('nights').addColumn('dry_run', 'integer', (column) => required(column).defaultTo(0)),
    schema
      .createTable('held_changes')
      .addColumn('id', 'text', key)
      .addColumn('bank', 'text', required)
      .addColumn('state', 'text', required)
      .addColumn('body', 'text', required),
    schema.createIndex('held_changes_by_bank').on('held_changes').columns(['bank', 'id']),
    schema
      .createTable('passage_offers')
      .addColumn('item_id', 'text', (column) => key(column).references('items.id'))
      .addColumn('bank', 'text', required)
      .addColumn('version', 'integer', required)
      .addColumn('passage_file', 'text', required)
      .addColumn('evidence', 'text', required)
      .addColumn('declined', 'integer', required),
    schema.createIndex('passage_offers_by_bank').on('passage_offers').columns(['bank', 'item_id']),
    schema
      .createTable('withdrawals')
      .addColumn('workflow_id', 'text', key)
      .addColumn('bank', 'text', required)
      .addColumn('label', 'text', required),
  ];
  for (const statement of statements) await statement.execute();

  // Drafts that earlier nights retired still have open workflows. Each bank's next night ends them.
  const retired = database
    .selectFrom('items')
    .innerJoin('item_links', 'item_links.item_id', 'items.id')
    .innerJoin('slots', 'slots.item_id', 'items.id')
    .select(['slots.id', 'bank', 'items.status'])
    .where('items.status', '=', 'retired');
  await database.insertInto('withdrawals').columns(['workflow_id', 'bank', 'label']).expression(retired).execute();

  // A night that left the bank short was called finished.
  await database
    .updateTable('nights')
    .set({ status: 'partial' })
    .where('status', '=', 'finished')
    .where('summary', 'not like', '%"unfilled":0,%')
    .execute();
}
