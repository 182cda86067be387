import type { Kysely } from 'kysely';
import { belongsTo, key, required } from './columns.js';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema
      .createTable('blueprints')
      .addColumn('bank', 'text', key)
      .addColumn('request', 'text', required)
      .addColumn('body', 'text', required)
      .addColumn('updated_at', 'text', required),
    schema
      .createTable('nights')
      .addColumn('id', 'text', key)
      .addColumn('bank', 'text', required)
      .addColumn('status', 'text', required)
      .addColumn('started_by', 'text', required)
      .addColumn('summary', 'text', required)
      .addColumn('started_at', 'text', required)
      .addColumn('ended_at', 'text')
      .addColumn('plan', 'text'),
    schema
      .createTable('night_changes')
      .addColumn('night_id', 'text', belongsTo('nights.id'))
      .addColumn('position', 'integer', required)
      .addColumn('change', 'text', required)
      .addColumn('body', 'text', required)
      .addPrimaryKeyConstraint('night_changes_key', ['night_id', 'position']),
    schema
      .createTable('item_links')
      .addColumn('item_id', 'text', (column) => key(column).references('items.id'))
      .addColumn('subject', 'text', required)
      .addColumn('source', 'text', required)
      .addColumn('basis', 'text', required)
      .addColumn('version', 'integer', required)
      .addColumn('adopted', 'integer', required)
      .addColumn('turn', 'text', required)
      .addColumn('retired_from', 'text'),
    schema
      .createTable('source_readings')
      .addColumn('bank', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('body', 'text', required)
      .addPrimaryKeyConstraint('source_readings_key', ['bank', 'name']),
    schema
      .createTable('shortfalls')
      .addColumn('bank', 'text', required)
      .addColumn('subject', 'text', required)
      .addColumn('effort', 'text', required)
      .addColumn('body', 'text', required)
      .addPrimaryKeyConstraint('shortfalls_key', ['bank', 'subject']),
    schema.createIndex('nights_by_bank').on('nights').columns(['bank', 'started_at', 'id']),
  ];
  for (const statement of statements) await statement.execute();
}
