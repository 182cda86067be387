import type { Kysely } from 'kysely';
import { addProblems } from '../problems.js';
import type { Database } from '../tables.js';

const PAGE = 500;

/** What keeps a variant new to its bank. The maths items that are there already are entered. */
export async function up(untyped: Kysely<unknown>): Promise<void> {
  const database = untyped as Database;
  await database.schema
    .createTable('problems')
    .addColumn('family', 'text', (column) => column.notNull())
    .addColumn('givens', 'text', (column) => column.notNull())
    .addColumn('holder', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('problems_key', ['family', 'givens', 'holder'])
    .execute();
  await database.schema.createIndex('problems_by_holder').on('problems').column('holder').execute();
  const maths = database
    .selectFrom('items')
    .innerJoin('item_versions as versions', (join) =>
      join.onRef('versions.item_id', '=', 'items.id').onRef('versions.version', '=', 'items.version'),
    )
    .select(['id', 'bank', 'body'])
    .where('kind', '=', 'math')
    .orderBy('id')
    .limit(PAGE);
  for (let rows = await maths.execute(); rows.length > 0; ) {
    await addProblems(
      database,
      rows.map(({ body, ...item }) => ({ ...item, spec: JSON.parse(body).spec })),
    );
    rows = await maths.where('id', '>', rows.at(-1)?.id ?? '').execute();
  }
}
