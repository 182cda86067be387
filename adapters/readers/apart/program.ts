// The reading process: it reads one file at a time, under the eye of its watchdog.
import { Worker } from 'node:worker_threads';
import type { Input } from '../reader.js';
import { asInputError } from './as-input-error.js';
import { type Job, type Outcome, toPieces } from './messages.js';
import { TASKS, type Task } from './tasks.js';

const watchdog = new Worker(new URL('./watchdog.js', import.meta.url), { workerData: process.ppid });
const chunks: AsyncIterator<Buffer> = process.stdin[Symbol.asyncIterator]();

async function bytesOf({ size }: Job): Promise<Buffer> {
  const bytes = Buffer.allocUnsafeSlow(size);
  for (let filled = 0; filled < size; ) {
    const { done, value } = await chunks.next();
    if (done) process.exit();
    filled += value.copy(bytes, filled);
  }
  return bytes;
}

async function read(job: Job): Promise<{ pieces: Uint8Array[] } | { refusal: string }> {
  const { name, options } = job;
  const task = TASKS[job.task as Task] as (input: Input, options: unknown) => Promise<object>;
  try {
    return { pieces: toPieces(await task({ name, bytes: await bytesOf(job) }, options)) };
  } catch (error) {
    return { refusal: asInputError(name, error).message };
  }
}

process.on('message', async (job: Job) => {
  const before = process.cpuUsage();
  watchdog.postMessage(job.allowance);
  const result = await read(job);
  watchdog.postMessage(null);
  const { user, system } = process.cpuUsage(before);
  const outcome: Outcome = { ...result, processorMs: (user + system) / 1000 };
  process.send?.({ outcome, residentBytes: process.memoryUsage.rss() });
});
process.on('disconnect', () => process.exit());
// These reach the whole process group, and the parent decides what they mean.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
if (!process.connected) process.exit();
