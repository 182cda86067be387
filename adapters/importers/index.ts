import { posix } from 'node:path';
import { type KeyStyle, UnclearKey } from '../../domain/checks/key-readings.js';
import { InputError } from '../../domain/input-error.js';
import { decodeText } from '../readers/decode-text.js';
import type { Input } from '../readers/reader.js';
import { isZip } from '../readers/signature.js';
import { isWorkbook, readSheets } from '../readers/spreadsheet.js';
import { aiken } from './aiken.js';
import { unpack } from './archive.js';
import { canvas } from './canvas.js';
import { gift } from './gift.js';
import { type Importer, type ImportFile, type Row, Unsupported } from './importer.js';
import { type ReadItem, toItem } from './item-content.js';
import { moodle } from './moodle.js';
import { csv, jsonl, xlsx } from './records.js';

/** Files are told apart by content, and the first that recognises one reads it. */
const IMPORTERS: Importer[] = [xlsx, canvas, moodle, jsonl, csv, aiken, gift];
export const IMPORT_EXTENSIONS = [
  '.jsonl',
  '.json',
  '.csv',
  '.tsv',
  '.xlsx',
  '.xml',
  '.gift',
  '.txt',
  '.zip',
  '.imscc',
];
const MOST_ROWS = 100_000;
const MOST_FAULTS_SHOWN = 5;

export interface BankFile {
  format: string;
  items: (ReadItem & { place: string })[];
  /** Questions of kinds that an item cannot hold, and bad ones where those do not stop the file. */
  skipped: { place: string; reason: string }[];
  notes: string[];
}

export interface ReadChoices {
  keys?: KeyStyle;
  skipBadRows?: boolean;
  /** Finds a file that this one names, such as a figure. */
  beside?: ImportFile['beside'];
}

/** The file could be imported as it is, if the user made this choice. */
export class ChoiceNeeded extends InputError {
  constructor(
    message: string,
    readonly choice: 'keys' | 'skipBadRows',
  ) {
    super(message);
  }
}

interface Fault {
  place: string;
  cause: string;
}

async function open(input: Input, { keys, beside = () => undefined }: ReadChoices): Promise<ImportFile> {
  const file = { ...input, text: '', keys, notes: new Set<string>(), beside };
  if (isWorkbook(input)) return { ...file, sheets: await readSheets(input) };
  if (!isZip(input.bytes)) return { ...file, text: decodeText(input) };
  const packed = unpack(input);
  const archive = { ...file, packed, beside: (path: string) => packed.get(path) };
  if (canvas.recognises(archive)) return archive;
  // A zipped folder is how `items.jsonl` and its figures are uploaded together.
  const [list, another] = [...packed].filter(([path]) => /\.(?:jsonl|csv|xlsx)$/i.test(path));
  if (!list || another || (isZip(list[1]) && !/\.xlsx$/i.test(list[0])))
    throw new InputError(
      `${input.name}: this is neither a Canvas (QTI 1.2) package nor a folder with one JSONL, CSV or Excel file. QTI 2 and 3 are not read.`,
    );
  const inFolder = (path: string) => packed.get(posix.join(posix.dirname(list[0]), path));
  return open({ name: `${input.name}/${list[0]}`, bytes: list[1] }, { keys, beside: inFolder });
}

/** A whole file may stand on one line. */
function withDistinctPlaces(rows: Row[]): Row[] {
  return rows.map((row, index) =>
    row.place === rows[index - 1]?.place || row.place === rows[index + 1]?.place
      ? { ...row, place: `${row.place}, item ${index + 1}` }
      : row,
  );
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
export async function readBankFile(input: Input, choices: ReadChoices = {}): Promise<BankFile> {
  const file = await open(input, choices);
  if (!file.packed && !file.sheets && !file.text.trim()) throw new InputError(`${file.name}: the file is empty.`);
  const importer = IMPORTERS.find((candidate) => candidate.recognises(file));
  if (!importer)
    throw new InputError(
      `${file.name}: this is not JSONL, CSV, Excel, Moodle XML, GIFT, Aiken or a Canvas (QTI 1.2) export.`,
    );
  const rows = withDistinctPlaces(importer.rows(file));
  if (rows.length > MOST_ROWS) throw new InputError(`${file.name}: over ${MOST_ROWS} questions. Split the file.`);

  const items: BankFile['items'] = [];
  const skipped: BankFile['skipped'] = [];
  const faults: Fault[] = [];
  const unclear: Fault[] = [];
  for (const { place, read } of rows) {
    try {
      items.push({ place, ...toItem(read()) });
    } catch (error) {
      if (!(error instanceof Unsupported || error instanceof InputError)) throw error;
      if (error instanceof Unsupported || importer.skipsBadRows || choices.skipBadRows)
        skipped.push({ place, reason: error.message });
      else (error instanceof UnclearKey ? unclear : faults).push({ place, cause: error.message });
    }
  }
  if (unclear.length > 0)
    throw new ChoiceNeeded(
      `${file.name}, ${describe([...unclear.filter(({ cause }) => cause === unclear[0]?.cause), ...faults])} Nothing was imported. You can also say how the file's keys are written.`,
      'keys',
    );
  if (faults.length > 0) {
    const message = `${file.name}, ${describe(faults)} Nothing was imported.`;
    throw items.length > 0
      ? new ChoiceNeeded(`${message} You can also skip the bad rows.`, 'skipBadRows')
      : new InputError(message);
  }
  if (items.length > 0) return { format: importer.format, items, skipped, notes: [...file.notes] };
  const causes = describe(skipped.map(({ place, reason }) => ({ place, cause: reason })));
  throw new InputError(`${file.name} has no question that can be imported.${causes && ` At ${causes}`}`);
}
