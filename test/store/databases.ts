import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe } from 'vitest';
import { openDatabase, openStore, type Store } from '../../adapters/store/store.js';
import type { Database } from '../../adapters/store/tables.js';
import { noPostgres, type Postgres, startPostgres } from '../support/postgres.js';

export interface Databases {
  /** The location of a new, empty database. */
  create(): Promise<string>;
  /** Of a new database unless one is named. Both close after the test. */
  store(location?: string): Promise<Store>;
  database(location?: string): Promise<Database>;
}

function opening(create: () => Promise<string>): Databases {
  const closers: (() => Promise<void>)[] = [];
  afterEach(() => Promise.all(closers.splice(0).map((close) => close())));
  return {
    create,
    async store(location) {
      const store = await openStore(location ?? (await create()));
      closers.push(store.close);
      return store;
    },
    async database(location) {
      const database = await openDatabase(location ?? (await create()));
      closers.push(() => database.destroy());
      return database;
    },
  };
}

export function onSqlite(suite: (databases: Databases) => void): void {
  describe('on SQLite', () => {
    const folder = mkdtempSync(join(tmpdir(), 'itemwright-store-'));
    let count = 0;
    afterAll(() => rmSync(folder, { recursive: true }));
    suite(opening(async () => join(folder, `${++count}.db`)));
  });
}

export function onPostgres(suite: (databases: Databases, server: () => Postgres) => void): void {
  describe.skipIf(noPostgres)('on PostgreSQL', () => {
    let server: Postgres;
    beforeAll(async () => {
      server = await startPostgres();
      return server.close;
    });
    suite(
      opening(() => server.createDatabase()),
      () => server,
    );
  });
}
