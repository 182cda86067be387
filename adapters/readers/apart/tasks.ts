// What the reading process can do. A task takes and gives plain data, and loads its readers when first asked.
import type { Input, ReadOptions } from '../reader.js';

export const TASKS = {
  document: async (input: Input, options: ReadOptions) => (await import('../index.js')).readDocument(input, options),
  problems: async (input: Input) => (await import('../problems.js')).problemsAsWritten(input),
  sheets: async (input: Input) => ({ sheets: await (await import('../spreadsheet.js')).readSheets(input) }),
};

export type Task = keyof typeof TASKS;
export type OptionsOf<Name extends Task> = Parameters<(typeof TASKS)[Name]>[1];
export type ResultOf<Name extends Task> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
