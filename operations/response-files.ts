import { BYTE_ORDER_MARK, csvRow } from '../adapters/exporters/formats/csv.js';
import { EXAMPLE_LEARNER } from '../adapters/importers/responses/attempts.js';
import { questionNumber } from '../adapters/importers/responses/columns.js';
import type { Store } from '../adapters/store/store.js';
import { asAsked } from '../domain/assembly/test.js';
import { type Item, keyText, optionLabel } from '../domain/items/item.js';
import type { ResponseFile } from '../schemas/responses.js';
import { recalibrate, satTest } from './calibration.js';
import { bankEntries, exportedEntries } from './export-selection.js';
import { Refusal } from './refusal.js';

const MOST_SAMPLE_COLUMNS = 200;

export async function responseFiles(store: Store, bank: string): Promise<ResponseFile[]> {
  const files = await store.learners.files(bank);
  if (files.length === 0) await bankEntries(store, bank);
  return files;
}

export async function removeResponseFile(store: Store, bank: string, wanted: string): Promise<ResponseFile> {
  const files = await responseFiles(store, bank);
  const [file, another] =
    [files.filter(({ id }) => id === wanted), files.filter(({ name }) => name === wanted)].find(
      ({ length }) => length,
    ) ?? [];
  const listed = (some: ResponseFile[]): string =>
    some
      .slice(-10)
      .map(({ id, name }) => `${name} (${id})`)
      .join(', ');
  if (!file) {
    const advice = files.length > 0 ? ` It has ${listed(files)}.` : '';
    throw new Refusal(404, `The bank "${bank}" has no file of responses "${wanted}".${advice}`, 'file');
  }
  if (another) {
    const namesakes = listed(files.filter(({ name }) => name === wanted));
    throw new Refusal(409, `Several files have that name, oldest first: ${namesakes}. Give the id of one.`, 'file');
  }
  await recalibrate(store, await store.learners.remove(file.id));
  return file;
}

function keyCell(item: Item): string {
  const index = item.options.findIndex(({ id }) => id === item.key);
  return index < 0 ? keyText(item) : optionLabel(index);
}

/** A column for each number, and for each form one learner who gives every key. */
async function testSample(store: Store, bank: string, name: string): Promise<string> {
  const { test, marked } = await satTest(store, bank, name);
  const items = new Map(marked.map((item) => [item.id, item]));
  const length = Math.max(...test.forms.map(({ questions }) => questions.length));
  const examples = test.forms.map(({ form, questions }) => [
    ...[EXAMPLE_LEARNER, form],
    ...Array.from({ length }, (_, at) => {
      const question = questions[at];
      const item = question && items.get(question.id);
      return item ? keyCell(asAsked(item, question)) : '';
    }),
  ]);
  const header = ['learner', 'form', ...Array.from({ length }, (_, at) => `Q${at + 1}`)];
  return BYTE_ORDER_MARK + [header, ...examples].map((row) => csvRow(row)).join('');
}

/** A column for each item that an export would have, and one learner who gives every key. */
export async function responseSample(store: Store, bank: string, test?: string): Promise<string> {
  if (test) return testSample(store, bank, test);
  const all = await bankEntries(store, bank);
  const entries = [exportedEntries(all), exportedEntries(all, true)].find(({ length }) => length) ?? all;
  const [header, example] = [['learner'], [EXAMPLE_LEARNER]];
  for await (const item of store.banks.read(bank, entries.slice(0, MOST_SAMPLE_COLUMNS))) {
    // With its version, an id such as q1 cannot be taken for a number on a test.
    header.push(questionNumber(item.id) === undefined ? item.id : `${item.id}@${item.version}`);
    example.push(keyCell(item));
  }
  return BYTE_ORDER_MARK + csvRow(header) + csvRow(example);
}
