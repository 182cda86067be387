// The records of a bank in JSONL, CSV or an Excel workbook, under the names that `columns.ts` knows.
import { type Fields, QUESTION_FIELDS } from '../../domain/checks/item-fields.js';
import { InputError } from '../../domain/input-error.js';
import { readCsvTable, sheetTable, type Table, type TableRecord, tableRecords } from '../readers/csv-records.js';
import { decodeText } from '../readers/decode-text.js';
import type { Input } from '../readers/reader.js';
import { readRecords } from '../readers/records.js';
import { isWorkbook, readSheets, type Sheet } from '../readers/spreadsheet.js';
import { COLUMNS, columnName, isBookkeeping } from './columns.js';

export type PlacedRecord = TableRecord & { place: string };

/** Text copied from a chat keeps its code fence. The opening one passes for a title. */
const CLOSING_FENCE = /\n```\s*$/;
const NO_HEADER = 'no header row was found. Name the columns as in: question, A, B, C, D, key.';

export const isJson = ({ name, text }: { name: string; text: string }): boolean =>
  /^\s*(?:```\w*\s*)?(?:\[\s*)?\{\s*"/.test(text) || /\.(?:jsonl?|ndjson)$/i.test(name);

/** Takes off the apostrophe that keeps a spreadsheet from running a cell. */
function unguarded(record: Fields): Fields {
  return Object.fromEntries(
    Object.entries(record).map(([name, cell]) => [name, String(cell).replace(/^'('*[=+\-@])/, '$1')]),
  );
}

/** A template numbers its rows, and sets their time, before anything is written in them. */
function isUnfilled(record: Fields): boolean {
  return Object.entries(record).every(
    ([name, cell]) => /^\d+$/.test(`${cell}`) && (name === 'id' || name === 'column 1' || isBookkeeping(name)),
  );
}

function recordsOf(name: string, table: Table, word: string): PlacedRecord[] {
  return tableRecords(name, table, columnName)
    .filter(({ record }) => !isUnfilled(record))
    .map((row) => ({ ...row, record: unguarded(row.record), place: `${word} ${row.line}` }));
}

export function jsonRecords(input: Input): PlacedRecord[] {
  return readRecords(input, COLUMNS).map((row) => ({ ...row, place: `line ${row.line}` }));
}

export function csvRecords(name: string, text: string): PlacedRecord[] {
  const table = readCsvTable(name, text.replace(CLOSING_FENCE, ''), columnName);
  if (!table) throw new InputError(`${name}: ${NO_HEADER}`);
  return recordsOf(name, table, 'line');
}

/** The records of each sheet that has questions. `notes` is told of the others, and of pictures. */
export function workbookRecords(file: string, sheets: Sheet[], notes = new Set<string>()): PlacedRecord[][] {
  const tables = sheets.flatMap(({ name, rows, hasPictures }) => {
    const table = sheetTable(rows, columnName);
    const columns = table?.header.flatMap((heading) => columnName(heading) ?? []) ?? [];
    if (!table || columns.length < 2 || !columns.some((column) => QUESTION_FIELDS.includes(column))) {
      notes.add(`The sheet "${name}" has no table of questions, and is not imported.`);
      return [];
    }
    if (hasPictures)
      notes.add(
        `Pictures and text boxes on the sheet "${name}" are not imported. Name each picture's file in a column "image".`,
      );
    return [recordsOf(`${file}, sheet "${name}"`, table, `sheet "${name}", row`)];
  });
  if (tables.length === 0) throw new InputError(`${file}: ${NO_HEADER}`);
  return tables;
}

/** From a file of any of the three kinds. */
export async function bankRecords(input: Input): Promise<PlacedRecord[]> {
  const { name } = input;
  const text = isWorkbook(input) ? undefined : decodeText(input);
  const records =
    text === undefined
      ? workbookRecords(name, await readSheets(input)).flat()
      : isJson({ name, text }) || !text.trim()
        ? jsonRecords(input)
        : csvRecords(name, text);
  if (records.length === 0) throw new InputError(`${name}: the file has no records.`);
  return records;
}
