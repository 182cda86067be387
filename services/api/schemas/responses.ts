import { z } from 'zod';
import { CELL_MEANINGS } from '../../../domain/learners/cell-meanings.js';
import { flag } from './common.js';
import { learnerStatistics } from './measures.js';

export const responseQuery = z.strictObject({
  cells: z.enum(CELL_MEANINGS).optional().describe('What the cells hold, where that is not plain.'),
  numbered: flag.optional().describe('Items go by their numbers on the printed test.'),
  includeDrafts: flag.optional().describe('With `numbered`: the test was printed with its drafts.'),
});
export type ResponseOptions = z.infer<typeof responseQuery>;

export const responseReportSchema = z
  .object({
    bank: z.string(),
    layout: z.string(),
    learners: z.int(),
    completeLearners: z.int().describe('Those who were shown every item. KR-20 is theirs alone.'),
    kr20: z.number().nullable(),
    items: z.array(z.object({ id: z.string(), version: z.int(), ...learnerStatistics })),
    warnings: z.array(z.string()),
  })
  .meta({ id: 'ResponseReport' });
export type ResponseReport = z.infer<typeof responseReportSchema>;
