import type { Kysely } from 'kysely';
import { batches } from '../batches.js';
import { belongsTo, key, required } from './columns.js';

interface Tables {
  items: { id: string; bank: string };
  item_statistics: { item_id: string; version: number; body: string; created_at: string };
  first_shuffle_items: { item_id: string };
  response_files: Record<string, string | number>;
  response_items: Record<string, string | number>;
}

export async function up(database: Kysely<Tables>): Promise<void> {
  const { schema } = database;
  const statements = [
    schema
      .createTable('response_files')
      .addColumn('id', 'text', key)
      .addColumn('bank', 'text', required)
      .addColumn('position', 'integer', required)
      .addColumn('name', 'text', required)
      .addColumn('digest', 'text', required)
      .addColumn('learners', 'integer', required)
      .addColumn('items', 'integer', required)
      .addColumn('body', 'text', required)
      .addColumn('created_at', 'text', required),
    schema.createIndex('response_files_by_bank').on('response_files').columns(['bank', 'position']),
    schema
      .createTable('response_items')
      .addColumn('item_id', 'text', belongsTo('items.id'))
      .addColumn('version', 'integer', required)
      .addColumn('file_id', 'text', belongsTo('response_files.id'))
      .addColumn('place', 'integer', required)
      .addPrimaryKeyConstraint('response_items_key', ['item_id', 'version', 'file_id']),
    schema.createIndex('response_items_by_file').on('response_items').column('file_id'),
    schema.createTable('first_shuffle_items').addColumn('item_id', 'text', key),
  ];
  for (const statement of statements) await statement.execute();
  await database
    .insertInto('first_shuffle_items')
    .columns(['item_id'])
    .expression(database.selectFrom('items').select('id'))
    .execute();
  await keepFigures(database);
}

/** Until now only figures were stored. Those of one file become a class that later ones are pooled with. */
async function keepFigures(database: Kysely<Tables>): Promise<void> {
  const rows = await database
    .selectFrom('item_statistics')
    .innerJoin('items', 'items.id', 'item_id')
    .select(['bank', 'body', 'item_statistics.created_at'])
    .orderBy('item_statistics.created_at')
    .execute();
  type Figures = { id: string; version: number; learners: number; source: string; kr20: number | null };
  const files = new Map<string, { bank: string; name: string; created_at: string; figures: Figures[] }>();
  for (const { bank, body, created_at } of rows) {
    const figures: Figures = JSON.parse(body);
    // The reliability tells apart two tests whose files had one name.
    const name = JSON.stringify([bank, figures.source, figures.kr20]);
    if (!files.has(name)) files.set(name, { bank, name: figures.source, created_at, figures: [] });
    files.get(name)?.figures.push(figures);
  }
  for (const [position, { figures, ...file }] of [...files.values()].entries()) {
    const id = `earlier-${position + 1}`;
    const learners = figures.reduce((most, each) => Math.max(most, each.learners), 0);
    await database
      .insertInto('response_files')
      .values({ id, ...file, position, digest: '', learners, items: figures.length, body: JSON.stringify({ figures }) })
      .execute();
    const places = figures.map((item, place) => ({ item_id: item.id, version: item.version, file_id: id, place }));
    for (const batch of batches(places)) await database.insertInto('response_items').values(batch).execute();
  }
}
