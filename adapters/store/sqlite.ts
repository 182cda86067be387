import { Kysely, Migrator, type SqliteDatabase, SqliteDialect } from 'kysely';
import Libsql from 'libsql';
import { lock } from 'proper-lockfile';
import { MIGRATIONS } from './migrations/index.js';
import type { Database, Tables } from './tables.js';

/** Opens the file and brings its tables up to date. Several processes may do so at once. */
export async function openSqlite(path: string): Promise<Database> {
  // Kysely's migration lock does nothing on SQLite, where it assumes one process.
  const release = await lock(path, { realpath: false, retries: { retries: 300, minTimeout: 20, maxTimeout: 100 } });
  try {
    const connection = new Libsql(path);
    connection.exec('PRAGMA busy_timeout = 15000; PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON');
    const database = new Kysely<Tables>({
      dialect: new SqliteDialect({ database: connection as unknown as SqliteDatabase }),
    });
    // Nor does it use a transaction there, so a crash would leave half a migration.
    connection.exec('BEGIN IMMEDIATE');
    const provider = { getMigrations: async () => MIGRATIONS };
    const { error } = await new Migrator({ db: database, provider }).migrateToLatest();
    connection.exec(error ? 'ROLLBACK' : 'COMMIT');
    if (error) throw error;
    return database;
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    const advice = /corrupted migrations/.test(cause)
      ? 'A newer Itemwright wrote it; upgrade.'
      : 'Check ITEMWRIGHT_HOME.';
    throw new Error(`Cannot open the database ${path}: ${cause}. ${advice}`, { cause: error });
  } finally {
    await release();
  }
}
