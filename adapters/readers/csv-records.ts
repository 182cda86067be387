import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../../domain/input-error.js';
import type { NumberedRecord } from './reader.js';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_TITLE_LINES = 30;
const MAX_HEAD_CHARACTERS = 2_000_000;

export type KnownName = (field: string) => string | undefined;

export interface TableRow {
  line: number;
  cells: string[];
  /** In a workbook: the places of the cells that it holds as dates or times. */
  dates?: number[];
}

export interface Table {
  header: string[];
  /** Without empty rows and repeats of the header. */
  rows: TableRow[];
}

/** A line near the top, as one delimiter parts it. */
export interface HeaderLine {
  index: number;
  delimiter: string;
  cells: string[];
}

export interface TableRecord extends NumberedRecord {
  /** In a workbook: the columns that it holds as dates or times, as it does a typed 1/2 or 3:4. */
  dates?: string[];
}

const knownCount = (cells: string[], knownName: KnownName): number =>
  new Set(cells.flatMap((cell) => knownName(cell) ?? [])).size;

function tableUnder([header, ...rows]: TableRow[]): Table {
  const isRepeatedHeader = (cells: string[]): boolean => cells.every((cell, index) => cell === header?.cells[index]);
  return {
    header: header?.cells ?? [],
    rows: rows.filter(({ cells }) => cells.some(Boolean) && !isRepeatedHeader(cells)),
  };
}

/** Reads a table as spreadsheets save it. Undefined when no line near the top has a known column. */
export function readCsvTable(name: string, text: string, knownName: KnownName): Table | undefined {
  const found = chooseHeader(headerCandidates(text), knownName);
  return found && tableAt(name, text, found);
}

export function tableAt(name: string, text: string, found: HeaderLine): Table {
  const { rows, brokenAt } = parseRows(text.split('\n').slice(found.index).join('\n'), found.delimiter, found.index);
  if (brokenAt) {
    throw new InputError(
      `${name}, line ${brokenAt}: a quoted cell is not closed properly. Write a quote inside a cell as "".`,
    );
  }
  const table = tableUnder(rows);
  const long = table.rows.find(({ cells }) => cells.slice(table.header.length).some(Boolean));
  if (!long) return table;
  throw new InputError(
    `${name}, line ${long.line}: the row has ${long.cells.length} cells but the header has ${table.header.length}. Put quotes around text that contains ${JSON.stringify(found.delimiter)}.`,
  );
}

/** The same of a sheet's rows. */
export function sheetTable(rows: TableRow[], knownName: KnownName): Table | undefined {
  const scores = rows.slice(0, MAX_TITLE_LINES).map(({ cells }) => knownCount(cells, knownName));
  const best = Math.max(0, ...scores);
  return best === 0 ? undefined : tableUnder(rows.slice(scores.indexOf(best)));
}

/** Cells stay text, and empty ones are left out. A column without a name of its own is called `column 7`. */
export function tableRecords(name: string, { header, rows }: Table, knownName: KnownName): TableRecord[] {
  const names = header.map((cell) => knownName(cell) ?? cell);
  const twice = names.find((column, index) => knownName(header[index] ?? '') && names.indexOf(column) !== index);
  if (twice) throw new InputError(`${name}: two columns are named "${twice}". Rename or remove one.`);
  const columns = names.map((column, index) =>
    column && names.indexOf(column) === index ? column : `column ${index + 1}`,
  );
  return rows.map(({ line, cells, dates }) => {
    const fields = columns.map((column, index) => [column, cells[index]]).filter(([, cell]) => cell);
    return {
      line,
      record: Object.fromEntries(fields),
      ...(dates && { dates: dates.flatMap((at) => columns[at] ?? []) }),
    };
  });
}

export function readCsvRecords(
  name: string,
  text: string,
  knownName: KnownName,
  knownColumns: readonly string[],
): NumberedRecord[] {
  if (text.trim() === '') return [];
  const table = readCsvTable(name, text, knownName);
  if (table) return tableRecords(name, table, knownName);
  const examples = knownColumns.slice(0, 6).join(', ');
  throw new InputError(`${name}: no header row was found. Give JSONL, or CSV with column names such as ${examples}.`);
}

export function headerCandidates(text: string): HeaderLine[] {
  const declared = /^"?sep=(.)/i.exec(text)?.[1];
  const head = text.slice(0, MAX_HEAD_CHARACTERS);
  return (declared ? [declared] : DELIMITERS).flatMap((delimiter) => {
    // A heading may be quoted and span lines, as a question with its passage does.
    const { rows } = parseRows(head, delimiter, 0, MAX_TITLE_LINES);
    return rows.map(({ line, cells }) => ({ index: line - 1, delimiter, cells }));
  });
}

/** The line and delimiter that show the most known columns. Titles and a `sep=` line above it are passed over. */
export function chooseHeader(candidates: HeaderLine[], knownName: KnownName): HeaderLine | undefined {
  const [best] = candidates
    .map((line) => ({ ...line, score: knownCount(line.cells, knownName) }))
    .sort((a, b) => b.score - a.score || a.index - b.index);
  if (!best?.score) return undefined;
  // A single column has no delimiter, so commas in its cells are text.
  return best.cells.length > 1 ? best : { ...best, delimiter: '\0' };
}

/** The rows as far as they can be read, and the line of a quoted cell that is never closed. */
function parseRows(
  text: string,
  delimiter: string,
  linesAbove: number,
  to?: number,
): { rows: TableRow[]; brokenAt?: number } {
  const rows: TableRow[] = [];
  let lastLine = linesAbove;
  try {
    parse(text, {
      delimiter,
      to,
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
    return { rows, brokenAt: lastLine + 1 };
  }
  return { rows };
}
