import type { Kysely } from 'kysely';
import { evidentTags } from '../../../domain/items/tags.js';
import type { Database } from '../tables.js';
import { giveTags } from '../tags.js';
import { required } from './columns.js';

const PAGE = 500;

/** The items that are there already get what is evident of them. */
export async function up(untyped: Kysely<unknown>): Promise<void> {
  const database = untyped as Database;
  await database.schema
    .createTable('item_tags')
    .addColumn('item_id', 'text', (column) => column.notNull().references('items.id').onDelete('cascade'))
    .addColumn('name', 'text', required)
    .addColumn('term', 'text', required)
    .addColumn('value', 'text', required)
    .addColumn('given_by', 'text', required)
    .addPrimaryKeyConstraint('item_tags_key', ['item_id', 'name', 'term'])
    .execute();
  await database.schema.createIndex('item_tags_by_term').on('item_tags').columns(['name', 'term', 'item_id']).execute();
  const items = database
    .selectFrom('items')
    .innerJoin('item_versions as versions', (join) =>
      join.onRef('versions.item_id', '=', 'items.id').onRef('versions.version', '=', 'items.version'),
    )
    .select(['id', 'body', 'provenance'])
    .orderBy('id')
    .limit(PAGE);
  for (let rows = await items.execute(); rows.length > 0; ) {
    await giveTags(
      database,
      rows.map(({ id, body, provenance }) => ({ id, evident: evidentTags(JSON.parse(body), JSON.parse(provenance)) })),
    );
    rows = await items.where('id', '>', rows.at(-1)?.id ?? '').execute();
  }
}
