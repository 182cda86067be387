// What `generate`, `demo` and `runs` do with a run in the foreground: follow it, show and write its items, and report.
import { join } from 'node:path';
import { itemRecord } from '../adapters/exporters/item-record.js';
import { OutputFolder } from '../adapters/exporters/output-folder.js';
import type { RunReport } from '../client/index.js';
import { InputError } from '../domain/input-error.js';
import type { Item } from '../domain/items/item.js';
import { EXIT } from './exit-status.js';
import { followRun, MOST_ITEMS_SHOWN } from './follow-run.js';
import type { RunFeed } from './run-feed.js';
import { showItem } from './show.js';
import { pauseLines, runJson, shortfallLines, showReport, type Where } from './show-run.js';
import { print, printJson, tell } from './terminal.js';

const SMALL_MODEL_NOTE =
  'A small model wrote and checked these questions, so read them closely. For better ones, name a capable model: ' +
  'set ITEMWRIGHT_MODEL to anthropic:claude-sonnet-5-5 or openai:gpt-6-sol, with its API key.';

/** A run that made nothing because of its input or a breakdown is an error, not a shortfall. */
function throwIfFailed(reports: RunReport[]): void {
  const shortfalls = reports.flatMap((report) => report.shortfalls);
  if (reports.some(({ delivered, status }) => delivered > 0 || status === 'paused')) return;
  const broken = shortfalls.find(({ kind }) => kind === 'error');
  if (broken) throw new Error(broken.reason);
  if (shortfalls.length > 0 && shortfalls.every(({ kind }) => kind === 'input'))
    throw new InputError([...new Set(shortfalls.map(({ reason }) => reason))].slice(0, 5).join(' '));
}

/** The runs are started one after another. `small` says that a small model is at work. */
export async function generateItems(
  starts: (() => Promise<RunFeed>)[],
  { out, server, json, small }: Where & { json?: boolean; small?: boolean },
): Promise<void> {
  let feed: RunFeed;
  const folder = out ? new OutputFolder(out, { get: (id) => feed.figure(id) }) : undefined;
  const shown = new Set<string>();
  const reports: RunReport[] = [];
  let items: Item[] = [];
  for (const start of starts) {
    const earlier = items;
    feed = await start();
    const isLarge = feed.run.asked > MOST_ITEMS_SHOWN;
    const onItems = async (made: Item[]): Promise<void> => {
      items = [...earlier, ...made];
      // An earlier run's files are replaced only once there is something to replace them with.
      if (items.length > 0) await folder?.write(items);
      for (const item of isLarge ? [] : made.filter(({ id }) => !shown.has(id))) {
        shown.add(item.id);
        const path = itemRecord(item).figure?.path;
        (json ? tell : print)(`\n${showItem(item)}${out && path ? `  Figure: ${join(out, path)}\n` : ''}`);
      }
    };
    await followRun(feed, isLarge && !out && !json ? undefined : onItems);
    reports.push(await feed.report());
  }
  throwIfFailed(reports);

  const smallModel = small && reports.some(({ calls }) => calls > 0);
  const notes = [
    ...reports.flatMap((report) => [
      ...pauseLines(report, { out, server }),
      ...shortfallLines(report),
      ...report.warnings,
    ]),
    ...(smallModel ? [SMALL_MODEL_NOTE] : []),
  ];
  if (items.length > 0) await folder?.write(items, notes);
  if (json) {
    const [only, second] = reports.map(runJson);
    printJson({ ...(second ? { runs: reports.map(runJson) } : only), out, items: items.map(itemRecord) });
    for (const note of notes) tell(note);
  } else {
    for (const report of reports) tell(['', showReport(report), ...pauseLines(report, { out, server })].join('\n'));
    if (smallModel) tell(`\n${SMALL_MODEL_NOTE}`);
    if (out && items.length > 0)
      print(`Wrote ${join(out, 'items.jsonl')}. Open ${join(out, 'index.html')} to read the items.`);
  }
  if (reports.some(({ asked, delivered }) => delivered < asked)) process.exitCode = EXIT.short;
}
