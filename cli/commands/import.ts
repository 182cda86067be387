import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { type Command, Option } from 'commander';
import type { Input } from '../../adapters/readers/reader.js';
import type { ApiError, FileToSend, ImportReport } from '../../client/index.js';
import { KEY_STYLES } from '../../domain/checks/key-readings.js';
import { InputError } from '../../domain/input-error.js';
import { tagTexts } from '../../domain/items/tags.js';
import { DEFAULT_BANK } from '../../domain/runs/run.js';
import type { Refusal } from '../../operations/refusal.js';
import type { ImportChoices } from '../../schemas/imports.js';
import { tagFlag } from '../choice-flags.js';
import { EXIT } from '../exit-status.js';
import { bankName, type JsonFlag, type ServerFlag, subcommand, withServerFlag } from '../flags.js';
import { showImport } from '../show-import.js';
import { printJson } from '../terminal.js';

const MOST_FIGURE_BYTES = 20 * 1024 * 1024;
const FLAGS_OF_CHOICES = new Map([
  ['keys', `--keys ${KEY_STYLES.join('|')}`],
  ['skipBadRows', '--skip-bad-rows'],
]);

const idList = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(/[,\s]+/).filter(Boolean),
];

export function addImport(program: Command): void {
  withServerFlag(
    subcommand(
      program,
      'import <file>',
      'add questions from JSONL, CSV, Excel, Moodle XML, GIFT, Aiken or a Canvas package',
    ),
  )
    .option('--bank <name>', 'the bank that keeps them', bankName, DEFAULT_BANK)
    .option('--dry-run', 'show what would be added, changed and skipped, and store nothing')
    .option(
      '--replace <ids>',
      "let the file's rows replace these items, though approved, newer or only similar",
      idList,
    )
    .option('--replace-similar', 'let each row replace the item that it resembles, unless that is approved')
    .option('--add <ids>', "leave these items as they are, and add the file's changed rows beside them", idList)
    .addOption(new Option('--keys <style>', "how a table's keys name an option").choices(KEY_STYLES))
    .option('--skip-bad-rows', "list a table's bad rows, and import the others")
    .option('--tag <key=value>', 'a tag for every item; repeatable', (text, earlier: string[] = []) => [
      ...earlier,
      ...tagTexts(tagFlag(text)),
    ])
    .action(runImport);
}

/** A file may name figures in its own folder and below, and nowhere else, not even through a link. */
function readBeside(file: string, path: string): Buffer | undefined {
  try {
    const folder = realpathSync(dirname(file));
    const target = realpathSync(resolve(folder, path));
    const info = statSync(target);
    const isInside = target.startsWith(folder.endsWith(sep) ? folder : folder + sep);
    return isInside && info.isFile() && info.size <= MOST_FIGURE_BYTES ? readFileSync(target) : undefined;
  } catch {
    return undefined;
  }
}

async function importHere(input: Input, bank: string, choices: ImportChoices): Promise<ImportReport> {
  const { importBank } = await import('../../operations/import-bank.js');
  const { withMachine } = await import('../with-machine.js');
  return withMachine(async (machine) =>
    importBank(machine, input, bank, { ...choices, beside: (figure) => readBeside(input.name, figure) }),
  );
}

/** The file is read here too, to learn which figures must go with it. */
async function importThere(server: string, input: Input, bank: string, choices: ImportChoices): Promise<ImportReport> {
  const { readBank } = await import('../../operations/import-bank.js');
  const { remoteClient } = await import('../with-client.js');
  const figures = new Map<string, FileToSend>();
  const beside = (name: string): Buffer | undefined => {
    const content = readBeside(input.name, name);
    if (content?.length) figures.set(name, { name, content });
    return content;
  };
  await readBank(input, { ...choices, beside });
  return remoteClient(server).imports.create(
    bank,
    { name: input.name, content: input.bytes },
    [...figures.values()],
    choices,
  );
}

async function runImport(
  path: string,
  { bank, json, server, ...choices }: ImportChoices & JsonFlag & ServerFlag & { bank: string },
): Promise<void> {
  const { IMPORT_EXTENSIONS } = await import('../../adapters/importers/index.js');
  const { readOne } = await import('../read-one.js');
  const input = await readOne(path, IMPORT_EXTENSIONS);
  const importing = server ? importThere(server, input, bank, choices) : importHere(input, bank, choices);
  const report = await importing.catch((error: Error & Partial<Pick<Refusal, 'field'> & Pick<ApiError, 'problem'>>) => {
    const flag = FLAGS_OF_CHOICES.get(error.field ?? error.problem?.errors?.[0]?.field ?? '');
    throw flag ? new InputError(`${error.message.slice(0, -1)}: ${flag}`) : error;
  });
  if (report.skipped.length > 0) process.exitCode = EXIT.short;
  if (json) printJson(report);
  else showImport(report);
}
