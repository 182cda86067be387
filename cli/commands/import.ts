import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import type { Command } from 'commander';
import type { Input } from '../../adapters/readers/reader.js';
import type { FileToSend, ImportReport } from '../../client/index.js';
import { DEFAULT_BANK } from '../../domain/runs/run.js';
import { EXIT } from '../exit-status.js';
import { bankName, type JsonFlag, type ServerFlag, subcommand, withServerFlag } from '../flags.js';
import { print, printJson, tell } from '../terminal.js';

const MOST_NOTES_SHOWN = 50;
const MOST_FIGURE_BYTES = 20 * 1024 * 1024;

export function addImport(program: Command): void {
  withServerFlag(
    subcommand(program, 'import <file>', 'add questions from JSONL, CSV, Moodle XML, GIFT, Aiken or a Canvas package'),
  )
    .option('--bank <name>', 'the bank that keeps them', bankName, DEFAULT_BANK)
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

async function importHere(input: Input, bank: string): Promise<ImportReport> {
  const { importBank } = await import('../../services/api/operations/import-bank.js');
  const { withMachine } = await import('../with-machine.js');
  return withMachine(async (machine) =>
    importBank(await machine.store(), input, bank, (figure) => readBeside(input.name, figure)),
  );
}

/** The file is read here too, to learn which figures must go with it. */
async function importThere(server: string, input: Input, bank: string): Promise<ImportReport> {
  const { readBankFile } = await import('../../adapters/importers/index.js');
  const { remoteClient } = await import('../with-client.js');
  const figures = new Map<string, FileToSend>();
  readBankFile(input, (name) => {
    const content = readBeside(input.name, name);
    if (content?.length) figures.set(name, { name, content });
    return content;
  });
  return remoteClient(server).imports.create(bank, { name: input.name, content: input.bytes }, [...figures.values()]);
}

async function runImport(
  path: string,
  { bank, json, server }: JsonFlag & ServerFlag & { bank: string },
): Promise<void> {
  const { IMPORT_EXTENSIONS } = await import('../../adapters/importers/index.js');
  const { readOne } = await import('../read-one.js');
  const input = await readOne(path, IMPORT_EXTENSIONS);
  const report = await (server ? importThere(server, input, bank) : importHere(input, bank));
  const { items, skipped, added, updated, unchanged, kept } = report;
  if (skipped.length > 0) process.exitCode = EXIT.short;
  if (json) return printJson(report);

  const notes = [
    ...skipped.map(({ place, reason }) => `${place}: skipped, because ${reason}`),
    ...items.flatMap(({ place, reason }) => (reason ? `${place}: ${reason}` : [])),
    ...items.flatMap(({ id, warnings }) => warnings.map(({ rule, message }) => `${id}: ${rule}: ${message}`)),
  ];
  for (const note of notes.slice(0, MOST_NOTES_SHOWN)) tell(note);
  if (notes.length > MOST_NOTES_SHOWN) tell(`${notes.length - MOST_NOTES_SHOWN} more are in the --json report.`);
  const counts = Object.entries({
    updated,
    'already there': unchanged,
    'kept as in the bank': kept,
    skipped: skipped.length,
  });
  const others = counts.filter(([, count]) => count > 0).map(([what, count]) => `; ${count} ${what}`);
  print(`Added ${added} draft(s) to the bank "${bank}"${others.join('')}.`);
}
