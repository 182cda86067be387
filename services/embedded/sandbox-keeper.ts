// Starts the sandbox service again when it crashes, at the same address, so that callers need only retry.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '../sandbox/settings.js';
import { spawnSandbox } from './sandbox-process.js';

export interface KeptSandbox {
  url: string;
  /** Of the process that serves now. */
  readonly pid: number | undefined;
  /** Lets the jobs that it has accepted finish first. */
  stop(): Promise<void>;
}

const FIRST_PAUSE_MS = 250;
/** A service that has lived this long is not in a loop of crashes. */
const LONGEST_PAUSE_MS = 30_000;

/** Rejects if the first start fails. Later ones are tried until `stop`. */
export async function keepSandbox(settings: Settings, notify: (message: string) => void): Promise<KeptSandbox> {
  let service = await spawnSandbox(settings, notify);
  const { url } = service;
  const again = { ...settings, port: settings.port || Number(new URL(url).port) };
  const stopping = new AbortController();
  const { signal } = stopping;

  async function keep(): Promise<void> {
    let pauseMs = FIRST_PAUSE_MS;
    let ended = service.ended;
    while (!signal.aborted) {
      const startedMs = Date.now();
      const cause = await ended;
      if (signal.aborted) return;
      if (Date.now() - startedMs > LONGEST_PAUSE_MS) pauseMs = FIRST_PAUSE_MS;
      notify(`The sandbox has stopped: ${cause}. Starting it again.`);
      try {
        await sleep(pauseMs, undefined, { signal });
        service = await spawnSandbox(again, notify);
        ended = service.ended;
      } catch (error) {
        ended = Promise.resolve((error as Error).message);
      }
      pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS);
    }
  }

  const keeping = keep();
  return {
    url,
    get pid() {
      return service.pid;
    },
    async stop() {
      stopping.abort();
      await Promise.all([service.stop(), keeping]);
      // One may have been starting.
      await service.stop();
    },
  };
}
