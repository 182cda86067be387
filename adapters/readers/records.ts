import { InputError } from '../../domain/input-error.js';
import { readCsvRecords } from './csv-records.js';
import { decodeText } from './decode-text.js';
import { readJsonRecords } from './json-records.js';
import type { Input, NumberedRecord } from './reader.js';

/**
 * Reads JSON, JSONL, CSV or TSV, told apart by content. A field that matches one of `knownColumns` but for case,
 * spaces and punctuation takes that spelling; in a table the known columns also mark the header row.
 */
export function readRecords(input: Input, knownColumns: readonly string[]): NumberedRecord[] {
  // Text copied from a chat or a page keeps its code fence.
  const text = decodeText(input).replace(/^\s*```\w*(\n[\s\S]*\n)```\s*$/, '$1');
  const known = new Map(knownColumns.map((column) => [comparable(column), column]));
  const knownName = (field: string): string | undefined => known.get(comparable(field));

  const isJson = /^\s*(?:\{|\[\s*[{\]])/.test(text) || /\.(?:jsonl?|ndjson)$/i.test(input.name);
  const records = isJson
    ? unwrap(readJsonRecords(input.name, text))
    : readCsvRecords(input.name, text, knownName, knownColumns);
  if (records.length === 0) throw new InputError(`${input.name}: the file has no records.`);
  return records.map(({ line, record }) => {
    const fields = Object.entries(record).map(([field, value]) => {
      const name = knownName(field) ?? field;
      return [Object.hasOwn(record, name) ? field : name, value];
    });
    return { line, record: Object.fromEntries(fields) };
  });
}

/** `{"items": [...]}`, as many programs export and as `--json` prints. */
function unwrap(records: NumberedRecord[]): NumberedRecord[] {
  const [only] = records;
  const list =
    only?.record.items ?? only?.record.questions ?? only?.record.problems ?? only?.record.sources ?? only?.record.files;
  const isWrapper = records.length === 1 && Array.isArray(list) && list.every((entry) => entry?.constructor === Object);
  return only && isWrapper ? list.map((record) => ({ line: only.line, record })) : records;
}

function comparable(field: string): string {
  return field.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
