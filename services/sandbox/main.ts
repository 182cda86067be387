// The sandbox service as a process. Its settings are environment variables; see docs/settings.md.
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Unavailable } from './job-queue.js';
import type { ParentMessage } from './parent-message.js';
import { Pool } from './pool.js';
import { runners } from './runners/index.js';
import { createServer } from './server.js';
import { readSettings } from './settings.js';

const DRAIN_TIMEOUT_MS = 20_000;
const CLEAN_UP_TIMEOUT_MS = 10_000;

function tell(message: ParentMessage): void {
  if (process.connected) process.send?.(message);
  else if (!process.send) console.error(JSON.stringify({ time: Date.now(), name: 'sandbox', ...message }));
}

/** Says what goes wrong with workers, once for each spell of trouble. */
function reportTrouble(pool: Pool): void {
  let lastNotice: string | undefined;
  pool.on('launched', (launch) => {
    const notice =
      launch instanceof Unavailable
        ? `The sandbox is not ready. ${launch.message}`
        : launch.reason &&
          `The sandbox will run no code, so figures will use the built-in drawing only. ${launch.reason}`;
    if (notice && notice !== lastNotice) tell({ notice });
    lastNotice = notice;
  });
}

async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  const runner = await runners[settings.runner ?? 'docker'].createRunner(settings, (notice) => tell({ notice }));
  const pool = new Pool(runner, settings);
  reportTrouble(pool);
  const server = createServer(pool, settings.token);

  const stopWorkers = () => Promise.race([pool.close(), sleep(CLEAN_UP_TIMEOUT_MS)]);
  async function stop(drainMs: number): Promise<never> {
    await Promise.race([server.close(), sleep(drainMs)]);
    await stopWorkers();
    process.exit(0);
  }
  for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, () => stop(DRAIN_TIMEOUT_MS));
  // The channel closes however the parent ends, and then nobody is waiting for an answer.
  process.once('disconnect', () => stop(0));
  if (process.send && !process.connected) await stop(0);

  try {
    await server.listen({ host: settings.host, port: settings.port });
  } catch (error) {
    await stopWorkers();
    throw error;
  }
  const host = settings.host.includes(':') ? `[${settings.host}]` : settings.host;
  tell({ url: `http://${host}:${(server.server.address() as AddressInfo).port}` });
}

await serve().catch((error: Error) => {
  tell({ failure: error.message });
  process.exit(1);
});
