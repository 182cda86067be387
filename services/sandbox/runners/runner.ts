import { spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { LIMITS } from '../limits.js';

/** A running main.py. It exits when its input closes, so it never outlives the service. */
export interface WorkerProcess {
  input: Writable;
  /** Ends when the process does. */
  output: Readable;
  errors: Readable;
  /** Resolves when nothing of it is left. Never rejects. */
  kill(): Promise<void>;
}

/** It tries to isolate. The self-check decides whether it does. */
export interface Runner {
  launch(): Promise<WorkerProcess>;
}

/** A worker's whole environment. */
export function workerEnvironment(): Record<string, string> {
  return {
    HOME: '/tmp',
    LANG: 'C.UTF-8',
    // A second arena would take 64 MB of a job's address space.
    MALLOC_ARENA_MAX: '1',
    MPLBACKEND: 'agg',
    MPLCONFIGDIR: '/tmp/matplotlib',
    OPENBLAS_NUM_THREADS: '1',
    // The same code then always draws the same figure, even if it iterates over a set.
    PYTHONHASHSEED: '0',
  };
}

/** The argument of main.py; see settings.py. */
export function workerSettings(): string {
  return JSON.stringify({
    memory_bytes: LIMITS.memoryBytes,
    file_bytes: LIMITS.fileBytes,
    printed_bytes: LIMITS.printedBytes,
    png_bytes: LIMITS.pngBytes,
    report_bytes: LIMITS.reportBytes,
    pixels: LIMITS.pixels,
  });
}

export function spawnWorker(program: string, args: string[], env: Record<string, string>): WorkerProcess {
  const child = spawn(program, args, { env });
  child.on('error', (error) => child.stdout.destroy(error));
  const closed = new Promise((resolve) => child.once('close', resolve));
  return {
    input: child.stdin,
    output: child.stdout,
    errors: child.stderr,
    async kill() {
      child.kill('SIGKILL');
      for (const pipe of [child.stdin, child.stdout]) pipe.destroy();
      await closed;
    },
  };
}
