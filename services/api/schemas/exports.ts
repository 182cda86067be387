import { z } from 'zod';
import { MOST_FORMS } from '../../../domain/learners/forms.js';
import { flag, text } from './common.js';

export const exportQuery = z.strictObject({
  format: text(20).toLowerCase().describe('canvas, moodle, qti21, qti30, gift, csv, jsonl, docx or html.'),
  includeDrafts: flag.optional().describe('Also the items that nobody has reviewed.'),
  sharedPassages: flag.optional().describe('canvas: each passage once, not in every question.'),
  forms: z.coerce.number<number>().int().min(1).max(MOST_FORMS).optional().describe('docx, html: shuffled forms.'),
  copy: z.enum(['student', 'key', 'both']).optional().describe('docx, html: which pages.'),
  paper: z.enum(['letter', 'a4']).optional().describe('docx.'),
  withFigures: flag.optional().describe('jsonl, csv: a ZIP of the file and a `figures` folder.'),
});
export type ExportOptions = z.infer<typeof exportQuery>;

export const exportReportSchema = z
  .object({
    bank: z.string(),
    format: z.string(),
    items: z.int(),
    draftsLeftOut: z.int(),
    losses: z
      .array(z.object({ id: z.string(), messages: z.array(z.string()) }))
      .describe('What the format cannot carry, item by item.'),
  })
  .meta({ id: 'ExportReport' });
export type ExportReport = z.infer<typeof exportReportSchema>;
