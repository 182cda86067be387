import type { Input } from '../readers/reader.js';
import { batches } from './batches.js';
import { type Content, contentHash, contentOf, Files } from './files.js';
import type { Database } from './tables.js';

export interface Upload {
  id: string;
  name: string;
  /** Its content's id in the store. */
  file: string;
  bytes: number;
}

export interface KeyClaim {
  requestHash: string;
  runId: string;
}

/** What callers of the API send ahead of a run: its files, and its idempotency key. */
export class Uploads {
  constructor(private readonly database: Database) {}

  /** The same name and content give the same id, so an upload can be repeated. */
  async add(source: Input | { name: string; content: Content }): Promise<Upload> {
    const { name } = source;
    const content = 'content' in source ? source.content : await contentOf(source.bytes);
    const { id: file, size } = content;
    await new Files(this.database).putContent(content);
    const upload = { id: contentHash(`${file} ${name}`).slice(0, 32), name, file, bytes: size };
    await this.database
      .insertInto('uploads')
      .values({ ...upload, created_at: new Date().toISOString() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return upload;
  }

  async find(ids: string[]): Promise<Map<string, Upload>> {
    const found = new Map<string, Upload>();
    for (const page of batches(ids)) {
      const query = this.database.selectFrom('uploads').select(['id', 'name', 'file', 'bytes']).where('id', 'in', page);
      for (const upload of await query.execute()) found.set(upload.id, upload);
    }
    return found;
  }

  async findKey(id: string): Promise<KeyClaim | undefined> {
    return this.database
      .selectFrom('idempotency_keys')
      .select(['request_hash as requestHash', 'run_id as runId'])
      .where('id', '=', id)
      .executeTakeFirst();
  }

  /** Gives the claim that stands, which is the first one made. */
  async claimKey(id: string, claim: KeyClaim): Promise<KeyClaim> {
    await this.database
      .insertInto('idempotency_keys')
      .values({ id, request_hash: claim.requestHash, run_id: claim.runId, created_at: new Date().toISOString() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return (await this.findKey(id)) ?? claim;
  }
}
