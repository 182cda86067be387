// Estimates, starts or follows the run that a `generate` command asks for, here or on a server.
import { checkOutputFolder } from '../adapters/exporters/output-folder.js';
import { readPicture } from '../adapters/readers/problems.js';
import type { Estimate, Run } from '../client/index.js';
import { InputError } from '../domain/input-error.js';
import { isOpen } from '../domain/runs/run.js';
import type { Given } from '../operations/sources.js';
import type { RunOptions } from '../schemas/new-run.js';
import type { JsonFlag, ServerFlag } from './flags.js';
import { generateItems } from './generate-items.js';
import { untilInterrupted } from './interrupt.js';
import { clientFeed, startHere } from './run-feed.js';
import { repeatNote, runsCommand, showEstimate } from './show-run.js';
import { print, printJson, tell } from './terminal.js';

export interface Manner extends JsonFlag, ServerFlag {
  out: string;
  detach?: boolean;
  dryRun?: boolean;
  idempotencyKey?: string;
}

function printEstimate(estimate: Estimate, json?: boolean): void {
  if (json) printJson(estimate);
  else print(showEstimate(estimate));
}

function printDetached({ id, status }: Pick<Run, 'id' | 'status'>, manner: Manner): void {
  if (manner.json) printJson({ run: id, status });
  else print(id);
  const state = isOpen(status) ? 'It runs while `itemwright serve` does. Follow it' : `${repeatNote(id)} Write them`;
  tell(`${state} with ${runsCommand('follow', id, manner)}.`);
}

async function generateHere(options: RunOptions, given: Given, manner: Manner): Promise<void> {
  const { out, json, detach, dryRun } = manner;
  const { planRun } = await import('../operations/plan-run.js');
  const { withMachine } = await import('./with-machine.js');
  await withMachine(async (machine) => {
    const plan = await planRun(machine, options, given, { findPicture: readPicture, checkModels: !dryRun, dryRun });
    if (dryRun) {
      const { estimateRun } = await import('../operations/estimate-run.js');
      return printEstimate(await estimateRun(machine, plan), json);
    }
    // The server comes up while the modules below load.
    machine.temporal().catch(() => {});
    if (!detach) return generateItems([() => startHere(machine, plan)], { out, json, small: plan.settings.small });
    const { startRun } = await import('../operations/start-run.js');
    printDetached((await startRun(machine, { ...plan, detach })).run, manner);
  });
}

async function generateThere(server: string, options: RunOptions, given: Given, manner: Manner): Promise<void> {
  const { out, json, detach, dryRun, idempotencyKey } = manner;
  const { remoteClient } = await import('./with-client.js');
  const { uploadGiven } = await import('./upload.js');
  const client = remoteClient(server);
  const request = await uploadGiven(client, options, given);
  if (dryRun) return printEstimate(await client.runs.estimate(request), json);
  const [{ model }, { workers }] = await Promise.all([client.status(), client.workers()]);
  const run = await client.runs.start(request, { idempotencyKey });
  if (detach) return printDetached(run, manner);
  if (isOpen(run.status) || !run.repeated) tell(`${run.repeated ? 'Resuming' : 'Started'} ${run.id} on ${server}`);
  if (workers === 0 && isOpen(run.status)) tell('The server has no worker, so the run waits for one.');
  const small = run.model === model.name ? model.small : run.model.startsWith('local:');
  await untilInterrupted(
    generateItems([async () => clientFeed(client, run)], { out, server, json, small }),
    `The run goes on. Follow it with ${runsCommand('follow', run.id, manner)}, or stop it with \`runs cancel\`.`,
  );
}

export async function generateRun(options: RunOptions, given: Given, manner: Manner): Promise<void> {
  const { server, detach, dryRun, idempotencyKey, out } = manner;
  if (idempotencyKey && !server)
    throw new InputError('--idempotency-key goes with --server. Here the same command finds its earlier run.');
  if (!detach && !dryRun) await checkOutputFolder(out);
  await (server ? generateThere(server, options, given, manner) : generateHere(options, given, manner));
}
