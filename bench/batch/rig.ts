// A fresh home with its embedded Temporal server, a worker in a process of its own, and the scripted model.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings } from '../../adapters/settings.js';
import { untilRunEnds } from '../../operations/end-run.js';
import { type RunReport, runReport } from '../../operations/run-report.js';
import { resolveSettings } from '../../operations/run-settings.js';
import { startRun } from '../../operations/start-run.js';
import { Machine } from '../../services/machine.js';
import { passage, scriptedReplies } from '../../test/scripted-model/script.js';
import { type ScriptedModel, startScriptedModel } from '../../test/scripted-model/server.js';
import { cleanEnvironment, end, serve } from './service.js';

export const CALLS_AT_ONCE = 64;
const TEN = ['text-based', 'inferential']
  .flatMap((type) => Array<string>(4).fill(type))
  .concat('main-idea', 'main-idea');

export interface Rig {
  machine: Machine;
  model: ScriptedModel;
  /** Runs a batch of reading items, ten a source unless told otherwise. The time includes storing its sources. */
  batch(items: number, types?: string[]): Promise<{ report: RunReport; seconds: number }>;
  workerMegabytes(): number;
}

export async function withRig<T>(latencyMs: number, work: (rig: Rig) => Promise<T>): Promise<T> {
  const home = mkdtempSync(join(tmpdir(), 'itemwright-bench-'));
  const model = await startScriptedModel({ respond: scriptedReplies(), latencyMs });
  const env = {
    ...cleanEnvironment(),
    ...model.env,
    ITEMWRIGHT_HOME: home,
    ITEMWRIGHT_MODEL: 'openai:scripted',
    ITEMWRIGHT_MODEL_CONCURRENCY: `${CALLS_AT_ONCE}`,
  };
  const machine = new Machine(readSettings(env), console.error);
  await machine.client();
  const worker = await serve(['worker'], env, join(home, 'worker.log'));
  let batches = 0;
  try {
    return await work({
      machine,
      model,
      async batch(items, types = TEN) {
        batches++;
        const sources = Array.from({ length: Math.ceil(items / types.length) }, (_, index) => ({
          name: `chapter-${index + 1}.txt`,
          content: passage(Math.max(24, 2 * types.length), `${batches} ${index}`),
        }));
        const settings = await resolveSettings(machine, {
          pipeline: 'reading',
          bank: `bank-${batches}`,
          priority: 'batch',
        });
        const started = performance.now();
        const { run } = await startRun(machine, { settings, sources, types, detach: true });
        await untilRunEnds(machine, run.id);
        const seconds = (performance.now() - started) / 1000;
        const report = await runReport(await machine.store(), run.id);
        if (report.delivered < report.asked)
          throw new Error(`Items are missing: ${JSON.stringify(report.shortfalls.slice(0, 3))}`);
        return { report, seconds };
      },
      workerMegabytes: () =>
        Number(readFileSync(`/proc/${worker.pid}/status`, 'utf8').match(/VmRSS:\s+(\d+)/)?.[1]) / 1024,
    });
  } finally {
    await end(worker);
    await Promise.all([machine.stop(), model.close()]);
    rmSync(home, { recursive: true, force: true });
  }
}
