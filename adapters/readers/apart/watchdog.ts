// A thread of the reading process. It ends the process from outside the reader, which may never yield.
import { writeSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { type Allowance, type Excess, OVER } from './messages.js';

const LOOK_MS = 20;
/** A reader that waits for something that never comes uses no processor. */
const PATIENCE = 10;

const parent: number = workerData;
const processorMs = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
let timer: NodeJS.Timeout | undefined;

function end(excess?: Excess): void {
  try {
    if (excess) writeSync(2, `\n${OVER}${excess}\n`);
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
}

parentPort?.on('message', (allowance: Allowance | null) => {
  clearInterval(timer);
  if (!allowance) return;
  const [usedMs, startedMs, mostMs] = [processorMs(), performance.now(), allowance.seconds * 1000];
  timer = setInterval(() => {
    if (process.ppid !== parent) end();
    if (process.memoryUsage.rss() > allowance.memoryBytes) end('memoryBytes');
    if (processorMs() - usedMs > mostMs || performance.now() - startedMs > PATIENCE * mostMs) end('seconds');
  }, LOOK_MS);
});
