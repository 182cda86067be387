import { z } from 'zod';
import { CELL_MEANINGS } from '../domain/learners/cell-meanings.js';
import { SHUFFLES } from '../domain/learners/shuffles.js';
import { bankName, flag, text } from './common.js';
import { learnerStatistics } from './measures.js';

export const responseQuery = z.strictObject({
  cells: z.enum(CELL_MEANINGS).optional().describe('What the cells hold, where that is not plain.'),
  numbered: flag.optional().describe('Items go by their numbers on the printed test.'),
  byId: flag.optional().describe("Headings such as Q1 are items' ids, and not numbers on a test."),
  includeDrafts: flag.optional().describe('The test was printed with its drafts. Otherwise its length tells.'),
  printedBy: z
    .enum(SHUFFLES)
    .optional()
    .describe('The version that printed the forms, where their letters depend on it.'),
  sheet: text(100).optional().describe('The one sheet of a workbook to read.'),
  anotherClass: flag.optional().describe('Count its learners even if they seem to be counted already.'),
});
export type ResponseOptions = z.infer<typeof responseQuery>;

export const responseReportSchema = z
  .object({
    bank: z.string(),
    layout: z.string(),
    learners: z.int().describe('In this file.'),
    completeLearners: z.int().describe('Those who were shown every item. KR-20 is theirs alone.'),
    kr20: z.number().nullable(),
    files: z
      .array(z.object({ id: z.string(), name: z.string(), learners: z.int(), newLearners: z.int() }))
      .describe(
        'One for the file, or for each of its sheets. A file that adds nothing has the id of the one that it repeats.',
      ),
    items: z
      .array(z.object({ id: z.string(), version: z.int(), ...learnerStatistics }))
      .describe("The file's items, with their figures over every class."),
    warnings: z.array(z.string()),
  })
  .meta({ id: 'ResponseReport' });
export type ResponseReport = z.infer<typeof responseReportSchema>;

export const responseFileParams = z.object({
  bank: bankName,
  file: text(1000).describe("The file's id, or its name."),
});

export const responseFileSchema = z
  .object({ id: z.string(), name: z.string(), learners: z.int(), items: z.int(), addedAt: z.string() })
  .meta({ id: 'ResponseFile' });
export type ResponseFile = z.infer<typeof responseFileSchema>;
