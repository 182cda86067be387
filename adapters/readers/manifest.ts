// A list of files, each with its own amounts, as JSON, JSONL or CSV.
import { dirname, isAbsolute, join } from 'node:path';
import { InputError } from '../../domain/input-error.js';
import type { Tags } from '../../domain/items/item.js';
import { decodeText } from './decode-text.js';
import type { Input } from './reader.js';
import { recordTags, TAG_COLUMNS } from './record-tags.js';
import { readRecords } from './records.js';

export type ManifestRow = { place: string } & (
  | { path: string; amounts: Record<string, number>; tags?: Tags }
  | { error: string }
);

type Line = { line: number } & ({ record: Record<string, unknown> } | { error: string });

const PATH_COLUMNS = ['file', 'path', 'source', 'filename'];
const MOST_AMOUNT = 500;

/** A line that is not even well-formed fails alone, where each row has a line of its own. */
function readLines(input: Input, columns: string[]): Line[] {
  try {
    return readRecords(input, columns);
  } catch (whole) {
    if (!(whole instanceof InputError)) throw whole;
    const lines = decodeText(input).split('\n');
    const first = lines.findIndex((text) => text.trim());
    const header = /^\s*[{[]/.test(lines[first] ?? '') ? undefined : lines[first];
    const read = lines.flatMap((text, index): Line[] => {
      if (!/[^\s,;[\]]/.test(text) || (header && index === first)) return [];
      const bytes = Buffer.from(header ? `${header}\n${text}` : text);
      try {
        return readRecords({ name: input.name, bytes }, columns).map(({ record }) => ({ line: index + 1, record }));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return [{ line: index + 1, error: error.message.slice(input.name.length).replace(/^(?:, line \d+)?: /, '') }];
      }
    });
    if (read.every((row) => 'error' in row)) throw whole;
    return read;
  }
}

function rowOf(manifest: string, place: string, record: Record<string, unknown>, names: string[]): ManifestRow {
  const path = PATH_COLUMNS.map((column) => record[column]).find((value) => typeof value === 'string' && value.trim());
  if (typeof path !== 'string') return { place, error: 'no file is named. Give its path under "file".' };
  const cells: Record<string, unknown> = { ...Object(record.counts), ...record };
  const amounts: Record<string, number> = {};
  for (const name of names) {
    const cell = cells[name] ?? '';
    if (cell === '') continue;
    // A spreadsheet may save 4 as 4.0 or 4,0.
    const [, digits] = /^(\d+)(?:[.,]0+)?$/.exec(String(cell).trim()) ?? [];
    if (!digits || Number(digits) > MOST_AMOUNT)
      return { place, error: `${name} is ${JSON.stringify(cell)}. Give a whole number from 0 to ${MOST_AMOUNT}.` };
    amounts[name] = Number(digits);
  }
  const { tags, faults } = recordTags(record);
  if (faults[0]) return { place, error: faults[0] };
  const given = path.trim().replaceAll('\\', '/');
  const found = isAbsolute(given) ? given : join(dirname(manifest), given);
  // Standard input is not a file that a row may name.
  return { place, path: found === '-' ? './-' : found, amounts, tags };
}

/** Paths count from the manifest's folder. `amounts` names the columns that hold numbers. */
export function readManifest(input: Input, amounts: string[]): { rows: ManifestRow[]; unusedColumns: string[] } {
  const columns = [...PATH_COLUMNS, 'counts', ...amounts, ...TAG_COLUMNS];
  const lines = readLines(input, columns);
  const sharesLines = new Set(lines.map(({ line }) => line)).size < lines.length;
  const rows = lines.map((row, index) => {
    const place = `${input.name}, ${sharesLines ? `row ${index + 1}` : `line ${row.line}`}`;
    return 'error' in row ? { place, error: row.error } : rowOf(input.name, place, row.record, amounts);
  });
  const present = lines.flatMap((row) =>
    'record' in row ? Object.keys({ ...row.record, ...Object(row.record.counts) }) : [],
  );
  return { rows, unusedColumns: [...new Set(present)].filter((column) => !columns.includes(column)) };
}
