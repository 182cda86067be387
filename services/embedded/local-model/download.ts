// @huggingface/hub starts a broken download again from its first byte, and keeps a file whose checksum is wrong.
import { createHash } from 'node:crypto';
import { createReadStream, existsSync, statSync } from 'node:fs';
import { mkdir, open, rename, rm, statfs } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { rootCause } from '../../../adapters/models/hosted/errors.js';
import { ModelError } from '../../../adapters/models/model.js';
import type { Hub, HubFile } from './hub.js';

const STALL_LIMIT_MS = 60_000;
const MOST_FRUITLESS_ATTEMPTS = 3;
const RETRY_DELAY_MS = 500;
const PROGRESS_INTERVAL_MS = 5000;

type Notify = (message: string) => void;

export function describeSize(files: { bytes: number }[]): string {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  return total >= 1e9 ? `${(total / 1e9).toFixed(1)} GB` : `${Math.ceil(total / 1e6)} MB`;
}

/** Carries on from an interrupted attempt. A file gets its own name only once its checksum has matched. */
export async function downloadFile(hub: Hub, file: HubFile, directory: string, notify: Notify): Promise<string> {
  const target = join(directory, basename(file.path));
  if (existsSync(target)) return target;
  await mkdir(directory, { recursive: true });
  // Named by its checksum, so that parts of two revisions are never joined.
  const partial = `${target}.${file.checksum.hex.slice(0, 12)}.part`;
  await requireSpace(directory, file.bytes - sizeOf(partial));
  await receiveAll(hub, file, partial, progressLines(file, notify));
  if ((await checksumOf(partial, file)) !== file.checksum.hex) {
    await rm(partial);
    const message = `${file.path} of ${file.repository} arrived damaged (wrong checksum) and was deleted. Run the command again.`;
    throw new ModelError('temporary', message);
  }
  await rename(partial, target);
  return target;
}

async function receiveAll(hub: Hub, file: HubFile, partial: string, report: (bytes: number) => void): Promise<void> {
  let mostBytes = sizeOf(partial);
  let fruitless = 0;
  while (sizeOf(partial) < file.bytes) {
    const failure: unknown = await receive(hub, file, partial, report).catch((error) => error);
    if (failure instanceof ModelError && failure.kind === 'unknown-model') throw failure;
    fruitless = sizeOf(partial) > mostBytes ? 0 : fruitless + 1;
    mostBytes = Math.max(mostBytes, sizeOf(partial));
    if (fruitless === MOST_FRUITLESS_ATTEMPTS) {
      if (failure instanceof ModelError) throw failure;
      const cause = rootCause(failure ?? 'the file ended early');
      const message = `The download of ${file.repository} stopped (${cause}). Run the command again to resume it.`;
      throw new ModelError('temporary', message);
    }
    await sleep(fruitless * RETRY_DELAY_MS);
  }
}

async function receive(hub: Hub, file: HubFile, partial: string, report: (bytes: number) => void): Promise<void> {
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(new Error('no data for a minute')), STALL_LIMIT_MS);
  const output = await open(partial, 'a');
  try {
    const response = await hub.open(file, sizeOf(partial), stalled.signal);
    // A server that ignores Range starts again from the first byte.
    if (response.status !== 206) await output.truncate();
    let bytes = sizeOf(partial);
    for await (const chunk of response.body ?? []) {
      await output.appendFile(chunk);
      timer.refresh();
      bytes += chunk.length;
      report(bytes);
      if (bytes > file.bytes) break;
    }
  } finally {
    clearTimeout(timer);
    await output.close();
  }
}

/** At most a line for each twentieth, and none for a file that arrives quickly. */
function progressLines(file: HubFile, notify: Notify): (bytes: number) => void {
  let last = { percent: 0, timeMs: Date.now() };
  return (bytes) => {
    const percent = Math.floor((100 * bytes) / file.bytes);
    if (percent < last.percent + 5 || Date.now() < last.timeMs + PROGRESS_INTERVAL_MS) return;
    last = { percent, timeMs: Date.now() };
    notify(`${file.repository}: ${percent}% of ${describeSize([file])}.`);
  };
}

async function requireSpace(directory: string, bytes: number): Promise<void> {
  const { bavail, bsize } = await statfs(directory);
  if (bavail * bsize >= bytes) return;
  const message = `${directory} needs ${describeSize([{ bytes }])} of free space. Make room, or set ITEMWRIGHT_CACHE to another disk.`;
  throw new ModelError('request', message);
}

async function checksumOf(path: string, { checksum, bytes }: HubFile): Promise<string> {
  const hash = checksum.kind === 'sha256' ? createHash('sha256') : createHash('sha1').update(`blob ${bytes}\0`);
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) hash.update(chunk);
  return hash.digest('hex');
}

function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}
