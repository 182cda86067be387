// Learners' responses, from CSV or from each sheet of a workbook that has some.
import { InputError } from '../../../domain/input-error.js';
import type { BankQuestions } from '../../../domain/learners/bank-questions.js';
import { NeedsChoice } from '../../../domain/learners/needs-choice.js';
import { readApart } from '../../readers/apart/index.js';
import { type KnownName, readCsvTable, sheetTable, type Table } from '../../readers/csv-records.js';
import { decodeText } from '../../readers/decode-text.js';
import type { Input } from '../../readers/reader.js';
import { isZip } from '../../readers/signature.js';
import { isWorkbook } from '../../readers/spreadsheet.js';
import { unpack } from '../archive.js';
import { withAddresses } from './attempts.js';
import { longResponses, type Responses, wideResponses } from './cells.js';
import { columnsOf, knownHeading } from './columns.js';

/** Learners times questions. */
const MOST_ANSWERS = 2_000_000;

export interface ResponseTable {
  /** In a workbook of several. */
  sheet?: string;
  /** Undefined when it has no columns of answers. */
  read(): Responses | undefined;
}

/** Google Forms zips the CSV that it gives. */
function unzipped(input: Input): Input {
  if (!isZip(input.bytes)) return input;
  const [table, another] = [...unpack(input)].filter(([path]) => /\.csv$/i.test(path));
  if (table && !another) return { name: input.name, bytes: table[1] };
  throw new InputError(`${input.name}: this is neither an Excel workbook nor a ZIP with one CSV file in it.`);
}

function responsesIn({ header, rows }: Table, bank: BankQuestions): Responses | undefined {
  if (header.length * rows.length > MOST_ANSWERS)
    throw new InputError(`it has over ${MOST_ANSWERS / 1e6} million cells. Split it by class; the parts are pooled.`);
  const columns = withAddresses(
    columnsOf(header, (name) => bank.hasId(name)),
    rows,
  );
  const { item, response, score, id, name, lastName } = columns.roles;
  if (item === undefined || (response ?? score) === undefined)
    return columns.questions.length > 0 ? wideResponses(rows, columns) : undefined;
  return (id ?? name ?? lastName) === undefined ? undefined : longResponses(rows, columns);
}

export async function readResponseTables(input: Input, bank: BankQuestions, wanted?: string): Promise<ResponseTable[]> {
  const knownName: KnownName = (heading) =>
    knownHeading(heading, (name) => bank.hasId(name) || bank.texts.isQuestion(name));
  const reading = (table: Table | undefined) => (): Responses | undefined => table && responsesIn(table, bank);
  if (!isWorkbook(input)) {
    const text = decodeText(unzipped(input));
    if (text.trim() === '') throw new InputError(`${input.name}: the file has no responses.`);
    return [{ read: reading(readCsvTable(input.name, text, knownName)) }];
  }
  const { sheets } = await readApart('sheets', input, undefined);
  const chosen = sheets.filter(({ name }) => !wanted || name.toLowerCase() === wanted.toLowerCase());
  if (chosen.length === 0) {
    const names = sheets.map(({ name }) => `"${name}"`).join(', ');
    throw new NeedsChoice('sheet', `${input.name} has no sheet "${wanted}", only ${names}. Name one with --sheet.`);
  }
  return chosen.map(({ name, rows }) => ({
    sheet: sheets.length > 1 ? name : undefined,
    read: reading(sheetTable(rows, knownName)),
  }));
}
