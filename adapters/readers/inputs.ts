import { createReadStream } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { InputError } from '../../domain/input-error.js';
import { checkSize, MAX_FILE_BYTES, MAX_TEXT_BYTES } from './limits.js';
import type { Input } from './reader.js';

const HIDDEN_OR_LOCK = /^(?:\.|~\$|__MACOSX$|node_modules$)/;
const PLAIN_TEXT = /\.(?:txt|text|md|markdown|csv|tsv|jsonl?|ndjson)$/i;
const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder. Check the path.',
  ENOTDIR: 'no such file or folder. Check the path.',
  EACCES: 'permission denied. Make it readable.',
  EPERM: 'permission denied. Make it readable.',
  EBUSY: 'another program has locked it. Close it there.',
};
const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/**
 * Reads files, folders and `-` (standard input). Folders give their files with one of the extensions, at any depth,
 * with chapter 2 before chapter 10. A path that fails becomes an error line and the others go on.
 */
export async function collectInputs(
  paths: string[],
  extensions: readonly string[],
): Promise<{ inputs: (Input & { bytes: Buffer })[]; errors: string[] }> {
  const wanted = extensions.map((extension) => `.${extension.replace(/^\./, '').toLowerCase()}`);
  const inputs: (Input & { bytes: Buffer })[] = [];
  const errors: string[] = [];
  const visited = new Set<string>();

  /** Returns how many files the path names. */
  async function visit(path: string): Promise<number> {
    try {
      const info = await stat(path);
      if (!info.isFile() && !info.isDirectory()) {
        inputs.push({ name: path, bytes: await readStream(path, createReadStream(path)) });
        return 1;
      }
      const identity = await realpath(path);
      if (visited.has(identity)) return 1;
      visited.add(identity);
      if (info.isDirectory()) return await visitFolder(path);
      checkSize(path, info.size, PLAIN_TEXT.test(path) ? MAX_TEXT_BYTES : MAX_FILE_BYTES);
      inputs.push({ name: path, bytes: await readFile(path) });
    } catch (error) {
      errors.push(describe(path, error));
    }
    return 1;
  }

  async function visitFolder(folder: string): Promise<number> {
    let count = 0;
    for (const name of (await readdir(folder)).sort(naturalOrder)) {
      if (HIDDEN_OR_LOCK.test(name)) continue;
      const path = join(folder, name);
      const info = await stat(path).catch(() => undefined);
      const isWanted = wanted.includes(extname(name).toLowerCase()) && (info?.isFile() ?? true);
      if (isWanted || info?.isDirectory()) count += await visit(path);
    }
    return count;
  }

  for (const path of new Set(paths)) {
    if (path === '-') {
      const name = 'standard input';
      await readStream(name, process.stdin).then(
        (bytes) => inputs.push({ name, bytes }),
        (error) => errors.push(describe(name, error)),
      );
    } else if ((await visit(path)) === 0) {
      errors.push(`${path}: the folder has no ${wanted.join(', ')} files.`);
    }
  }
  return { inputs, errors };
}

async function readStream(name: string, stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkSize(name, size, MAX_FILE_BYTES);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function describe(path: string, error: unknown): string {
  if (error instanceof InputError) return error.message;
  const { code = '', message } = error as NodeJS.ErrnoException;
  return `${path}: ${CAUSES[code] ?? message}`;
}
