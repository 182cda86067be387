// Assembles in a thread of its own, so that a service goes on answering.
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Assembly, AssemblyTask } from '../../domain/assembly/assemble.js';
import { packagePath } from '../package-root.js';

/** The solver looks at its clock only now and then, and the thread must start first. */
const GRACE_MS = 10_000;

/** One at a time, since each takes a core and its own copy of the bank. */
let last: Promise<unknown> = Promise.resolve();

async function inThread(prepare: () => Promise<AssemblyTask>): Promise<Assembly> {
  const thread = new Worker(packagePath('dist', 'adapters', 'assembler', 'thread.js'), { execArgv: [] });
  const answer = once(thread, 'message').then(([assembly]): Assembly => assembly);
  // It is awaited only if the task can be prepared.
  answer.catch(() => {});
  try {
    const task = await prepare();
    thread.postMessage(task);
    const late = setTimeout<Assembly>(1000 * task.seconds + GRACE_MS, { outcome: 'late' }, { ref: false });
    return await Promise.race([answer, late]);
  } finally {
    void thread.terminate();
  }
}

/** `prepare` is called when its turn has come, while the thread starts. */
export function assembleApart(prepare: () => Promise<AssemblyTask>): Promise<Assembly> {
  const assembly = last.then(() => inThread(prepare));
  last = assembly.catch(() => {});
  return assembly;
}
