import { constants, crc32, deflateRawSync } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';
import { InputError } from '../../../../domain/input-error.js';
import type { Chunks } from '../format.js';

/** A ZIP without the 64-bit extension, which not every LMS reads. */
const MOST_FILES = 65_535;
const MOST_BYTES = 2 ** 32 - 2 ** 24;
const BLOCK_CHARACTERS = 2 ** 18;
/** A fixed date makes an unchanged bank give the same bytes. */
const MODIFIED = new Date(2020, 0, 1);
const DEFLATE = 8;

export type ZipEntry = [path: string, content: string | Uint8Array | Chunks];

/** Node's checksum and compressor are quicker than fflate's, whose buffers would also be kept for every entry. */
class DeflatedEntry implements ZipInputFile {
  readonly compression = DEFLATE;
  readonly mtime = MODIFIED;
  size = 0;
  crc = 0;
  ondata?: ZipInputFile['ondata'];

  constructor(readonly filename: string) {}

  push(chunk: Uint8Array, final = false): void {
    this.size += chunk.length;
    // An empty buffer can reset zlib's checksum.
    if (chunk.length > 0) this.crc = crc32(chunk, this.crc);
    // Pictures are compressed already, but Java reads a streamed entry only if it is marked as deflated.
    const level = this.filename.endsWith('xml') ? constants.Z_BEST_SPEED : constants.Z_NO_COMPRESSION;
    const finishFlush = final ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
    this.ondata?.(null, deflateRawSync(chunk, { level, finishFlush }), final);
  }
}

function tooLarge(): InputError {
  return new InputError(`A package holds at most ${MOST_FILES} files and 4 GB. Export a smaller bank, or use moodle.`);
}

export function checkFileCount(files: number): void {
  if (files > MOST_FILES) throw tooLarge();
}

/** Joins small pieces of text, which are slow to compress or write one by one. */
export async function* inBlocks(chunks: Chunks): AsyncGenerator<Uint8Array> {
  let text = '';
  for await (const chunk of chunks) {
    const isText = typeof chunk === 'string';
    if (isText) text += chunk;
    if (text.length > (isText ? BLOCK_CHARACTERS : 0)) {
      yield Buffer.from(text);
      text = '';
    }
    if (!isText) yield chunk;
  }
  if (text) yield Buffer.from(text);
}

export async function* zip(entries: AsyncIterable<ZipEntry>): Chunks {
  const ready: Uint8Array[] = [];
  let files = 0;
  let bytes = 0;
  const archive = new Zip((error, chunk) => {
    if (error) throw error;
    bytes += chunk.length;
    ready.push(chunk);
  });
  for await (const [path, content] of entries) {
    checkFileCount(++files);
    const entry = new DeflatedEntry(path);
    archive.add(entry);
    if (typeof content === 'string') entry.push(Buffer.from(content), true);
    else if (content instanceof Uint8Array) entry.push(content, true);
    else {
      for await (const block of inBlocks(content)) {
        entry.push(block);
        yield Buffer.concat(ready.splice(0));
      }
      entry.push(new Uint8Array(), true);
    }
    if (bytes > MOST_BYTES) throw tooLarge();
    yield Buffer.concat(ready.splice(0));
  }
  archive.end();
  yield Buffer.concat(ready);
}
