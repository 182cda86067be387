// PostgreSQL, Temporal, a sandbox, the API and two workers, each a process that can be killed and started again.
import { type ChildProcess, spawn } from 'node:child_process';
import { openSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readSettings } from '../../adapters/settings.js';
import { temporalBinary } from '../../services/embedded/temporal/binary.js';
import { TUNING } from '../../services/embedded/temporal/tuning.js';
import { Machine } from '../../services/machine.js';
import { freePort } from '../../test/support/free-port.js';
import { startPostgres } from '../../test/support/postgres.js';
import { cleanEnvironment, end, serve } from '../batch/service.js';

export const WORKERS = ['worker 1', 'worker 2'] as const;
export const PARTS = ['worker 1', 'sandbox', 'API', 'Temporal', 'worker 2', 'PostgreSQL'] as const;
export type Part = (typeof PARTS)[number];
/** A call that hangs is given up after this. */
export const MODEL_TIMEOUT_MS = 15_000;

export interface Cluster {
  apiUrl: string;
  machine: Machine;
  /** With SIGKILL, or PostgreSQL's nearest to it. It is started again after `downMs`. */
  kill(part: Part, downMs: number): Promise<void>;
  close(): Promise<void>;
}

/** Each worker has its own address for the model, so that the model's log tells them apart. */
export async function startCluster(folder: string, modelSettings: NodeJS.ProcessEnv[]): Promise<Cluster> {
  const postgres = await startPostgres();
  const [temporalPort, sandboxPort, apiPort] = [await freePort(), await freePort(), await freePort()];
  const env = {
    ...cleanEnvironment(),
    ...modelSettings[0],
    ITEMWRIGHT_HOME: folder,
    ITEMWRIGHT_DATABASE_URL: await postgres.createDatabase(),
    TEMPORAL_ADDRESS: `127.0.0.1:${temporalPort}`,
    ITEMWRIGHT_SANDBOX_URL: `http://127.0.0.1:${sandboxPort}`,
    ITEMWRIGHT_MODEL: 'openai:scripted',
    ITEMWRIGHT_MODEL_CONCURRENCY: '32',
    ITEMWRIGHT_MODEL_TIMEOUT_SECONDS: `${MODEL_TIMEOUT_MS / 1000}`,
    ITEMWRIGHT_PRICES: JSON.stringify({ 'openai:scripted': { input: 1, output: 1 } }),
  };
  const machine = new Machine(readSettings(env), console.error);
  const binary = await temporalBinary(machine.tools);
  const log = (part: Part): string => join(folder, `${part}.log`);
  const running = new Map<Part, ChildProcess>();
  const abandon = (): void => void running.get('Temporal')?.kill('SIGKILL');
  process.once('exit', abandon);

  async function launch(part: Exclude<Part, 'PostgreSQL'>): Promise<ChildProcess> {
    if (part === 'API') return serve(['api', '--port', `${apiPort}`], env, log(part));
    if (part === 'sandbox') return serve(['sandbox', '--port', `${sandboxPort}`], env, log(part));
    if (part !== 'Temporal') return serve(['worker'], { ...env, ...modelSettings[WORKERS.indexOf(part)] }, log(part));
    const flags = ['--headless', '--ip', '127.0.0.1', '--port', `${temporalPort}`, '--log-level', 'error', ...TUNING];
    const file = join(folder, 'temporal.db');
    return spawn(binary, ['server', 'start-dev', '--db-filename', file, ...flags], {
      stdio: ['ignore', 'ignore', openSync(log(part), 'a')],
    });
  }

  /** As a supervisor would, it tries again: a worker refuses to start while Temporal is still coming up. */
  async function start(part: Part, tries = 10): Promise<void> {
    if (part === 'PostgreSQL') return postgres.start();
    try {
      running.set(part, await launch(part));
    } catch (error) {
      if (tries === 1) throw error;
      await sleep(1000).then(() => start(part, tries - 1));
    }
  }

  await start('Temporal');
  await Promise.all([...WORKERS, 'sandbox' as const, 'API' as const].map((part) => start(part)));
  return {
    apiUrl: `http://127.0.0.1:${apiPort}`,
    machine,
    async kill(part, downMs) {
      await (part === 'PostgreSQL' ? postgres.stop('crash') : end(running.get(part), 'SIGKILL'));
      await sleep(downMs);
      await start(part);
    },
    async close() {
      await Promise.all([
        machine.stop(),
        ...PARTS.filter((part) => part !== 'Temporal').map((part) => end(running.get(part))),
      ]);
      await Promise.all([end(running.get('Temporal'), 'SIGKILL'), postgres.close()]);
    },
  };
}
