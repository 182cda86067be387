// One suite, on both databases.
import { writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import type { Database } from '../../adapters/store/tables.js';
import { isDatabaseUnavailable } from '../../adapters/store/unavailable.js';
import { onPostgres, onSqlite } from './databases.js';
import { dialectSuite } from './dialects.js';
import { itemSuite } from './items.js';
import { nightSuite } from './nights.js';
import { serverSuite } from './postgres-server.js';
import { runSuite } from './runs.js';

const SUITES = [dialectSuite, runSuite, itemSuite, nightSuite];

onSqlite((databases) => {
  for (const suite of SUITES) suite(databases);

  it('is unavailable while another process keeps it locked, and commits again afterwards', async () => {
    const path = await databases.create();
    const [holder, waiter] = await Promise.all([databases.database(path), databases.database(path)]);
    const note = (database: Database, name: string) =>
      database.insertInto('notes').values({ scope: 's', name, body: '' }).execute();
    await sql`pragma busy_timeout = 1`.execute(waiter);
    await holder.transaction().execute(() => expect(note(waiter, 'refused')).rejects.toSatisfy(isDatabaseUnavailable));

    await waiter.transaction().execute((transaction) =>
      transaction
        .insertInto('files')
        .values({ id: 'f', bytes: Buffer.from('') })
        .execute(),
    );
    await note(waiter, 'kept');
    expect(await holder.selectFrom('notes').select('name').execute()).toEqual([{ name: 'kept' }]);
  });

  it('refuses a file that is no database', async () => {
    const path = await databases.create();
    writeFileSync(path, 'not a database'.repeat(100));
    await expect(databases.store(path)).rejects.toThrow(/Cannot open the database .*\.db/);
  });
});

onPostgres((databases, server) => {
  for (const suite of SUITES) suite(databases);
  serverSuite(databases, server);
});
