// One suite, on both databases.
import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { onPostgres, onSqlite } from './databases.js';
import { dialectSuite } from './dialects.js';
import { itemSuite } from './items.js';
import { nightSuite } from './nights.js';
import { serverSuite } from './postgres-server.js';
import { runSuite } from './runs.js';

const SUITES = [dialectSuite, runSuite, itemSuite, nightSuite];

onSqlite((databases) => {
  for (const suite of SUITES) suite(databases);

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
