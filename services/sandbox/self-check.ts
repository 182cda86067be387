import { randomUUID } from 'node:crypto';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Isolation, RenderResult } from '../../domain/sandbox-protocol.js';
import { imagePath } from './image-path.js';
import { LIMITS } from './limits.js';
import type { WarmWorker } from './warm-worker.js';

const PATIENT_MS = 30_000;
const IGNORES_ITS_DEADLINE = 'import signal, time\nsignal.signal(signal.SIGALRM, signal.SIG_IGN)\ntime.sleep(5)';
const PRINTS_FOR_EVER = "while True: print('x' * 65536)";

/** Kernels and daemons drop limits that they do not support, often silently. So every new worker is put to the test. */
export async function checkIsolation(worker: WarmWorker): Promise<Isolation> {
  const run = async (code: string, timeoutMs: number) => (await worker.run({ code, timeoutMs })).result;
  const failed = (fault: string) => ({ isolated: false, reason: `Its self-check found that a job ${fault}.` });

  const attempts = await withPlantedFile(async (plantedFile) => {
    const given = JSON.stringify({ plantedFile, ...LIMITS });
    return run(`GIVEN = ${given}\n${await readFile(imagePath('self_check.py'), 'utf8')}`, PATIENT_MS);
  });
  if (!attempts.ok) {
    const { message } = attempts.error;
    return failed(message.match(/^SystemExit: (.*)/m)?.[1] ?? `cannot be confined (${message.split('\n').at(-1)})`);
  }
  if (kindOf(await run(IGNORES_ITS_DEADLINE, 20)) !== 'timeout') return failed('has no time limit');
  if (kindOf(await run(PRINTS_FOR_EVER, PATIENT_MS)) !== 'output-limit') return failed('has no output limit');
  return { isolated: true };
}

function kindOf(result: RenderResult): string {
  return result.ok ? 'ok' : result.error.kind;
}

async function withPlantedFile<T>(use: (path: string) => Promise<T>): Promise<T> {
  const path = join(tmpdir(), `itemwright-self-check-${randomUUID()}`);
  await writeFile(path, '');
  try {
    return await use(path);
  } finally {
    await rm(path, { force: true });
  }
}
