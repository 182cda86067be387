import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { readRetention } from '../adapters/retention.js';
import type { Store } from '../adapters/store/store.js';

const PRUNE_EVERY_MS = 6 * 3600_000;

/** Prunes now, and again for as long as a worker runs. Gives the function that stops it. */
export function keepPruning(
  { store, logger }: { store: Store; logger: Logger },
  env: NodeJS.ProcessEnv,
): () => Promise<void> {
  const retention = readRetention(env);
  const stopping = new AbortController();
  const { signal } = stopping;
  const loop = async (): Promise<void> => {
    do {
      await store.banks.keeping.prune(retention, { signal }).then(
        (pruned) => pruned.runs > 0 && logger.info(pruned, 'pruned old prompts and drafts'),
        (error: Error) => logger.warn({ error: error.message }, 'could not prune old prompts and drafts'),
      );
    } while (await sleep(PRUNE_EVERY_MS, true, { signal, ref: false }).catch(() => false));
  };
  const ended = loop();
  return () => {
    stopping.abort();
    return ended;
  };
}
