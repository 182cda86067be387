import { posix } from 'node:path';
import { InputError } from '../../domain/input-error.js';
import { decodeText } from '../readers/decode-text.js';
import type { Input } from '../readers/reader.js';
import { isZip } from '../readers/signature.js';
import { aiken } from './aiken.js';
import { unpack } from './archive.js';
import { canvas } from './canvas.js';
import { gift } from './gift.js';
import { type Importer, type ImportFile, Unsupported } from './importer.js';
import { type ReadItem, toItem } from './item-content.js';
import { moodle } from './moodle.js';
import { csv, jsonl } from './records.js';

/** Files are told apart by content, and the first that recognises one reads it. */
const IMPORTERS: Importer[] = [canvas, moodle, jsonl, csv, aiken, gift];
export const IMPORT_EXTENSIONS = ['.jsonl', '.json', '.csv', '.tsv', '.xml', '.gift', '.txt', '.zip', '.imscc'];
const MOST_ROWS = 100_000;
const MOST_FAULTS_SHOWN = 5;

export interface BankFile {
  format: string;
  items: (ReadItem & { place: string })[];
  /** Sound questions of kinds that an item cannot hold. */
  skipped: { place: string; reason: string }[];
}

interface Fault {
  place: string;
  cause: string;
}

function open(input: Input, beside: ImportFile['beside']): ImportFile {
  if (!isZip(input.bytes)) return { ...input, text: decodeText(input), beside };
  const packed = unpack(input);
  const archive = { ...input, text: '', packed, beside: (path: string) => packed.get(path) };
  if (canvas.recognises(archive)) return archive;
  // A zipped folder is how `items.jsonl` and its figures are uploaded together.
  const [list, another] = [...packed].filter(([path]) => /\.(?:jsonl|csv)$/i.test(path));
  if (!list || another) {
    const advice = packed.has('xl/workbook.xml')
      ? 'this is an Excel workbook. Save it as CSV'
      : 'this is neither a Canvas (QTI 1.2) package nor a folder with one JSONL or CSV file. QTI 2 and 3 are not read';
    throw new InputError(`${input.name}: ${advice}.`);
  }
  const inner = { name: `${input.name}/${list[0]}`, bytes: list[1] };
  return { ...inner, text: decodeText(inner), beside: (path) => packed.get(posix.join(posix.dirname(list[0]), path)) };
}

function describe(faults: Fault[]): string {
  const places = new Map<string, string[]>();
  for (const { place, cause } of faults.slice(0, MOST_FAULTS_SHOWN))
    places.set(cause, [...(places.get(cause) ?? []), place]);
  const hidden = faults.length - MOST_FAULTS_SHOWN;
  const shown = [...places].map(([cause, where]) => `${where.join(', ')}: ${cause}`);
  return [...shown, ...(hidden > 0 ? [`${hidden} more row(s) are bad.`] : [])].join(' ');
}

/** Reads every question, or throws with the first few bad rows. */
export function readBankFile(input: Input, beside: ImportFile['beside'] = () => undefined): BankFile {
  const file = open(input, beside);
  if (!file.packed && !file.text.trim()) throw new InputError(`${file.name}: the file is empty.`);
  const importer = IMPORTERS.find((candidate) => candidate.recognises(file));
  if (!importer)
    throw new InputError(`${file.name}: this is not JSONL, CSV, Moodle XML, GIFT, Aiken or a Canvas (QTI 1.2) export.`);
  const rows = importer.rows(file);
  if (rows.length > MOST_ROWS) throw new InputError(`${file.name}: over ${MOST_ROWS} questions. Split the file.`);

  const result: BankFile = { format: importer.format, items: [], skipped: [] };
  const faults: Fault[] = [];
  for (const { place, read } of rows) {
    try {
      result.items.push({ place, ...toItem(read()) });
    } catch (error) {
      if (error instanceof Unsupported) result.skipped.push({ place, reason: error.message });
      else if (error instanceof InputError) faults.push({ place, cause: error.message });
      else throw error;
    }
  }
  if (faults.length > 0) throw new InputError(`${file.name}, ${describe(faults)} Nothing was imported.`);
  if (result.items.length > 0) return result;
  const [first] = result.skipped;
  throw new InputError(
    `${file.name} has no question that can be imported.${first ? ` At ${first.place}: ${first.reason}` : ''}`,
  );
}
