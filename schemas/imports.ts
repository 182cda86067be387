import { z } from 'zod';
import { KEY_STYLES } from '../domain/checks/key-readings.js';
import { ITEM_STATUSES } from '../domain/items/item.js';
import { flag, text } from './common.js';
import { tagFilter } from './tags.js';

const finding = z.object({ rule: z.string(), message: z.string() });
/** A query gives one value as text, and several as a list. */
const ids = z.union([text(300).transform((id) => [id]), z.array(text(300))]).optional();

export const importChoicesSchema = z.strictObject({
  dryRun: flag.optional().describe('Report what would happen, and store nothing.'),
  replace: ids.describe(
    'Items that their `match` row is to replace, even if they are approved, newer or only similar.',
  ),
  replaceSimilar: flag.optional().describe('Replace every item that a row resembles, unless it is approved.'),
  add: ids.describe('Items that are to stay as they are, with their `match` row added beside them.'),
  keys: z.enum(KEY_STYLES).optional().describe("How a table's keys name an option, where its rows leave that open."),
  tag: tagFilter.optional().describe('KEY=VALUE for every item of the file. It may be repeated.'),
  skipBadRows: flag.optional().describe("List a table's bad rows as skipped, and import the others."),
});
export type ImportChoices = z.output<typeof importChoicesSchema>;

const match = z.object({
  id: z.string(),
  stem: z.string(),
  status: z.enum(ITEM_STATUSES),
  certain: z.boolean().describe('False when the row only resembles the item.'),
  differences: z.array(z.object({ part: z.string(), from: z.string(), to: z.string() })),
});

export const importReportSchema = z
  .object({
    bank: z.string(),
    format: z.string(),
    dryRun: z.boolean(),
    run: z.string().optional().describe('Absent when the file brought no item of its own.'),
    added: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    kept: z.int().describe('Rows that differ from an item that is approved, retired or newer, and stays as it was.'),
    skipped: z.array(z.object({ place: z.string(), reason: z.string() })),
    notes: z.array(z.string()).describe('About the file as a whole, such as its columns that are not imported.'),
    flagged: z.array(finding.extend({ id: z.string() })).describe('Items of the bank that the file casts doubt on.'),
    items: z.array(
      z.object({
        place: z.string(),
        id: z.string(),
        stem: z.string(),
        result: z.enum(['added', 'updated', 'unchanged', 'kept']),
        reason: z.string().optional().describe('Why the row, or a part of it, was not taken.'),
        match: match.optional().describe('The item of the bank that the row differs from.'),
        warnings: z.array(finding),
      }),
    ),
  })
  .meta({ id: 'ImportReport' });
export type ImportReport = z.infer<typeof importReportSchema>;
