// The thread of `fillAhead`. It answers each job, in order.
import { parentPort } from 'node:worker_threads';
import { fillModel, itemOf } from '../../domain/maths/index.js';
import type { ItemModel } from '../../domain/maths/item-models/item-model.js';
import { remembering } from '../../domain/remembering.js';
import type { FillJob, FirstDraw } from './index.js';

/** A model is compiled once for each object. */
const modelOf = remembering((stored: string): ItemModel => JSON.parse(stored));

function firstDraw({ model, seed, request }: FillJob): FirstDraw | undefined {
  try {
    const filled = fillModel(modelOf(JSON.stringify(model)), seed);
    return filled && { ...itemOf(filled, request), problem: filled.problem };
  } catch {
    // The caller then draws for itself, and meets the error there.
    return undefined;
  }
}

parentPort?.on('message', (job: FillJob) => parentPort?.postMessage(firstDraw(job)));
