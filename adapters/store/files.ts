import { createHash } from 'node:crypto';
import type { Database } from './tables.js';

export function contentHash(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Sources, figures, passages and prompts, each kept once under the hash of its content. */
export class Files {
  constructor(private readonly database: Database) {}

  async put(content: Uint8Array | string): Promise<string> {
    const id = contentHash(content);
    await this.database
      .insertInto('files')
      .values({ id, bytes: Buffer.from(content) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return id;
  }

  async find(id: string): Promise<Buffer | undefined> {
    const row = await this.database.selectFrom('files').select('bytes').where('id', '=', id).executeTakeFirst();
    return row && Buffer.from(row.bytes);
  }

  async get(id: string): Promise<Buffer> {
    const bytes = await this.find(id);
    if (!bytes) throw new Error(`The store has no file ${id}.`);
    return bytes;
  }
}
