import type { Command } from 'commander';
import { type JsonFlag, subcommand, wholeNumber } from '../flags.js';
import { inWords, showReport } from '../show.js';
import { print, printJson, table } from '../terminal.js';

export function addRuns(program: Command): void {
  const runs = program.command('runs').description('list, inspect and cancel runs');
  subcommand(runs, 'list', 'the latest runs', { isDefault: true })
    .option('--limit <n>', 'how many', wholeNumber(1, 1000), 20)
    .action(list);
  subcommand(runs, 'show <run>', 'what each agent did, and the report').action(show);
  subcommand(runs, 'cancel <run>', 'stop a run, keeping the items that it has made').action(cancel);
}

async function list({ json, limit }: JsonFlag & { limit: number }): Promise<void> {
  const { withMachine } = await import('../with-machine.js');
  await withMachine(async (machine) => {
    const store = await machine.store();
    const runs = [];
    for (const { id, status, settings, createdAt } of await store.runs.latest(limit)) {
      const slots = await store.runs.slots(id);
      const delivered = slots.filter(({ itemId }) => itemId).length;
      runs.push({
        run: id,
        status,
        bank: settings.bank,
        model: settings.model,
        asked: slots.length,
        delivered,
        createdAt,
      });
    }
    if (json) return printJson({ runs });
    const rows = runs.map(({ run, status, bank, model, asked, delivered }) => [
      run,
      status,
      `${delivered}/${asked}`,
      bank,
      model,
    ]);
    print(table([['RUN', 'STATUS', 'ITEMS', 'BANK', 'MODEL'], ...rows]));
  });
}

async function show(runId: string, { json }: JsonFlag): Promise<void> {
  const { runReport } = await import('../../services/api/operations/run-report.js');
  const { withMachine } = await import('../with-machine.js');
  await withMachine(async (machine) => {
    const store = await machine.store();
    const report = await runReport(store, runId);
    const timeline = await store.trail.events(runId);
    if (json) return printJson({ ...report, timeline });
    const rows = timeline.map(({ scope, agent, attempt, durationMs, verdict, detail }) => [
      scope.slice(runId.length + 1) || 'run',
      inWords(agent),
      attempt,
      `${(durationMs / 1000).toFixed(1)} s`,
      detail ? `${verdict} (${detail})` : verdict,
    ]);
    print(
      `${table([['ITEM', 'AGENT', 'TRY', 'TIME', 'VERDICT'], ...rows])}\n\nThe run is ${report.status}.\n${showReport(report)}`,
    );
  });
}

async function cancel(runId: string, { json }: JsonFlag): Promise<void> {
  const { cancelRun } = await import('../../services/api/operations/end-run.js');
  const { runReport } = await import('../../services/api/operations/run-report.js');
  const { withMachine } = await import('../with-machine.js');
  await withMachine(async (machine) => {
    const store = await machine.store();
    if ((await runReport(store, runId)).status === 'running') await cancelRun(machine, runId);
    const report = await runReport(store, runId);
    if (json) printJson(report);
    else print(`${runId} is ${report.status}, with ${report.delivered} of ${report.asked} items.`);
  });
}
