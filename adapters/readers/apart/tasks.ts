// What the reading process can do. A task takes and gives plain data, and loads its readers when first asked.
import type { UploadChoices } from '../../importers/uploaded-bank.js';
import type { HeaderLine } from '../csv-records.js';
import type { Input, ReadOptions } from '../reader.js';

export const TASKS = {
  document: async (input: Input, options: ReadOptions) => (await import('../index.js')).readDocument(input, options),
  problems: async (input: Input) => (await import('../problems.js')).problemsAsWritten(input),
  bank: async (input: Input, choices: UploadChoices) =>
    (await import('../../importers/uploaded-bank.js')).readUploadedBank(input, choices),
  sheets: async (input: Input) => ({ sheets: await (await import('../spreadsheet.js')).readSheets(input) }),
  responsesHead: async (input: Input) => (await import('../../importers/responses/csv-file.js')).responsesHead(input),
  responsesTable: async (input: Input, header: HeaderLine) =>
    (await import('../../importers/responses/csv-file.js')).responsesTable(input, header),
};

export type Task = keyof typeof TASKS;
export type OptionsOf<Name extends Task> = Parameters<(typeof TASKS)[Name]>[1];
export type ResultOf<Name extends Task> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
