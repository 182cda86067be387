// Assembles in a thread of its own, so that a service goes on answering.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Assembly, AssemblyTask } from '../../domain/assembly/assemble.js';
import { packagePath } from '../package-root.js';

/** The solver looks at its clock only now and then, and the thread must start first. */
const GRACE_MS = 10_000;

/** One at a time, since each takes a core and its own copy of the bank. */
let last: Promise<unknown> = Promise.resolve();

async function inThread(task: AssemblyTask): Promise<Assembly> {
  const thread = new Worker(packagePath('dist', 'adapters', 'assembler', 'thread.js'), {
    workerData: task,
    execArgv: [],
  });
  const signal = AbortSignal.timeout(1000 * task.seconds + GRACE_MS);
  try {
    const [assembly] = await once(thread, 'message', { signal });
    return assembly;
  } catch (error) {
    if (signal.aborted) return { outcome: 'late' };
    throw error;
  } finally {
    void thread.terminate();
  }
}

export function assembleApart(task: AssemblyTask): Promise<Assembly> {
  const assembly = last.then(() => inThread(task));
  last = assembly.catch(() => {});
  return assembly;
}
