// What `generate`, `demo` and `runs` do with a run in the foreground: follow it, show and write its items, and report.
import { join } from 'node:path';
import { itemRecord } from '../adapters/exporters/item-record.js';
import { OutputFolder, whyUnwritten } from '../adapters/exporters/output-folder.js';
import type { RunReport } from '../client/index.js';
import { InputError } from '../domain/input-error.js';
import type { Item } from '../domain/items/item.js';
import { isOpen } from '../domain/runs/run.js';
import { EXIT } from './exit-status.js';
import { followRun, MOST_ITEMS_SHOWN } from './follow-run.js';
import type { RunFeed } from './run-feed.js';
import { showItem } from './show.js';
import { adviceLines, repeatNote, runJson, runsCommand, shortfallLines, showReport, type Where } from './show-run.js';
import { print, printJson, tell } from './terminal.js';

const SMALL_MODEL_NOTE =
  'A small model wrote and checked these questions, so read them closely. For better ones, name a capable model: ' +
  'set ITEMWRIGHT_MODEL to anthropic:claude-sonnet-5-5 or openai:gpt-6-sol, with its API key.';

/** A run that made nothing because of its input or a breakdown is an error, not a shortfall. */
function throwIfFailed(reports: RunReport[], where: Where): void {
  const shortfalls = reports.flatMap((report) => report.shortfalls);
  if (reports.some(({ delivered, status }) => delivered > 0 || status === 'paused')) return;
  for (const report of reports) {
    const broken = report.shortfalls.find(({ kind }) => kind === 'error');
    if (broken) throw new Error([broken.reason.replace(/\.?$/, '.'), ...adviceLines(report, where)].join(' '));
  }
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
  const repeated = new Set<string>();
  let items: Item[] = [];
  let unwritten: string | undefined;
  // A folder that cannot be written must not stop a run whose items the bank keeps.
  const write = async (notes?: string[]): Promise<void> => {
    unwritten = undefined;
    // An earlier run's files are replaced only once there is something to replace them with.
    if (items.length === 0) return;
    await folder?.write(items, notes).catch((error) => {
      unwritten = whyUnwritten(error);
      if (!unwritten) throw error;
    });
  };
  for (const start of starts) {
    const earlier = items;
    feed = await start();
    if (feed.run.repeated && !isOpen(feed.run.status)) repeated.add(feed.run.id);
    const isLarge = feed.run.asked > MOST_ITEMS_SHOWN;
    const onItems = async (made: Item[]): Promise<void> => {
      items = [...earlier, ...made];
      await write();
      for (const item of isLarge ? [] : made.filter(({ id }) => !shown.has(id))) {
        shown.add(item.id);
        const path = itemRecord(item).figure?.path;
        (json ? tell : print)(`\n${showItem(item)}${out && path ? `  Figure: ${join(out, path)}\n` : ''}`);
      }
    };
    await followRun(feed, isLarge && !out && !json ? undefined : onItems);
    const report = await feed.report();
    // The earlier run added these; this command has not.
    const { delivered, accepted } = report;
    const again = { added: 0, unchanged: delivered, unchangedRejected: delivered - accepted };
    reports.push(repeated.has(report.id) ? { ...report, ...again } : report);
  }
  throwIfFailed(reports, { out, server });

  const advice = (report: RunReport): string[] => [
    ...(repeated.has(report.id) ? [repeatNote(report.id)] : []),
    ...adviceLines(report, { out, server }),
  ];
  const smallModel = small && reports.some(({ calls }) => calls > 0);
  const notes = [
    ...reports.flatMap((report) => [...shortfallLines(report), ...advice(report), ...report.warnings]),
    ...(smallModel ? [SMALL_MODEL_NOTE] : []),
  ];
  await write(notes);
  if (unwritten) {
    const again = reports.map(({ id }) => runsCommand('follow', id, { out, server })).join(' and ');
    const kept = `The ${items.length} item(s) are safe in the bank, and ${again} writes them without paying again.`;
    throw new Error(`Cannot write to ${out}: ${unwritten}. ${kept}`);
  }
  if (json) {
    const runs = reports.map((report) => ({ ...runJson(report), repeated: repeated.has(report.id) || undefined }));
    printJson({ ...(runs.length > 1 ? { runs } : runs[0]), out, items: items.map(itemRecord) });
    for (const note of notes) tell(note);
  } else {
    for (const report of reports) tell(['', showReport(report), ...advice(report)].join('\n'));
    if (smallModel) tell(`\n${SMALL_MODEL_NOTE}`);
    if (out && items.length > 0)
      print(`Wrote ${join(out, 'items.jsonl')}. Open ${join(out, 'index.html')} to read the items.`);
  }
  if (reports.some(({ asked, delivered }) => delivered < asked)) process.exitCode = EXIT.short;
}
