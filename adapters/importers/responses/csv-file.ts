// What the reading process does for a CSV of responses. Only the bank can tell the header, so the file is opened twice.
import { InputError } from '../../../domain/input-error.js';
import { type HeaderLine, headerCandidates, type Table, tableAt } from '../../readers/csv-records.js';
import { decodeText } from '../../readers/decode-text.js';
import type { Input } from '../../readers/reader.js';
import { isZip } from '../../readers/signature.js';
import { unpack } from '../archive.js';

/** Learners times questions. */
const MOST_ANSWERS = 2_000_000;

export function whyTooLarge({ header, rows }: Table): string | undefined {
  return header.length * rows.length > MOST_ANSWERS
    ? `it has over ${MOST_ANSWERS / 1e6} million cells. Split it by class; the parts are pooled.`
    : undefined;
}

/** Google Forms zips the CSV that it gives. */
function unzipped(input: Input): Input {
  if (!isZip(input.bytes)) return input;
  const [table, another] = [...unpack(input)].filter(([path]) => /\.csv$/i.test(path));
  if (table && !another) return { name: input.name, bytes: table[1] };
  throw new InputError(`${input.name}: this is neither an Excel workbook nor a ZIP with one CSV file in it.`);
}

export function responsesHead(input: Input): { candidates: HeaderLine[] } {
  const text = decodeText(unzipped(input));
  if (text.trim() === '') throw new InputError(`${input.name}: the file has no responses.`);
  return { candidates: headerCandidates(text) };
}

export function responsesTable(input: Input, header: HeaderLine): Table {
  const table = tableAt(input.name, decodeText(unzipped(input)), header);
  const excess = whyTooLarge(table);
  if (excess) throw new InputError(`${input.name}: ${excess}`);
  return table;
}
