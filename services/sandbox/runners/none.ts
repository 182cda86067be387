import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { imagePath } from '../image-path.js';
import type { Settings } from '../settings.js';
import { type Runner, spawnWorker, workerEnvironment, workerSettings } from './runner.js';

/** A plain process of the host. It is only ever given the built-in drawing. */
export function createRunner(settings: Settings): Runner {
  return {
    confines: false,
    async launch() {
      const scratch = await mkdtemp(join(tmpdir(), 'itemwright-sandbox-'));
      const args = ['-B', imagePath('worker', 'main.py'), workerSettings(false)];
      const worker = spawnWorker(settings.python ?? 'python3', args, workerEnvironment(scratch));
      return { ...worker, kill: () => worker.kill().then(() => rm(scratch, { recursive: true, force: true })) };
    },
  };
}
