// Calibrates in a thread of its own, so that a service goes on answering.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { calibrate, type MarkedClass } from '../../domain/calibration/calibrate.js';
import type { Calibrated } from '../../domain/calibration/models.js';
import { packagePath } from '../package-root.js';

/** So few answers are done before a thread has started. */
const FEW_ANSWERS = 2000;

export async function calibrateApart(classes: MarkedClass[]): Promise<Map<string, Calibrated>> {
  const answers = classes.reduce((count, { items, rows }) => count + items.length * rows.length, 0);
  if (answers <= FEW_ANSWERS) return calibrate(classes);
  const thread = new Worker(packagePath('dist', 'adapters', 'calibrator', 'thread.js'), {
    execArgv: [],
    workerData: classes,
  });
  return (await once(thread, 'message'))[0];
}
