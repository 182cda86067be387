// Banks on their way out and in, and learners' responses.

import { z } from 'zod';
import { CELL_MEANINGS } from '../../../domain/learners/cell-meanings.js';
import { MOST_FORMS } from '../../../domain/learners/forms.js';
import { flag, text } from './common.js';
import { learnerStatistics } from './measures.js';

const findings = z.array(z.object({ rule: z.string(), message: z.string() }));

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

export const importReportSchema = z
  .object({
    bank: z.string(),
    format: z.string(),
    run: z.string().optional().describe('Absent when the file brought no item of its own.'),
    added: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    kept: z.int().describe('Rows that differ from an item that is approved, retired or newer, and stays as it was.'),
    skipped: z.array(z.object({ place: z.string(), reason: z.string() })),
    items: z.array(
      z.object({
        place: z.string(),
        id: z.string(),
        result: z.enum(['added', 'updated', 'unchanged', 'kept']),
        reason: z.string().optional().describe('Why the row, or a part of it, was not taken.'),
        warnings: findings,
      }),
    ),
  })
  .meta({ id: 'ImportReport' });
export type ImportReport = z.infer<typeof importReportSchema>;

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
