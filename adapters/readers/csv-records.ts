import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../../domain/input-error.js';
import type { NumberedRecord } from './reader.js';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_TITLE_LINES = 30;

type KnownName = (field: string) => string | undefined;

/** Reads a table as spreadsheets save it. Cells stay text, and empty cells are left out of their record. */
export function readCsvRecords(
  name: string,
  text: string,
  knownName: KnownName,
  knownColumns: readonly string[],
): NumberedRecord[] {
  if (text.trim() === '') return [];
  const lines = text.split('\n');
  const found = findHeader(lines, knownName);
  if (!found) {
    const examples = knownColumns.slice(0, 6).join(', ');
    throw new InputError(`${name}: no header row was found. Give JSONL, or CSV with column names such as ${examples}.`);
  }

  const [header, ...rows] = parseRows(name, lines.slice(found.index).join('\n'), found.delimiter, found.index);
  const columns = (header?.cells ?? []).map((cell) => knownName(cell) ?? cell);
  const twice = columns.find((column, index) => knownName(column) && columns.indexOf(column) !== index);
  if (twice) throw new InputError(`${name}: two columns are named "${twice}". Rename or remove one.`);

  const isRepeatedHeader = (cells: string[]): boolean => cells.every((cell, index) => cell === header?.cells[index]);
  return rows
    .filter(({ cells }) => cells.some(Boolean) && !isRepeatedHeader(cells))
    .map(({ line, cells }) => {
      if (cells.slice(columns.length).some(Boolean)) {
        throw new InputError(
          `${name}, line ${line}: the row has ${cells.length} cells but the header has ${columns.length}. Put quotes around text that contains ${JSON.stringify(found.delimiter)}.`,
        );
      }
      const fields = columns.map((column, index) => [column, cells[index]]).filter(([column, cell]) => column && cell);
      return { line, record: Object.fromEntries(fields) };
    });
}

/** The line and delimiter that show the most known columns. Titles and a `sep=` line above it are passed over. */
function findHeader(lines: string[], knownName: KnownName): { index: number; delimiter: string } | undefined {
  const declared = /^"?sep=(.)/i.exec(lines[0] ?? '')?.[1];
  const candidates = lines.slice(0, MAX_TITLE_LINES).flatMap((line, index) =>
    (declared ? [declared] : DELIMITERS).map((delimiter) => {
      const known = new Set(line.split(delimiter).flatMap((cell) => knownName(cell) ?? []));
      return { index, delimiter, score: known.size };
    }),
  );
  const best = candidates.reduce((leader, candidate) => (candidate.score > leader.score ? candidate : leader));
  if (best.score === 0) return undefined;
  // A single column has no delimiter, so commas in its cells are text.
  return lines[best.index]?.includes(best.delimiter) ? best : { ...best, delimiter: '\0' };
}

function parseRows(
  name: string,
  text: string,
  delimiter: string,
  linesAbove: number,
): { line: number; cells: string[] }[] {
  const rows: { line: number; cells: string[] }[] = [];
  let lastLine = linesAbove;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      skip_empty_lines: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      on_record: (cells: string[], { lines }) => {
        lastLine = linesAbove + lines;
        rows.push({ line: lastLine + 1 - cells.join('').split('\n').length, cells: cells.map((cell) => cell.trim()) });
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(
      `${name}, line ${lastLine + 1}: a quoted cell is not closed properly. Write a quote inside a cell as "".`,
    );
  }
  return rows;
}
