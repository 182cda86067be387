import { z } from 'zod';
import { PASSAGE_CHOICES } from '../domain/items/excerpt.js';
import { MOST_FORMS } from '../domain/learners/forms.js';
import { flag, text } from './common.js';
import { itemQuery } from './items.js';
import { itemIds } from './tags.js';
import { testName } from './tests.js';

const { status, kind, type, verification, run, flagged, q, tag } = itemQuery.shape;

export const exportQuery = z.strictObject({
  format: text(20).toLowerCase().describe('canvas, moodle, qti21, qti30, gift, csv, jsonl, docx or html.'),
  test: testName.optional().describe("A stored test from this bank, in place of the bank's items."),
  form: text(1).toUpperCase().optional().describe('With `test`: only this form.'),
  includeDrafts: flag.optional().describe('Also the items that nobody has reviewed.'),
  ...{ status, kind, type, verification, run, flagged, q, tag },
  ids: z
    .union([text(300).transform((id) => [id]), itemIds])
    .optional()
    .describe('Only these items, in this order. It may be repeated; POST a long list.'),
  skipSuspectKeys: flag.optional().describe('Leave out the items whose key is in doubt.'),
  changedSince: text(40)
    .optional()
    .describe(
      "Only what is new or changed since a date, an earlier export's id, or `last`: the last one in this format.",
    ),
  passage: z
    .enum(PASSAGE_CHOICES)
    .optional()
    .describe(
      "A reading item's excerpt, its whole section, or none. The default is the excerpt, and the section for csv and jsonl.",
    ),
  sharedPassages: flag
    .optional()
    .describe('canvas, qti21: each passage once, not in every question. qti30 always does so.'),
  forms: z.coerce.number<number>().int().min(1).max(MOST_FORMS).optional().describe('docx, html: shuffled forms.'),
  copy: z.enum(['student', 'key', 'both']).optional().describe('docx, html: which pages.'),
  paper: z.enum(['letter', 'a4']).optional().describe('docx.'),
  withFigures: flag.optional().describe('jsonl, csv: a ZIP of the file and a `figures` folder.'),
});
export type ExportOptions = z.infer<typeof exportQuery>;

export const chosenItemsSchema = z.strictObject({ ids: itemIds });

export const exportReportSchema = z
  .object({
    id: z.string().describe('For a later `changedSince`, once the file has been downloaded.'),
    bank: z.string(),
    format: z.string(),
    items: z.int(),
    draftsLeftOut: z.int(),
    staleLeftOut: z.array(z.string()).describe('Drafts with a key, figure or explanation that an edit left behind.'),
    unfitLeftOut: z.array(z.string()).describe('Those of `ids` that are rejected or retired.'),
    suspectKeys: z
      .array(z.object({ id: z.string(), message: z.string(), leftOut: z.boolean() }))
      .describe('The items whose key is in doubt.'),
    changes: z
      .object({
        since: z.iso.datetime(),
        replaced: z.array(z.string()).describe('The items in the file that had gone out in an older version.'),
        withdrawn: z.array(z.string()).describe('Items that had gone out, and now would not.'),
      })
      .optional()
      .describe('With `changedSince`.'),
    warnings: z.array(z.string()).optional().describe('With `test`: what has become of its items since.'),
    advice: z.string().optional().describe('What to know when importing the file into its LMS.'),
    losses: z
      .array(z.object({ id: z.string(), messages: z.array(z.string()) }))
      .describe('What the format cannot carry, item by item.'),
  })
  .meta({ id: 'ExportReport' });
export type ExportReport = z.infer<typeof exportReportSchema>;

export const pastExportsSchema = z
  .object({ exports: z.array(z.object({ id: z.string(), format: z.string(), createdAt: z.iso.datetime() })) })
  .meta({ id: 'PastExports' });
export type PastExports = z.infer<typeof pastExportsSchema>;
