import { randomBytes } from 'node:crypto';
// What every query may count on, whichever database answers it.
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import type { Databases } from './databases.js';

export function dialectSuite(databases: Databases): void {
  it('keeps a file of any size, and once', async () => {
    const { files } = await databases.store();
    for (const size of [0, 4 * 2 ** 20, 5 * 2 ** 20 + 3]) {
      const bytes = randomBytes(size);
      const [id, again] = await Promise.all([files.put(bytes), files.put(bytes)]);
      expect(again).toBe(id);
      expect((await files.get(id)).equals(bytes)).toBe(true);
    }
  });

  it('can be opened by several callers at once, and keeps bytes whole', async () => {
    const location = await databases.create();
    const [first, second] = await Promise.all([1, 2, 3, 4].map(() => databases.store(location)));
    const bytes = Buffer.from([0, 255, 128, 10]);
    expect(await second!.files.get(await first!.files.put(bytes))).toEqual(bytes);
    await first!.ping();
  });

  it('refuses a database from a newer version', async () => {
    const location = await databases.create();
    const database = await databases.database(location);
    await sql`insert into kysely_migration values ('999-future', '2999-01-01')`.execute(database);
    await expect(databases.store(location)).rejects.toThrow(/newer Itemwright/);
  });

  it('keeps the text around NUL and lone surrogates, sorts by code point, and gives sums as numbers', async () => {
    const database = await databases.database();
    const names = ['b', 'é', 'B', 'a-z', 'ab', 'a\0b\ud800c😀', '_'];
    await database
      .insertInto('notes')
      .values(names.map((name) => ({ scope: 's', name, body: '' })))
      .execute();
    const rows = await database.selectFrom('notes').select('name').orderBy('name').execute();
    expect(rows.map(({ name }) => name)).toEqual(['B', '_', 'a-z', 'ab', 'a\uFFFDb\uFFFDc😀', 'b', 'é']);
    expect(await database.selectFrom('notes').selectAll().where('name', 'in', []).execute()).toEqual([]);

    await database.schema.createTable('sums').addColumn('n', 'integer').addColumn('x', 'real').execute();
    await sql`insert into sums values (${2 ** 40}, ${0.1}), (1, ${0.2})`.execute(database);
    const totals = await sql`select count(*) as count, sum(n) as n, sum(x) as x from sums`.execute(database);
    expect(totals.rows).toEqual([{ count: 2, n: 2 ** 40 + 1, x: 0.1 + 0.2 }]);
  });

  it('runs transactions one at a time, and undoes one that fails', async () => {
    const database = await databases.database();
    await database.insertInto('notes').values({ scope: 's', name: 'count', body: '0' }).execute();
    const increment = (index: number) =>
      database.transaction().execute(async (transaction) => {
        const { body } = await transaction.selectFrom('notes').select('body').executeTakeFirstOrThrow();
        await transaction
          .updateTable('notes')
          .set({ body: `${Number(body) + 1}` })
          .execute();
        if (index % 4 === 0) throw new Error('undone');
      });
    await Promise.allSettled(Array.from({ length: 20 }, (_, index) => increment(index)));
    expect(await database.selectFrom('notes').select('body').execute()).toEqual([{ body: '15' }]);
  });
}
