import type { Database } from './tables.js';

/** In the caller's transaction if it has one, and otherwise in a new one. */
export function inTransaction<T>(database: Database, work: (transaction: Database) => Promise<T>): Promise<T> {
  return database.isTransaction ? work(database) : database.transaction().execute(work);
}
