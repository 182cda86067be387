import { sql } from 'kysely';
import { readLocation } from './location.js';
import { MIGRATIONS } from './migrations/index.js';
import { openDatabase } from './store.js';
import type { Database } from './tables.js';

export interface Inspection {
  /** Migrations that the next command will apply. */
  pending: string[];
  /** Migrations of a newer version. */
  unknown: string[];
  damage?: string;
}

async function appliedMigrations(database: Database): Promise<string[]> {
  try {
    return (await sql<{ name: string }>`select name from kysely_migration`.execute(database)).rows.map(
      ({ name }) => name,
    );
  } catch (error) {
    if (/no such table|does not exist/.test(String(error))) return [];
    throw error;
  }
}

async function sqliteDamage(database: Database): Promise<string | undefined> {
  const verdict = await sql<{ verdict: string }>`select quick_check as verdict from pragma_quick_check limit 1`
    .execute(database)
    .then(({ rows }) => rows[0]?.verdict, String);
  return verdict === 'ok' ? undefined : verdict;
}

/** Looks at a database without changing its tables. */
export async function inspectDatabase(location: string): Promise<Inspection> {
  const database = await openDatabase(location, { migrating: false });
  try {
    const damage = readLocation(location).kind === 'sqlite' ? await sqliteDamage(database) : undefined;
    if (damage) return { pending: [], unknown: [], damage };
    const applied = await appliedMigrations(database);
    return {
      pending: Object.keys(MIGRATIONS).filter((name) => !applied.includes(name)),
      unknown: applied.filter((name) => !(name in MIGRATIONS)),
    };
  } finally {
    await database.destroy();
  }
}
