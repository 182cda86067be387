// The files that an evaluation leaves behind.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { cellText, RUBRIC } from '../../domain/evaluation/labels.js';
import { chapterFile, ratingSheet, SHEET_COLUMNS } from '../../domain/evaluation/rating-sheet.js';
import type { RequestaReport } from '../../domain/evaluation/requesta.js';
import { InputError } from '../../domain/input-error.js';
import { BYTE_ORDER_MARK, csvRow } from '../exporters/formats/csv.js';
import { readRecords } from '../readers/records.js';
import type { Files } from '../store/files.js';
import { figuresIn, reportPage } from './page.js';
import type { View } from './view.js';

/** A folder that can be sent as it is: nothing in it tells a question's type or arm. */
const FOR_RATERS = 'for-raters';
const SHEET = join(FOR_RATERS, 'rating-sheet.csv');

const INSTRUCTIONS = `Work alone, in your own copy of rating-sheet.csv. Read each question with the chapter that its row names, and write one of
these in the "type" column. Leave the "item" column as it is, and save the sheet as CSV.

${Object.entries(RUBRIC)
  .map(([type, definition]) => `${type}: ${definition}.\n`)
  .join('')}`;

async function write(path: string, content: string): Promise<string> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
  return path;
}

/** Writes `NAME.json` and `NAME.html`, and gives their paths. `files` holds the pictures that the view names. */
export async function writeReport(name: string, report: object, view: View, files?: Files): Promise<string[]> {
  const pictures = new Map<string, string>();
  for (const id of figuresIn(view)) pictures.set(id, (await files?.get(id))?.toString('base64') ?? '');
  return [
    await write(`${name}.json`, `${JSON.stringify(report, null, 2)}\n`),
    await write(`${name}.html`, reportPage(view, pictures)),
  ];
}

/** A rater may have worked in the sheet where it lies. */
export async function checkSheetIsBlank(directory: string): Promise<void> {
  const name = join(directory, SHEET);
  const bytes = await readFile(name).catch(() => undefined);
  if (bytes && readRecords({ name, bytes }, SHEET_COLUMNS).some(({ record }) => cellText(record.type))) {
    throw new InputError(`${name} holds ratings, which would be lost. Choose another --out.`);
  }
}

export async function writeRatingSheet(
  directory: string,
  report: RequestaReport,
  chapters: string[],
): Promise<string[]> {
  const { sheet, key } = ratingSheet(report);
  if (sheet.length === 1) return [];
  await checkSheetIsBlank(directory);
  for (const { source } of report.trials) {
    await write(join(directory, FOR_RATERS, chapterFile(source)), `${chapters[source]}\n`);
  }
  await write(join(directory, FOR_RATERS, 'instructions.txt'), INSTRUCTIONS);
  const csv = (rows: string[][]): string => BYTE_ORDER_MARK + rows.map(csvRow).join('');
  return [await write(join(directory, SHEET), csv(sheet)), await write(join(directory, 'rating-key.csv'), csv(key))];
}
