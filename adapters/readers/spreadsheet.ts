// An Excel workbook as tables of text, each cell as the spreadsheet shows it.
import { strFromU8, strToU8, type Unzipped, unzipSync, zipSync } from 'fflate';
import { InputError } from '../../domain/input-error.js';
import type { TableRow } from './csv-records.js';
import { checkSize, MAX_TEXT_BYTES } from './limits.js';
import type { Input } from './reader.js';
import { isZip, unreadableFormat } from './signature.js';
import type { SheetPart } from './spreadsheet-parts.js';

export interface Sheet {
  name: string;
  rows: TableRow[];
  /** Pictures, charts and text boxes float over the cells, and are not read. */
  hasPictures: boolean;
}

const SAVE_AS = 'Save it as .xlsx or CSV';
const OTHER_SPREADSHEETS: [RegExp, string][] = [
  [/^xl\/workbook\.bin$/, `a binary Excel workbook (.xlsb). ${SAVE_AS}`],
  [/^content\.xml$/, `an OpenDocument file (such as .ods). ${SAVE_AS}`],
  [/^Index\/.*\.iwa$/, 'an Apple Numbers or Pages file. Export it as Excel or CSV'],
];

/** The paths in a ZIP. One that is cut short has lost its list, which comes last. */
function pathsIn(bytes: Uint8Array): string[] {
  const paths: string[] = [];
  try {
    unzipSync(bytes, { filter: ({ name }) => paths.push(name) < 0 });
  } catch {
    return [];
  }
  return paths;
}

function otherSpreadsheet({ name, bytes }: Input): string | undefined {
  if (isZip(bytes)) {
    const paths = pathsIn(bytes);
    return OTHER_SPREADSHEETS.find(([pattern]) => paths.some((path) => pattern.test(path)))?.[1];
  }
  const format = unreadableFormat(bytes);
  if (format?.startsWith('an old Office') && /\.xls$/i.test(name)) return `an old Excel workbook (.xls). ${SAVE_AS}`;
  return undefined;
}

/** True too for the spreadsheets that `readSheets` refuses with a way out, such as .xls and .ods. */
export function isWorkbook(input: Input): boolean {
  const isXlsx =
    isZip(input.bytes) && (/\.xls[xm]$/i.test(input.name) || pathsIn(input.bytes).includes('xl/workbook.xml'));
  return isXlsx || otherSpreadsheet(input) !== undefined;
}

/** Only the XML is unpacked, and its size is checked before any of it is. */
function unzipXml({ name, bytes }: Input): Unzipped {
  let xmlBytes = 0;
  return unzipSync(bytes, {
    filter: (file) => {
      if (!/^xl\/.*\.(?:xml|rels)$/.test(file.name) || /^xl\/(?:pivot|calcChain|external|chart)/.test(file.name))
        return false;
      xmlBytes += Math.max(file.originalSize, file.size);
      checkSize(name, xmlBytes, MAX_TEXT_BYTES, 'the unzipped workbook');
      return true;
    },
  });
}

/** The sheets that are neither hidden nor empty. */
export async function readSheets(input: Input): Promise<Sheet[]> {
  const other = otherSpreadsheet(input);
  if (other) throw new InputError(`${input.name}: this is ${other}.`);
  const { default: readXlsx } = await import('read-excel-file/universal');
  const { prepareWorkbook } = await import('./spreadsheet-parts.js');
  try {
    const parts = new Map(Object.entries(unzipXml(input)).map(([path, bytes]) => [path, strFromU8(bytes)]));
    const { visible, shown } = prepareWorkbook(input.name, parts);
    const prepared = zipSync(Object.fromEntries([...parts].map(([path, xml]) => [path, strToU8(xml)])), { level: 0 });
    const read = await readXlsx(new Blob([prepared]), { parseNumber: shown });
    const sheets = read.flatMap(({ sheet: name, data }): Sheet[] => {
      const part = visible.get(name);
      const rows = part ? rowsOf(data, part) : [];
      return part && rows.length > 0 ? [{ name, rows, hasPictures: part.hasPictures }] : [];
    });
    if (sheets.length === 0) throw new InputError(`${input.name}: the workbook is empty.`);
    return sheets;
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError(`${input.name}: the workbook is damaged or cut off. Open it and save it again.`, { cause });
  }
}

function cellText(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (value instanceof Date) return value.toISOString().replace(/T00:00:00\.000Z$/, '');
  const text = typeof value === 'object' ? (value as { text: string }).text : String(value);
  return text.replace(/\r\n?/g, '\n').trim();
}

function rowsOf(data: unknown[][], { merged }: SheetPart): TableRow[] {
  // A cell merged down several rows, such as a passage, is seen beside each of them.
  for (const { column, top, bottom } of merged)
    for (const row of data.slice(top + 1, bottom + 1)) if (column < row.length) row[column] ??= data[top]?.[column];
  const isDate = (value: unknown): boolean => value instanceof Date || !!(value as { isDate?: boolean } | null)?.isDate;
  return data.flatMap((values, index) => {
    const cells = values.map(cellText);
    const dates = values.some(isDate) ? values.flatMap((value, column) => (isDate(value) ? column : [])) : undefined;
    return cells.some(Boolean) ? { line: index + 1, cells, ...(dates && { dates }) } : [];
  });
}
