import type { Database } from './tables.js';

/** Long enough for an estimate, its run and their retries. A night keeps its own texts. */
const KEPT_MS = 24 * 3600_000;

/** What came of reading a document that was slow to read, so that no process reads it again. */
export class KeptReadings {
  constructor(private readonly database: Database) {}

  async find(id: string): Promise<Buffer | undefined> {
    const query = this.database.selectFrom('kept_readings').select('bytes').where('id', '=', id);
    const row = await query.where('created_at', '>=', oldestKept()).executeTakeFirst();
    return row && Buffer.from(row.bytes);
  }

  async put(id: string, bytes: Buffer): Promise<void> {
    await this.database.deleteFrom('kept_readings').where('created_at', '<', oldestKept()).execute();
    await this.database
      .insertInto('kept_readings')
      .values({ id, bytes, created_at: new Date().toISOString() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

function oldestKept(): string {
  return new Date(Date.now() - KEPT_MS).toISOString();
}
