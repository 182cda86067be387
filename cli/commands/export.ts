import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { mkdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type Command, Option } from 'commander';
import type { Store } from '../../adapters/store/store.js';
import { InputError } from '../../domain/input-error.js';
import { MOST_FORMS } from '../../domain/learners/forms.js';
import { DEFAULT_BANK } from '../../domain/runs/run.js';
import type { ExportReport, ExportRequest } from '../../services/api/operations/export-bank.js';
import { type JsonFlag, shortText, subcommand, wholeNumber } from '../flags.js';
import { print, printJson, tell } from '../terminal.js';

const MOST_LOSSES_SHOWN = 50;
const WRITE_BUFFER_BYTES = 4 * 1024 * 1024;

type Flags = JsonFlag & ExportRequest & { out: string };

export function addExport(program: Command): void {
  subcommand(program, 'export', "write a bank's approved items for an LMS, a spreadsheet or print")
    .option('--bank <name>', 'the bank', shortText(100), DEFAULT_BANK)
    .requiredOption('--format <format>', 'canvas, moodle, qti21, qti30, gift, csv, jsonl, docx or html', (name) =>
      name.toLowerCase(),
    )
    .requiredOption('--out <file>', 'where to write it', shortText(4096))
    .option('--include-drafts', 'also the items that nobody has reviewed')
    .option('--shared-passages', 'canvas: each passage once, not in every question')
    .option('--forms <n>', 'docx, html: this many forms, all but the first shuffled', wholeNumber(1, MOST_FORMS))
    .addOption(
      new Option('--copy <copy>', 'docx, html: which pages (default: both)').choices(['student', 'key', 'both']),
    )
    .addOption(new Option('--paper <size>', 'docx (default: letter)').choices(['letter', 'a4']))
    .action(runExport);
}

/** An earlier file is replaced only by a whole new one. */
async function exportToFile(store: Store, request: ExportRequest, out: string): Promise<ExportReport> {
  const { exportBank } = await import('../../services/api/operations/export-bank.js');
  const folder = dirname(out);
  await mkdir(folder, { recursive: true });
  const saveFigure = async (path: string, bytes: Buffer): Promise<void> => {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes);
  };
  const partial = `${out}.${process.pid}.partial`;
  const output = createWriteStream(partial, { highWaterMark: WRITE_BUFFER_BYTES });
  try {
    await once(output, 'open');
    const report = await exportBank(store, { ...request, saveFigure }, output);
    await rename(partial, out);
    return report;
  } finally {
    output.destroy();
    await rm(partial, { force: true });
  }
}

async function runExport({ json, out, ...request }: Flags): Promise<void> {
  const { checkOutputFolder } = await import('../../adapters/exporters/output-folder.js');
  const { withMachine } = await import('../with-machine.js');
  const existing = await stat(out).catch(() => undefined);
  if (out === '-' || /[/\\]$/.test(out) || (existing && !existing.isFile()))
    throw new InputError(`${out} is not a file. Give --out a file's name.`);
  await checkOutputFolder(dirname(out));

  const report = await withMachine(async (machine) => exportToFile(await machine.store(), request, out));
  if (json) return printJson({ ...report, out });
  const { items, draftsLeftOut, losses } = report;
  for (const { id, messages } of losses.slice(0, MOST_LOSSES_SHOWN)) tell(`${id}: ${messages.join(' ')}`);
  if (losses.length > MOST_LOSSES_SHOWN) tell(`${losses.length - MOST_LOSSES_SHOWN} more are in the --json report.`);
  if (draftsLeftOut > 0) tell(`${draftsLeftOut} draft(s) were left out. Approve them, or add --include-drafts.`);
  print(`Wrote ${items} item(s) to ${out}.`);
}
