// What `generate` and `demo` do once their requests are made: run them, show the items, and report.
import { join } from 'node:path';
import { itemRecord } from '../adapters/exporters/item-record.js';
import { OutputFolder } from '../adapters/exporters/output-folder.js';
import { InputError } from '../domain/input-error.js';
import type { Item } from '../domain/items/item.js';
import { type RunReport, runReport } from '../services/api/operations/run-report.js';
import type { RunRequest } from '../services/api/operations/start-run.js';
import type { Machine } from '../services/embedded/machine.js';
import { EXIT } from './exit-status.js';
import { followRun } from './follow-run.js';
import { shortfallLines, showItem, showReport } from './show.js';
import { print, printJson, tell } from './terminal.js';

const SMALL_MODEL_NOTE =
  'A small model wrote and checked these questions, so read them closely. For better ones, name a capable model: ' +
  'set ITEMWRIGHT_MODEL to anthropic:claude-sonnet-5-5 or openai:gpt-6-sol, with its API key.';

/** A run that made nothing because of its input or a breakdown is an error, not a shortfall. */
function throwIfFailed(reports: RunReport[]): void {
  const shortfalls = reports.flatMap((report) => report.shortfalls);
  if (reports.some(({ delivered }) => delivered > 0)) return;
  const broken = shortfalls.find(({ kind }) => kind === 'error');
  if (broken) throw new Error(broken.reason);
  if (shortfalls.every(({ kind }) => kind === 'input'))
    throw new InputError([...new Set(shortfalls.map(({ reason }) => reason))].slice(0, 5).join(' '));
}

export async function generateItems(
  machine: Machine,
  requests: RunRequest[],
  { out, json }: { out: string; json?: boolean },
): Promise<void> {
  const store = await machine.store();
  const folder = new OutputFolder(out, store.files);
  const shown = new Set<string>();
  const reports: RunReport[] = [];
  let items: Item[] = [];
  for (const request of requests) {
    const earlier = items;
    const runId = await followRun(machine, request, async (made) => {
      items = [...earlier, ...made];
      // An earlier run's files are replaced only once there is something to replace them with.
      if (items.length > 0) await folder.write(items);
      for (const item of made.filter(({ id }) => !shown.has(id))) {
        shown.add(item.id);
        (json ? tell : print)(
          `\n${showItem(item)}${item.figure ? `  Figure: ${join(out, itemRecord(item).figure?.path ?? '')}\n` : ''}`,
        );
      }
    });
    reports.push(await runReport(store, runId));
  }
  throwIfFailed(reports);

  const smallModel = reports.some(({ calls }, index) => calls > 0 && requests[index]?.settings.small);
  const notes = [
    ...reports.flatMap((report) => [...shortfallLines(report), ...report.warnings]),
    ...(smallModel ? [SMALL_MODEL_NOTE] : []),
  ];
  if (items.length > 0) await folder.write(items, notes);
  if (json) {
    const [only, second] = reports;
    printJson({ ...(second ? { runs: reports } : only), out, items: items.map(itemRecord) });
    for (const note of notes) tell(note);
  } else {
    for (const report of reports) tell(`\n${showReport(report)}`);
    if (smallModel) tell(`\n${SMALL_MODEL_NOTE}`);
    if (items.length > 0)
      print(`Wrote ${join(out, 'items.jsonl')}. Open ${join(out, 'index.html')} to read the items.`);
  }
  if (reports.some(({ asked, delivered }) => delivered < asked)) process.exitCode = EXIT.short;
}
