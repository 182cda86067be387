import { Migrator, sql } from 'kysely';
import { MIGRATIONS } from './migrations/index.js';
import type { Database } from './tables.js';

export class NewerDatabase extends Error {}

/**
 * Migrates in one transaction, so that a crash cannot leave half a migration. Kysely's own would do on neither
 * database: SQLite gets none, and PostgreSQL's first tables are made outside it, where two processes can collide.
 * `begin` takes the write lock, and gives the schema if there is one.
 */
export async function migrate(
  database: Database,
  begin: (connection: Database) => Promise<string | undefined>,
): Promise<void> {
  await database.connection().execute(async (db) => {
    const migrationTableSchema = await begin(db);
    const provider = { getMigrations: async () => MIGRATIONS };
    const migrator = new Migrator({ db, provider, disableTransactions: true, migrationTableSchema });
    const { error } = await migrator.migrateToLatest();
    await sql.raw(error ? 'rollback' : 'commit').execute(db);
    if (/corrupted migrations/.test(String(error))) throw new NewerDatabase('A newer Itemwright wrote it; upgrade.');
    if (error) throw error;
  });
}
