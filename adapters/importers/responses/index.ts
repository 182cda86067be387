// Learners' responses, from CSV or from each sheet of a workbook that has some.
import { InputError } from '../../../domain/input-error.js';
import type { BankQuestions } from '../../../domain/learners/bank-questions.js';
import { NeedsChoice } from '../../../domain/learners/needs-choice.js';
import { readApart } from '../../readers/apart/index.js';
import { chooseHeader, type KnownName, sheetTable, type Table } from '../../readers/csv-records.js';
import type { Input } from '../../readers/reader.js';
import { isWorkbook } from '../../readers/spreadsheet.js';
import { withAddresses } from './attempts.js';
import { longResponses, type Responses, wideResponses } from './cells.js';
import { columnsOf, knownHeading } from './columns.js';
import { whyTooLarge } from './csv-file.js';

export interface ResponseTable {
  /** In a workbook of several. */
  sheet?: string;
  /** Undefined when it has no columns of answers. */
  read(): Responses | undefined;
}

function responsesIn(table: Table, bank: BankQuestions): Responses | undefined {
  const excess = whyTooLarge(table);
  if (excess) throw new InputError(excess);
  const { header, rows } = table;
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
    const header = chooseHeader((await readApart('responsesHead', input, undefined)).candidates, knownName);
    return [{ read: reading(header && (await readApart('responsesTable', input, header))) }];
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
