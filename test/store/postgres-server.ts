// What can go wrong between Itemwright and a database server.
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { inspect } from 'node:util';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { risingKey } from '../../adapters/store/migrations/columns.js';
import { isDatabaseUnavailable } from '../../adapters/store/unavailable.js';
import type { Postgres } from '../support/postgres.js';
import type { Databases } from './databases.js';

const failure = (attempt: Promise<unknown>): Promise<Error> =>
  attempt.then(
    () => expect.unreachable(),
    (error) => error,
  );

export function serverSuite(databases: Databases, server: () => Postgres): void {
  it('says that the database is unavailable while it is down, and carries on when it is back', async () => {
    const location = await databases.create();
    const [store, database] = await Promise.all([databases.store(location), databases.database(location)]);
    const id = await store.files.put('kept');
    const interrupted = database.transaction().execute(async (transaction) => {
      await transaction.deleteFrom('files').execute();
      await server().stop('crash');
      await transaction.deleteFrom('notes').execute();
    });
    expect(await failure(interrupted)).toSatisfy(isDatabaseUnavailable);
    expect(await failure(store.files.get(id))).toSatisfy(isDatabaseUnavailable);
    expect(await failure(store.ping())).toSatisfy(isDatabaseUnavailable);
    expect(await failure(databases.store(location))).toSatisfy(isDatabaseUnavailable);

    await server().start();
    expect(`${await store.files.get(id)}`).toBe('kept');
    expect(await failure(sql`select nonsense`.execute(database))).not.toSatisfy(isDatabaseUnavailable);
  });

  it('gives up on a server that accepts and says nothing', async () => {
    const silent = createServer((socket) => socket.resume()).listen(0, '127.0.0.1');
    onTestFinished(() => void silent.close());
    await once(silent, 'listening');
    const location = `postgres://user@127.0.0.1:${(silent.address() as AddressInfo).port}/bank`;
    expect(await failure(databases.store(location))).toSatisfy(isDatabaseUnavailable);
  });

  it('names the cause of a refusal, and never the password', async () => {
    const location = await databases.create();
    const { password, host } = new URL(location);
    const mistakes = [
      [location.replace(password, 'hunter2'), /password authentication failed/],
      [`postgres://itemwright@${host}/bank_1?password=hunter2`, /password authentication failed/],
      [`${location}_missing`, /does not exist/],
      [location.replace(password, 'hunter2/x'), /percent-encoded/],
      [location.replace(`:${password}`, '/hunter2'), /percent-encoded/],
      [location.replace('postgres', 'mysql'), /must look like postgres:/],
      ['host=127.0.0.1 password=hunter2', /must look like postgres:/],
    ] as const;
    for (const [mistake, cause] of mistakes) {
      const error = await failure(databases.store(mistake));
      expect(error.message).toMatch(cause);
      expect(inspect(error, { depth: 5 })).not.toMatch(new RegExp(`hunter2|${password}`));
    }
  });

  it('keeps two installations apart in two schemas', async () => {
    const location = await databases.create();
    await sql`create schema other`.execute(await databases.database(location));
    const other = await databases.store(`${location}?options=-csearch_path%3Dother`);
    const id = await other.files.put('apart');
    await expect((await databases.store(location)).files.get(id)).rejects.toThrow();
  });

  it('commits rising keys in order, so that a cursor skips nothing', async () => {
    const database = await databases.database();
    await database.schema.createTable('log').addColumn('id', 'integer', risingKey).execute();
    const append = sql`insert into log default values`;
    await database.connection().execute(async (slow) => {
      await sql`begin`.execute(slow);
      await append.execute(slow);
      const later = append.execute(database);
      const waiting = sql`select 1 from pg_locks where not granted`;
      await expect.poll(async () => (await waiting.execute(database)).rows, { timeout: 20_000 }).toHaveLength(1);
      await sql`commit`.execute(slow);
      await later;
    });
    expect((await sql`select id from log`.execute(database)).rows).toHaveLength(2);
  });
}
