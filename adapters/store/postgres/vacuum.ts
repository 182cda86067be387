import { sql } from 'kysely';
import type { Database } from '../tables.js';

/** After a bulk load, pages are planned badly and read every row until autovacuum comes round. */
export async function vacuumLists(database: Database): Promise<void> {
  // The rows are stored by now, and autovacuum makes up for a failure.
  await sql`vacuum (analyze, skip_locked) items, slots`.execute(database).catch(() => {});
}
