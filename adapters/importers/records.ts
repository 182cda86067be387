// JSONL, CSV and Excel workbooks: a question a row.
import { firstName, KEY_FIELDS, textOf } from '../../domain/checks/item-fields.js';
import { habitsOf } from '../../domain/checks/parse-item.js';
import type { Importer, ImportFile, Row } from './importer.js';
import { readRecord } from './record-item.js';
import { csvRecords, isJson, jsonRecords, type PlacedRecord, workbookRecords } from './tables.js';

const QUESTION_HEADING = /(?:^|[,;\t|])[ "]*(?:question(?:[ _]?text)?|stem|prompt)[ "]*[,;\t|]/im;
const HEAD_CHARACTERS = 2000;

function rowsOf(file: ImportFile, rows: PlacedRecord[]): Row[] {
  const records = rows.map(({ record }) => record);
  const habits = habitsOf(records, file.keys);
  const keys = records.map((record) => textOf(record[firstName(record, KEY_FIELDS)]));
  const hasLetterKeys = habits.shown.has('letter>text') || keys.every((key) => /^[a-e]?$/i.test(key));
  return rows.map((row) => ({ place: row.place, read: () => readRecord(row, { file, habits, hasLetterKeys }) }));
}

export const jsonl: Importer = {
  format: 'jsonl',
  recognises: isJson,
  rows: (file) => rowsOf(file, jsonRecords(file)),
};

export const csv: Importer = {
  format: 'csv',
  recognises: ({ name, text }) =>
    /\.[ct]sv$/i.test(name) ||
    (!/^(?:\$CATEGORY:|::|\/\/)/.test(text) && QUESTION_HEADING.test(text.slice(0, HEAD_CHARACTERS))),
  rows: (file) => rowsOf(file, csvRecords(file.name, file.text)),
};

export const xlsx: Importer = {
  format: 'xlsx',
  recognises: ({ sheets }) => !!sheets,
  rows: (file) => workbookRecords(file.name, file.sheets ?? [], file.notes).flatMap((rows) => rowsOf(file, rows)),
};
