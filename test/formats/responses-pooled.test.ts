import { join } from 'node:path';
import { beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { carryFigures } from '../../adapters/store/learners.js';
import { up as keepFiles } from '../../adapters/store/migrations/010-responses.js';
import { openDatabase } from '../../adapters/store/store.js';
import type { ResponseOptions } from '../../client/index.js';
import { formOptions } from '../../domain/learners/forms.js';
import { prepareExport } from '../../operations/export-bank.js';
import { importResponses } from '../../operations/learner-data.js';
import { removeResponseFile } from '../../operations/response-files.js';
import { makeXlsx } from '../readers/make-xlsx.js';
import { jsonLines, TestBanks } from './bank.js';
import { simulatedChoices } from './simulated-class.js';

const banks = new TestBanks();
const IDS = ['kelp', 'sand', 'silt', 'ice', 'tide', 'reef', 'cove', 'dune'];
const CHOICES = simulatedChoices(90, IDS.length, 2);
const QUESTIONS = IDS.map((id, at) => ({
  id,
  question: `What of ${id}?`,
  options: ['One', 'Two', 'Six', 'Ten'],
  key: at % 4,
}));

/** Every class numbers its learners from 0, unless they go on from `first`. */
const rowsOf = (from: number, to: number, first = 0) => [
  ['student', ...IDS],
  ...CHOICES.slice(from, to).map((row, at) => [`pupil${first + at}`, ...row.map((choice) => 'ABCD'[choice]!)]),
];
const csv = (rows: string[][], delimiter = ',') => rows.map((row) => row.join(delimiter)).join('\n');
const add = (name: string, content: string[][] | string | Buffer, options?: ResponseOptions, bank = 'sea') =>
  importResponses(
    banks.store,
    { name, bytes: Buffer.from(Array.isArray(content) ? csv(content) : content) },
    bank,
    options,
  );
const clear = async () => {
  for (const { id } of await banks.store.learners.files('sea')) await banks.store.learners.remove(id);
};
/** To nine places, since sums in another order differ in the last. */
const stored = async () =>
  JSON.parse(
    JSON.stringify([...(await banks.store.learners.statistics(IDS))].sort(), (name, value) =>
      name === 'source' ? undefined : typeof value === 'number' ? Number(value.toFixed(9)) : value,
    ),
  );
const figuresOf = async (rows: string[][]) => {
  await add('whole.csv', rows);
  const figures = await stored();
  await clear();
  return figures;
};
const learners = async () => (await banks.store.learners.statistics(['kelp'])).get('kelp')?.learners;
const database = async () => {
  const opened = await openDatabase(join(banks.folder, 'itemwright.db'));
  onTestFinished(() => opened.destroy());
  return opened;
};

beforeAll(() => banks.import('sea', jsonLines(QUESTIONS)));
beforeEach(clear);

test('two classes give the figures and flags of one file with both, and each can be taken out again', async () => {
  const [first, both] = [await figuresOf(rowsOf(0, 65)), await figuresOf(rowsOf(0, 90))];
  await add('7a.csv', rowsOf(0, 65));
  const report = await add('7b.csv', rowsOf(65, 90));
  expect(report).toMatchObject({ learners: 25, files: [{ newLearners: 25 }], items: Array(8).fill({ learners: 90 }) });
  expect(await stored()).toEqual(both);

  await removeResponseFile(banks.store, 'sea', '7b.csv');
  expect(await stored()).toEqual(first);
  await removeResponseFile(banks.store, 'sea', '7a.csv');
  expect(await stored()).toEqual([]);
  const nobodyRight = rowsOf(0, 40).map((row, at) => (at > 0 ? row.with(1, 'B') : row));
  await add('flagged.csv', nobodyRight);
  expect(await banks.store.learners.flaggedIds('sea')).toContain('kelp');
  await removeResponseFile(banks.store, 'sea', 'flagged.csv');
  expect(await banks.store.catalogue.page({ bank: 'sea', flagged: true, limit: 1 })).toMatchObject({ total: 0 });
  await expect(removeResponseFile(banks.store, 'sea', '7a.csv')).rejects.toMatchObject({ status: 404 });
});

const [HEADER = [], ...CLASS] = rowsOf(0, 40);
const unnamed = (rows: string[][]) => rows.map((row) => row.slice(1));
test.each([
  ['as it was', csv(rowsOf(0, 40))],
  ['sorted, with semicolons and a title', `Term 1\n${csv([HEADER, ...CLASS.toReversed()], ';').toUpperCase()}`],
  ['as a workbook, with its columns moved', makeXlsx({ One: rowsOf(0, 40).map((row) => row.toReversed()) })],
  ['without its names', csv(unnamed(rowsOf(0, 40)))],
  [
    'as scores',
    csv([
      HEADER,
      ...CLASS.map(([name = '', ...row]) => [name, ...row.map((cell, at) => `${Number(cell === 'ABCD'[at % 4])}`)]),
    ]),
  ],
])('the same file again, %s, counts once', async (_, again) => {
  await add('7a.csv', rowsOf(0, 40));
  const before = await stored();
  const { files, warnings } = await add('copy', again);
  expect(files).toMatchObject([{ newLearners: 0 }]);
  expect(warnings.join()).toContain('40 of its 40 learner(s) were in 7a.csv already');
  expect(await stored()).toEqual(before);
  expect(await banks.store.learners.files('sea')).toHaveLength(1);
});

test.each([
  ['named', (rows: string[][]) => rows],
  ['unnamed', unnamed],
])('a later download of %s learners adds only the new ones, and stands without the first', async (_, form) => {
  const all = await figuresOf(rowsOf(0, 55));
  await add('monday.csv', form(rowsOf(0, 40)));
  expect((await add('friday.csv', form(rowsOf(0, 55)))).files).toMatchObject([{ learners: 55, newLearners: 15 }]);
  expect(await stored()).toEqual(all);
  await removeResponseFile(banks.store, 'sea', 'monday.csv');
  expect(await stored()).toEqual(all);
});

test('files that overlap count each learner once, unless the user says that it is another class', async () => {
  await add('a.csv', rowsOf(0, 40));
  await add('b.csv', rowsOf(30, 60, 30));
  expect(await learners()).toBe(60);
  await add('c.csv', rowsOf(0, 40), { anotherClass: true });
  expect(await learners()).toBe(100);
});

test('a corrected cell, and a corrected reading of the cells, take the place of the wrong ones', async () => {
  const right = await figuresOf(rowsOf(0, 40));
  await add('7a.csv', [HEADER, ['pupil0', ...'DDDDDDDD'], ...CLASS.slice(1)]);
  await add('7a.csv', rowsOf(0, 40));
  expect(await stored()).toEqual(right);

  await clear();
  await add('n.csv', 'student,kelp\na,1\nb,2', { cells: 'from-0' });
  expect((await add('n.csv', 'student,kelp\na,1\nb,2', { cells: 'from-1' })).items).toMatchObject([
    { learners: 2, difficulty: 0.5 },
  ]);
});

test('a class of scores does not thin out the shares of the options', async () => {
  await add('letters.csv', `student,kelp${[...'ABCD'.repeat(8)].map((cell, at) => `\na${at},${cell}`).join('')}`);
  const { items } = await add(
    'scores.csv',
    `student,kelp${Array.from({ length: 300 }, (_, at) => `\nb${at},${at % 2}`).join('')}`,
  );
  expect(items).toMatchObject([{ learners: 332, options: Array(4).fill({ share: 0.25 }), flags: [] }]);
});

test("a workbook's sheets are its classes, and one can be read alone", async () => {
  const book = makeXlsx({ '7A': rowsOf(0, 40), Notes: [['Seats']], '7B': rowsOf(40, 70) });
  expect(await add('year.xlsx', book, { sheet: '7b' })).toMatchObject({ learners: 30 });
  const { files, warnings } = await add('year.xlsx', book);
  expect(files).toMatchObject([
    { name: 'year.xlsx (7A)', newLearners: 40 },
    { name: 'year.xlsx (7B)', newLearners: 0 },
  ]);
  expect(warnings.join()).toContain('No responses were found on the sheet(s) "Notes"');
  expect(await learners()).toBe(70);
});

test('no name is stored', async () => {
  await add('7a.csv', rowsOf(0, 40));
  const rows = await (await database()).selectFrom('response_files').selectAll().execute();
  expect(rows).toHaveLength(1);
  expect(JSON.stringify(rows)).not.toContain('pupil');
});

describe('after an upgrade from 0.1', () => {
  /** Leaves the figures, as that version did, and migrates again. */
  async function upgrade(): Promise<void> {
    const opened = await database();
    for (const table of ['response_items', 'response_files', 'first_shuffle_items'])
      await opened.schema.dropTable(table).execute();
    await keepFiles(opened as never);
  }

  test('its figures are pooled with new classes, and not with their own file', async () => {
    const both = await figuresOf(rowsOf(0, 90));
    await add('old.csv', rowsOf(0, 40));
    // That version had no parameters.
    await banks.store.learners.setParameters(await banks.store.learners.linked(IDS), new Map());
    const before = await stored();
    await upgrade();
    expect(await banks.store.learners.files('sea')).toMatchObject([{ name: 'old.csv', learners: 40, items: 8 }]);

    await add('new.csv', rowsOf(40, 90));
    const counted = (all: [string, { difficulty: number; options: { count: number }[] }][]) =>
      all.map(([, { difficulty, options }]) => [difficulty, options.map(({ count }) => count)]);
    expect(counted(await stored())).toEqual(counted(both));
    await removeResponseFile(banks.store, 'sea', 'new.csv');
    expect(await stored()).toEqual(before);

    expect((await add('again.csv', rowsOf(0, 55))).files).toMatchObject([{ newLearners: 15 }]);
    expect(await learners()).toBe(55);
  });

  test('a form that either version may have printed is marked by the one that did', async () => {
    await banks.import(
      'old',
      jsonLines([{ id: 'all', question: 'Which?', options: ['One', 'Two', 'Six', 'All of these'], key: 3 }]),
    );
    await upgrade();
    const [item] = await banks.store.items.list({ bank: 'old' });
    const moved = (form: number) => formOptions(item!, form, '0.1').findIndex(({ id }) => id === item!.key);
    const form = [1, 2, 3].find((each) => moved(each) !== 3)!;
    const [letter, key] = ['ABCD'[form], 'ABCD'[moved(form)]];
    const difficulty = async (table: string, options?: ResponseOptions) =>
      (await add('r.csv', table, options, 'old')).items[0]?.difficulty;

    expect(await difficulty(`form,all\n${letter},${key}`)).toBe(1);
    await (await prepareExport(banks.store, { bank: 'old', format: 'docx', includeDrafts: true })).record();
    await expect(difficulty(`form,all\n${letter},${key}`)).rejects.toMatchObject({ field: 'printedBy' });
    expect(await difficulty(`form,all\n${letter},${key}`, { printedBy: '0.1' })).toBe(1);
    expect(await difficulty(`form,all\n${letter},D`, { printedBy: 'current' })).toBe(1);
    expect(await difficulty(`Key Version,Stu1,PriKey1\n${letter},${key},${key}`)).toBe(1);
  });
});

test('figures that follow an item to a version that asks the same still count their file once', async () => {
  await add('7a.csv', rowsOf(0, 40));
  await banks.import('sea', jsonLines([{ ...QUESTIONS[0], explanation: 'Only this is new.' }, ...QUESTIONS.slice(1)]));
  await carryFigures(await database(), 'kelp', 1, 2);
  expect((await add('7b.csv', rowsOf(0, 50))).items[0]).toMatchObject({ version: 2, learners: 50 });
});
