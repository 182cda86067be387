import { basename } from 'node:path';
import { readResponseTables } from '../adapters/importers/responses/index.js';
import type { Input } from '../adapters/readers/reader.js';
import type { Entry } from '../adapters/store/banks.js';
import type { NewFile } from '../adapters/store/learners.js';
import { versionName } from '../adapters/store/response-files.js';
import type { Store } from '../adapters/store/store.js';
import { scaleNotes } from '../domain/calibration/report.js';
import { InputError } from '../domain/input-error.js';
import type { Item } from '../domain/items/item.js';
import { keyText } from '../domain/items/item.js';
import { BankQuestions } from '../domain/learners/bank-questions.js';
import { wasShownAll } from '../domain/learners/class-answers.js';
import { NeedsChoice } from '../domain/learners/needs-choice.js';
import { pooledReliability } from '../domain/learners/pool.js';
import type { ResponseOptions, ResponseReport } from '../schemas/responses.js';
import { recalibrate, type SatTest, satTest } from './calibration.js';
import { bankEntries, exportedEntries } from './export-selection.js';
import { markTable, printedExports } from './read-responses.js';
import { Refusal } from './refusal.js';

async function bankQuestions(store: Store, bank: string): Promise<BankQuestions> {
  const entries = await bankEntries(store, bank);
  const read = async (wanted: Entry[]): Promise<Item[]> => {
    const items: Item[] = [];
    for await (const item of store.banks.read(bank, wanted)) items.push(item);
    return items;
  };
  const earlier = entries.flatMap((entry) =>
    Array.from({ length: entry.version - 1 }, (_, at) => ({ ...entry, version: at + 1 })),
  );
  const aliases = (await store.imports.rows(bank)).map(({ id, sourceId }): [string, string] => [sourceId ?? id, id]);
  const past = await Promise.all(
    (await printedExports(store, bank)).map(async ({ id, createdAt }) => ({
      printedAt: createdAt,
      versions: [...(await store.exports.versionsIn(bank, id))],
    })),
  );
  const today = [false, true].map((withDrafts) => ({
    withDrafts,
    versions: exportedEntries(entries, withDrafts).map(({ id, version }): [string, number] => [id, version]),
  }));
  return new BankQuestions(bank, await read(entries), await read(earlier), aliases, [...past, ...today]);
}

function correctedKeys({ printed, marked }: SatTest): string | false {
  const ids = marked.flatMap((item) => (keyText(item) === keyText(printed.get(item.id) ?? item) ? [] : item.id));
  return ids.length > 0 && `The key of ${ids.join(', ')} was corrected after the test was made. The new key was used.`;
}

/** Says where the fault is, and which option would mend it. */
function placed(error: unknown, place: string, isOneOfSeveral: boolean): unknown {
  if (!(error instanceof InputError)) return error;
  const message = `${place}${error.message.startsWith('line ') ? ',' : ':'} ${error.message}`;
  if (error instanceof NeedsChoice) return new Refusal(422, message, error.field);
  return isOneOfSeveral
    ? new Refusal(422, `${message} To read one sheet alone, name it with --sheet.`, 'sheet')
    : new InputError(message);
}

/** Analyses a test's responses, and pools them with those of the classes that answered the same items before. */
export async function importResponses(
  store: Store,
  input: Input,
  bank: string,
  options: ResponseOptions = {},
): Promise<ResponseReport> {
  if (options.numbered && options.byId)
    throw new Refusal(422, 'Questions go by number or by id, not by both. Leave out `byId`.', 'byId');
  if (options.form && !options.test)
    throw new Refusal(
      422,
      'A form is named only for a stored test. Name the test too, or add a column "form".',
      'form',
    );
  const sat = options.test ? await satTest(store, bank, options.test) : undefined;
  const questions = sat
    ? new BankQuestions(bank, sat.marked, [...sat.printed.values()], [], [])
    : await bankQuestions(store, bank);
  const tables = await readResponseTables(input, questions, options.sheet).catch((error) => {
    throw error instanceof NeedsChoice ? new Refusal(422, error.message, error.field) : error;
  });
  const [files, notes, passedOver] = [[] as NewFile[], [] as string[], [] as string[]];
  let [layout, isEmpty] = ['', false];
  for (const { sheet, read } of tables) {
    const name = basename(input.name) + (sheet ? ` (${sheet})` : '');
    try {
      const table = read();
      const marked = table && (await markTable(store, name, table, questions, options, sat?.test));
      isEmpty ||= marked?.file.rows.length === 0;
      if (!marked?.file.rows.length) passedOver.push(`"${sheet}"`);
      else {
        layout ||= table?.layout ?? '';
        files.push(marked.file);
        notes.push(...marked.notes.map((note) => (tables.length > 1 ? `${sheet}: ${note}` : note)));
      }
    } catch (error) {
      throw placed(error, input.name + (sheet ? `, sheet "${sheet}"` : ''), tables.length > 1);
    }
  }
  if (files.length === 0) {
    throw new InputError(
      isEmpty
        ? `${input.name}: the file has no responses.`
        : `${input.name}: no column is named after an item of the ${sat ? `test "${sat.test.name}"` : `bank "${bank}"`}. Head each with an item's id, its question's text or its number on the printed test, or give the columns learner, item and response.`,
    );
  }

  const added = await store.learners.add(bank, files, options.anotherClass);
  await recalibrate(store, added.touched);
  const stored = new Map((await store.learners.figures(added.touched)).map((own) => [versionName(own), own]));
  const names = new Set(files.flatMap((file) => file.items.map(versionName)));
  const items = [...names].flatMap((name) => stored.get(name) ?? []);
  const rows = files.flatMap((file) => file.rows);
  const completeLearners = rows.filter(wasShownAll).length;
  const warnings = [
    ...notes,
    passedOver.length > 0 && `No responses were found on the sheet(s) ${passedOver.join(', ')}.`,
    ...added.notes,
    !!sat && correctedKeys(sat),
    ...scaleNotes(items, 'rasch', sat?.test.forms),
    completeLearners > 0 &&
      completeLearners < rows.length &&
      `KR-20 covers only the ${completeLearners} learner(s) who were shown every item.`,
  ];
  return {
    bank,
    layout,
    learners: rows.length,
    completeLearners,
    kr20: pooledReliability(files),
    files: added.files,
    items: items.map(({ source, kr20, rasch, ...figures }) => figures),
    warnings: warnings.filter((warning) => warning !== false),
  };
}
