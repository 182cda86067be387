// A request's files wait on disk until all of them have come, so that uploads take no memory.
import { createHash, randomUUID } from 'node:crypto';
import { open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Content } from '../../adapters/store/files.js';

export interface Spool {
  /** `check` sees each chunk before it is written, and may throw. */
  add(chunks: AsyncIterable<Buffer>, check: (chunk: Buffer) => void): Promise<Content>;
}

export async function withSpool<T>(use: (spool: Spool) => Promise<T>): Promise<T> {
  const path = join(tmpdir(), `itemwright-upload-${randomUUID()}`);
  const file = await open(path, 'ax+', 0o600);
  let written = 0;
  const add: Spool['add'] = async (chunks, check) => {
    const [first, hash] = [written, createHash('sha256')];
    for await (const chunk of chunks) {
      check(chunk);
      hash.update(chunk);
      await file.appendFile(chunk);
      written += chunk.length;
    }
    const slice = async (start: number, end: number): Promise<Buffer> =>
      (await file.read(Buffer.alloc(end - start), 0, end - start, first + start)).buffer;
    return { id: hash.digest('hex'), size: written - first, slice };
  };
  try {
    // Without a name it goes when it is closed, even by a crash.
    await rm(path);
    return await use({ add });
  } finally {
    await file.close();
  }
}
