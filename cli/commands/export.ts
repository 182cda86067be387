import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { type Command, Option } from 'commander';
import type { ExportOptions } from '../../client/index.js';
import { InputError } from '../../domain/input-error.js';
import { MOST_FORMS } from '../../domain/learners/forms.js';
import { DEFAULT_BANK } from '../../domain/runs/run.js';
import { type JsonFlag, type ServerFlag, shortText, subcommand, wholeNumber, withServerFlag } from '../flags.js';
import { print, printJson, tell } from '../terminal.js';

const MOST_LOSSES_SHOWN = 50;

type Flags = JsonFlag & ServerFlag & ExportOptions & { bank: string; out: string };

export function addExport(program: Command): void {
  withServerFlag(subcommand(program, 'export', "write a bank's approved items for an LMS, a spreadsheet or print"))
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

async function runExport({ json, out, server, bank, ...options }: Flags): Promise<void> {
  const { checkOutputFolder } = await import('../../adapters/exporters/output-folder.js');
  const { exportToFile } = await import('../export-file.js');
  const existing = await stat(out).catch(() => undefined);
  if (out === '-' || /[/\\]$/.test(out) || (existing && !existing.isFile()))
    throw new InputError(`${out} is not a file. Give --out a file's name.`);
  await checkOutputFolder(dirname(out));

  const report = await exportToFile(server, bank, options, out);
  if (json) return printJson({ ...report, out });
  const { items, draftsLeftOut, losses } = report;
  for (const { id, messages } of losses.slice(0, MOST_LOSSES_SHOWN)) tell(`${id}: ${messages.join(' ')}`);
  if (losses.length > MOST_LOSSES_SHOWN) tell(`${losses.length - MOST_LOSSES_SHOWN} more are in the --json report.`);
  if (draftsLeftOut > 0) tell(`${draftsLeftOut} draft(s) were left out. Approve them, or add --include-drafts.`);
  print(`Wrote ${items} item(s) to ${out}.`);
}
