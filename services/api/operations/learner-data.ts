import { basename } from 'node:path';
import { type Cell, type ResponseTable, readResponseTable } from '../../../adapters/importers/responses.js';
import type { Input } from '../../../adapters/readers/reader.js';
import type { Entry } from '../../../adapters/store/banks.js';
import type { Store } from '../../../adapters/store/store.js';
import { InputError } from '../../../domain/input-error.js';
import { type Item, optionLabel } from '../../../domain/items/item.js';
import { LEAST_LEARNERS } from '../../../domain/learners/flags.js';
import { formGroups, MOST_FORMS } from '../../../domain/learners/forms.js';
import { analyseTest, type TestAnalysis } from '../../../domain/learners/item-analysis.js';
import { markResponses, type Response } from '../../../domain/learners/mark-responses.js';
import type { ResponseOptions, ResponseReport } from '../schemas/responses.js';
import { bankEntries, exportedEntries } from './export-bank.js';

const QUESTION_NUMBER = /^(?:q|question|item)?[ _#.]*(\d+)$/i;
const WITH_VERSION = /^(.+)@(\d+)$/;

type FindEntry = (name: string, form: number) => Entry | undefined;

function byNumber(entries: Entry[]): FindEntry {
  const orders: Entry[][] = [];
  return (name, form) => {
    orders[form] ??= formGroups(entries, form).flat();
    return orders[form][Number(QUESTION_NUMBER.exec(name)?.[1]) - 1];
  };
}

/** One item more or fewer than was printed shifts the numbers, and right keys would be flagged as suspect. */
function checkNumbers({ cells }: ResponseTable, printed: Entry[]): void {
  const last = cells.reduce((most, { item }) => Math.max(most, Number(QUESTION_NUMBER.exec(item)?.[1] ?? 0)), 0);
  if (last === 0 || last === printed.length) return;
  throw new InputError(
    `the last question is number ${last}, but the bank would now print ${printed.length}. Add --include-drafts only if the export had it. If the bank has changed, name each item by its id.`,
  );
}

/** By an item's id, or the id that it had in the file it came from. `ID@2` names a version. */
async function byId(store: Store, bank: string, entries: Entry[]): Promise<FindEntry> {
  const own = new Map(entries.map((entry) => [entry.id, entry]));
  const imported = (await store.imports.rows(bank)).map(({ id, sourceId }) => [sourceId ?? id, id] as const);
  const ids = new Map<string, Set<string>>();
  for (const [name, id] of [...imported, ...entries.map(({ id }) => [id, id] as const)])
    ids.set(name.toLowerCase(), (ids.get(name.toLowerCase()) ?? new Set<string>()).add(id));
  return (name) => {
    const [, bare = name, version] = WITH_VERSION.exec(name) ?? [];
    const [id = '', another] = own.has(bare) ? [bare] : (ids.get(bare.toLowerCase()) ?? []);
    if (another)
      throw new InputError(`"${name}" could be ${id} or ${another}, which came from different files. Use that id.`);
    const entry = own.get(id);
    return entry && version ? { ...entry, version: Number(version) } : entry;
  };
}

function formOf({ form, line }: Cell): number {
  const name = (form || 'A').replace(/^form\s*/i, '').toUpperCase();
  const index = Array.from({ length: MOST_FORMS }, (_, at) => optionLabel(at)).indexOf(name);
  if (index < 0) throw new InputError(`line ${line}: the form "${form}" is not a letter. Give the one on the test.`);
  return index;
}

async function withItems(store: Store, bank: string, cells: Cell[], find: FindEntry): Promise<Response[]> {
  const items = new Map<string, Item | undefined>();
  const firstLines = new Map<string, number>();
  const responses: Response[] = [];
  for (const cell of cells) {
    const { line, learner } = cell;
    const form = cell.form ? formOf(cell) : 0;
    const entry = find(cell.item, form);
    if (!entry)
      throw new InputError(`line ${line}: the bank "${bank}" has no item "${cell.item}". Check the id and the bank.`);
    const version = cell.version ? Number(cell.version) : entry.version;
    const name = `${entry.id}@${version}`;
    if (!items.has(name))
      for await (const item of store.banks.read(bank, [{ ...entry, version }])) items.set(name, item);
    const item = items.get(name);
    if (!item) throw new InputError(`line ${line}: ${entry.id} has no version ${cell.version ?? version}.`);
    const earlier = firstLines.get(`${name} ${learner}`);
    if (earlier)
      throw new InputError(`line ${line}: this learner answered ${entry.id} on line ${earlier} too. Keep one attempt.`);
    firstLines.set(`${name} ${learner}`, line);
    responses.push({ line, learner, item, form, cell: cell.text });
  }
  return responses;
}

function warningsOf(
  { cells, ignoredColumns }: ResponseTable,
  { items, learners, completeLearners }: TestAnalysis,
): string[] {
  const few = items.filter((item) => item.learners < LEAST_LEARNERS).length;
  const namesVersions = cells.some(({ item, version }) => version || WITH_VERSION.test(item));
  const revised = namesVersions ? 0 : items.filter(({ version }) => version > 1).length;
  return [
    ignoredColumns.length > 0 && `These columns were not used: ${ignoredColumns.slice(0, 20).join(', ')}.`,
    few > 0 && `${few} item(s) had under ${LEAST_LEARNERS} learners, which is too few to flag anything.`,
    completeLearners < learners && `KR-20 covers only the ${completeLearners} learner(s) who were shown every item.`,
    revised > 0 &&
      `${revised} item(s) have been revised, and their current versions were assumed. Name an earlier one as ID@1.`,
  ].filter((warning) => warning !== false);
}

/** Analyses one test's responses and keeps the figures, in place of any earlier ones for those item versions. */
export async function importResponses(
  store: Store,
  input: Input,
  bank: string,
  options: ResponseOptions = {},
): Promise<ResponseReport> {
  const entries = await bankEntries(store, bank);
  const printed = options.numbered ? exportedEntries(entries, options.includeDrafts) : undefined;
  const find = printed ? byNumber(printed) : await byId(store, bank, entries);
  const table = readResponseTable(input, (name) => (options.numbered ? QUESTION_NUMBER.test(name) : !!find(name, 0)));
  let analysis: TestAnalysis;
  try {
    if (printed) checkNumbers(table, printed);
    const responses = await withItems(store, bank, table.cells, find);
    analysis = analyseTest(markResponses(responses, table.areScores ? 'scores' : options.cells));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${input.name}, ${error.message}`) : error;
  }
  if (analysis.items.length === 0) throw new InputError(`${input.name}: the file has no responses.`);
  await store.learners.save(
    analysis.items.map((item) => ({ ...item, source: basename(input.name), kr20: analysis.kr20 })),
  );
  return { bank, layout: table.layout, ...analysis, warnings: warningsOf(table, analysis) };
}
