import type { Database } from './tables.js';

export class Uploads {
  constructor(private readonly database: Database) {}

  async content(file: string): Promise<Buffer | undefined> {
    const row = await this.database.selectFrom('files').select('bytes').where('id', '=', file).executeTakeFirst();
    return row && Buffer.from(row.bytes);
  }
}
