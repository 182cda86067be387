import { z } from 'zod';
import { MODELS } from '../domain/calibration/models.js';
import { CELL_MEANINGS } from '../domain/learners/cell-meanings.js';
import { SHUFFLES } from '../domain/learners/shuffles.js';
import { bankName, flag, text } from './common.js';
import { learnerStatistics } from './measures.js';

export const sampleQuery = z.strictObject({
  test: bankName.optional().describe('A stored test of the bank, whose forms, numbers and letters are meant.'),
});

export const responseQuery = sampleQuery.extend({
  form: text(1).toUpperCase().optional().describe('With `test`: the form of learners for whom the file names none.'),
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

const answeredItem = z.object({ id: z.string(), version: z.int(), ...learnerStatistics });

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
    items: z.array(answeredItem).describe("The file's items, with their figures over every class."),
    warnings: z.array(z.string()),
  })
  .meta({ id: 'ResponseReport' });
export type ResponseReport = z.infer<typeof responseReportSchema>;

export const calibrationQuery = sampleQuery.extend({
  model: z.enum(MODELS).optional().describe('By default `2pl`, in which items with few learners share one slope.'),
});
export type CalibrationQuery = z.infer<typeof calibrationQuery>;

export const calibrationSchema = z
  .object({
    bank: z.string(),
    test: z.string().nullable(),
    model: z.enum(MODELS),
    items: z
      .array(
        answeredItem.extend({
          places: z.array(z.object({ form: z.string(), number: z.int() })).describe('Where it stands on the test.'),
        }),
      )
      .describe('Those that have responses, over every class. Options are in the order of the first of `places`.'),
    forms: z.array(
      z.object({
        form: z.string(),
        calibrated: z.int().describe('How many of its questions have parameters.'),
        information: z.array(z.object({ ability: z.number(), value: z.number() })).describe('Theirs, from −3 to 3.'),
      }),
    ),
    warnings: z.array(z.string()),
  })
  .meta({ id: 'Calibration' });
export type Calibration = z.infer<typeof calibrationSchema>;

export const responseFileParams = z.object({
  bank: bankName,
  file: text(1000).describe("The file's id, or its name."),
});

export const responseFileSchema = z
  .object({ id: z.string(), name: z.string(), learners: z.int(), items: z.int(), addedAt: z.string() })
  .meta({ id: 'ResponseFile' });
export type ResponseFile = z.infer<typeof responseFileSchema>;
