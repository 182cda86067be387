import { z } from 'zod';
import { CHANGE_KINDS, NIGHT_STATUSES, REASONS, type Reason, TROUBLE_KINDS } from '../../../domain/nightly/report.js';
import { bankName, nextCursor, pageQuery, text } from './common.js';
import { calls, cost } from './measures.js';

export const nightSchema = z
  .object({
    id: z.string(),
    bank: z.string(),
    status: z.enum(NIGHT_STATUSES).describe('`failed` and `cancelled` changed nothing. `partial` left work to do.'),
    reason: z.string().optional().describe('Why it did not finish.'),
    trigger: z.enum(['schedule', 'manual']),
    startedAt: z.string(),
    endedAt: z.string().optional(),
    counts: z
      .record(z.enum(CHANGE_KINDS), z.int())
      .describe("`added`, `kept` and `changed` add up to the bank's drafts and approved items."),
    sources: z.object({ unchanged: z.int(), changed: z.int(), unread: z.int() }),
    unfilled: z.int().describe('Items that the blueprint asks for and the bank lacks.'),
    troubles: z
      .array(z.object({ source: z.string(), kind: z.enum(TROUBLE_KINDS), message: z.string() }))
      .describe('The first 100.'),
    troubleCount: z.int(),
    runs: z.array(z.string()),
    usage: z.object({ calls, tokens: z.int().describe('In and out, as they count against `maxTokens`.'), cost }),
  })
  .meta({ id: 'NightReport' });
export type NightReport = z.infer<typeof nightSchema>;

export const nightChangeSchema = z
  .object({
    item: z.string(),
    version: z.int(),
    stem: z.string(),
    source: z.string(),
    change: z.enum(CHANGE_KINDS),
    reason: z.enum(Object.keys(REASONS) as Reason[]),
    message: z.string().describe('The reason in words.'),
    detail: z.string().optional().describe("The sentence that is gone, or the Evaluator's finding."),
    replaces: z.string().optional(),
    reviewed: z.boolean().describe('A person had approved, edited or revised it.'),
  })
  .meta({ id: 'NightChange' });
export type NightChange = z.infer<typeof nightChangeSchema>;

export const nightParams = z.object({ bank: bankName, night: text(100) });
export const nightPage = z.object({ nights: z.array(nightSchema).describe('Newest first.'), nextCursor });
export type NightPage = z.infer<typeof nightPage>;

export const changeQuery = z.strictObject({ ...pageQuery, change: z.enum(CHANGE_KINDS).optional() });
export type NightChangeQuery = z.input<typeof changeQuery>;
export const changePage = z.object({ changes: z.array(nightChangeSchema), nextCursor });
export type NightChangePage = z.infer<typeof changePage>;
