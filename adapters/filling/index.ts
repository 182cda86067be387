// Fills item models on another thread, so that a large run's next items are worked out while its last are stored.
import { Worker } from 'node:worker_threads';
import type { Fingerprint, ModelItem } from '../../domain/maths/index.js';
import type { ItemRequest } from '../../domain/maths/item-models/item.js';
import type { ItemModel } from '../../domain/maths/item-models/item-model.js';
import { packagePath } from '../package-root.js';

export interface FillJob {
  model: ItemModel;
  seed: string;
  request: ItemRequest;
}

/** What the model gives for that seed, with no regard to any bank. */
export type FirstDraw = ModelItem & { problem: Fingerprint };

const MOST_KEPT = 400;
const IDLE_MS = 10_000;
/** Solving and placing labels make much short-lived garbage. */
const YOUNG_HEAP_MB = 96;

const draws = new Map<string, Promise<FirstDraw | undefined>>();
let send: ((job: FillJob) => Promise<FirstDraw | undefined>) | undefined;

function startThread(): NonNullable<typeof send> {
  const resourceLimits = { maxYoungGenerationSizeMb: YOUNG_HEAP_MB };
  const thread = new Worker(packagePath('dist', 'adapters', 'filling', 'thread.js'), { resourceLimits, execArgv: [] });
  const waiting: ((draw?: FirstDraw) => void)[] = [];
  const idle = setTimeout(() => (waiting.length > 0 ? idle.refresh() : void thread.terminate()), IDLE_MS).unref();
  thread.on('message', (draw) => {
    waiting.shift()?.(draw);
    idle.refresh();
  });
  thread.on('error', () => {});
  thread.on('exit', () => {
    send = undefined;
    draws.clear();
    for (const resolve of waiting.splice(0)) resolve();
  });
  thread.unref();
  return (job) => {
    thread.postMessage(job);
    return new Promise((resolve) => waiting.push(resolve));
  };
}

/** A job that was asked for lately is not done again. Undefined if it gave no item, or the thread has ended. */
export function fillAhead(job: FillJob): Promise<FirstDraw | undefined> {
  const name = JSON.stringify(job);
  send ??= startThread();
  const draw = draws.get(name) ?? send(job);
  draws.set(name, draw);
  const [oldest = ''] = draws.keys();
  if (draws.size > MOST_KEPT) draws.delete(oldest);
  return draw;
}
