import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { type Command, Option } from 'commander';
import type { ExportOptions, ExportReport } from '../../client/index.js';
import { groupBy } from '../../domain/group-by.js';
import { InputError } from '../../domain/input-error.js';
import { PASSAGE_CHOICES } from '../../domain/items/excerpt.js';
import { MOST_FORMS } from '../../domain/learners/forms.js';
import { DEFAULT_BANK } from '../../domain/runs/run.js';
import { EXIT } from '../exit-status.js';
import { asQuery, type FilterFlags, withFilterFlags } from '../filter-flags.js';
import { type JsonFlag, type ServerFlag, shortText, subcommand, wholeNumber, withServerFlag } from '../flags.js';
import { print, printJson, tell } from '../terminal.js';

const MOST_LOSSES_SHOWN = 50;
const MOST_NAMED = 20;

type Flags = JsonFlag & ServerFlag & FilterFlags & Omit<ExportOptions, 'tag'> & { bank?: string; out: string };

export function addExport(program: Command): void {
  const command = subcommand(
    program,
    'export [id...]',
    "write a bank's approved items, or some of them, for an LMS, a spreadsheet or print",
  );
  withFilterFlags(withServerFlag(command))
    .option(
      '--bank <name>',
      `the bank (default: that of the test, the ids or the run, else "${DEFAULT_BANK}")`,
      shortText(100),
    )
    .requiredOption('--format <format>', 'canvas, moodle, qti21, qti30, gift, csv, jsonl, docx or html', (name) =>
      name.toLowerCase(),
    )
    .requiredOption('--out <file>', 'where to write it', shortText(4096))
    .option('--test <name>', 'an assembled test, in place of the bank', shortText(100))
    .option('--form <letter>', 'only this form of the test', (letter) => shortText(1)(letter).toUpperCase())
    .option('--include-drafts', 'also the items that nobody has reviewed')
    .option('--skip-suspect-keys', 'leave out the items whose key is in doubt')
    .option(
      '--changed-since <when>',
      "only what is new or changed since a date, an earlier export's id, or `last`",
      shortText(40),
    )
    .addOption(
      new Option(
        '--passage <part>',
        'what a reading item comes with (default: excerpt; section for csv and jsonl)',
      ).choices(PASSAGE_CHOICES),
    )
    .option('--shared-passages', 'canvas, qti21: each passage once, not in every question')
    .option('--forms <n>', 'docx, html: this many forms, all but the first shuffled', wholeNumber(1, MOST_FORMS))
    .addOption(
      new Option('--copy <copy>', 'docx, html: which pages (default: both)').choices(['student', 'key', 'both']),
    )
    .addOption(new Option('--paper <size>', 'docx (default: letter)').choices(['letter', 'a4']))
    .action(runExport);
}

async function bankOf(server: string | undefined, { ids: [id] = [], run, test }: ExportOptions): Promise<string> {
  if (!id && !run && !test) return DEFAULT_BANK;
  const { withClient } = await import('../with-client.js');
  return withClient({ server }, async ({ tests, items, runs }) => {
    return (await (test ? tests.get(test) : id ? items.get(id) : runs.get(`${run}`))).bank;
  });
}

async function runExport(ids: string[], { json, out, server, bank, ...flags }: Flags): Promise<void> {
  const options = { ...asQuery(flags), ...(ids.length > 0 && { ids }) };
  const { checkOutputFolder } = await import('../../adapters/exporters/output-folder.js');
  const { exportToFile } = await import('../export-file.js');
  const existing = await stat(out).catch(() => undefined);
  if (out === '-' || /[/\\]$/.test(out) || (existing && !existing.isFile()))
    throw new InputError(`${out} is not a file. Give --out a file's name.`);
  await checkOutputFolder(dirname(out));

  const report = await exportToFile(server, bank ?? (await bankOf(server, options)), options, out);
  if (report.items === 0) process.exitCode = EXIT.short;
  for (const line of report.warnings ?? doubts(report)) tell(line);
  if (json) return printJson({ ...report, out: report.items > 0 ? out : null });
  for (const line of remarks(report, flags.test)) tell(line);
  const { items, id, changes } = report;
  print(
    items > 0
      ? `Wrote ${items} item(s) to ${out}${flags.test ? '' : `, as ${id}`}.`
      : `No item is new or changed since ${changes?.since}, so no file was written.`,
  );
}

function named(ids: string[]): string {
  const more = ids.length - MOST_NAMED;
  return ids.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more in the --json report` : '');
}

/** A script that reads the JSON may not look for these, so they are always said. */
function doubts({ suspectKeys }: ExportReport): string[] {
  return [...groupBy(suspectKeys, ({ message }) => message)].map(([message, doubted]) => {
    const outcome = doubted[0]?.leftOut ? 'Left out.' : 'It is in the file: check it, or add --skip-suspect-keys.';
    return `Suspect key: ${named(doubted.map(({ id }) => id))}. ${message} ${outcome}`;
  });
}

function remarks(
  { losses, draftsLeftOut, staleLeftOut, unfitLeftOut, changes, advice }: ExportReport,
  test?: string,
): string[] {
  const byMessage = groupBy(
    losses.flatMap(({ id, messages }) => messages.map((message) => ({ id, message }))),
    ({ message }) => message,
  );
  const lists: [string, string[] | undefined][] = [
    ['Left out, since an edit left parts of them behind', staleLeftOut],
    ['Left out, since they are rejected or retired', unfitLeftOut],
    ['These replace older versions', changes?.replaced],
    ['Withdrawn since', changes?.withdrawn],
  ];
  return [
    ...[...byMessage]
      .slice(0, MOST_LOSSES_SHOWN)
      .map(([message, lost]) => `${named(lost.map(({ id }) => id))}: ${message}`),
    ...(byMessage.size > MOST_LOSSES_SHOWN ? ['More losses are in the --json report.'] : []),
    ...(draftsLeftOut > 0 ? [`${draftsLeftOut} draft(s) were left out. Approve them, or add --include-drafts.`] : []),
    ...lists.flatMap(([title, ids]) => (ids?.length ? `${title}: ${named(ids)}.` : [])),
    ...(advice ? [changes || test ? advice : `${advice} Use --changed-since last.`] : []),
  ];
}
