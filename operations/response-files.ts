import { BYTE_ORDER_MARK, csvRow } from '../adapters/exporters/formats/csv.js';
import { EXAMPLE_LEARNER } from '../adapters/importers/responses/attempts.js';
import { questionNumber } from '../adapters/importers/responses/columns.js';
import type { Store } from '../adapters/store/store.js';
import { keyText, optionLabel } from '../domain/items/item.js';
import type { ResponseFile } from '../schemas/responses.js';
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
  await store.learners.remove(file.id);
  return file;
}

/** A column for each item that an export would have, and one learner who gives every key. */
export async function responseSample(store: Store, bank: string): Promise<string> {
  const all = await bankEntries(store, bank);
  const entries = [exportedEntries(all), exportedEntries(all, true)].find(({ length }) => length) ?? all;
  const [header, example] = [['learner'], [EXAMPLE_LEARNER]];
  for await (const item of store.banks.read(bank, entries.slice(0, MOST_SAMPLE_COLUMNS))) {
    // With its version, an id such as q1 cannot be taken for a number on a test.
    header.push(questionNumber(item.id) === undefined ? item.id : `${item.id}@${item.version}`);
    const index = item.options.findIndex(({ id }) => id === item.key);
    example.push(index < 0 ? keyText(item) : optionLabel(index));
  }
  return BYTE_ORDER_MARK + csvRow(header) + csvRow(example);
}
