import { z } from 'zod';
import { CHANGE_KINDS, NIGHT_STATUSES, REASONS, type Reason, TROUBLE_KINDS } from '../domain/nightly/report.js';
import { bankName, nextCursor, pageQuery, text } from './common.js';
import { calls, cost, unconfirmedCost } from './measures.js';

export const nightReason = z.enum(Object.keys(REASONS) as Reason[]);

export const waitingSchema = z
  .object({
    holds: z.int().describe('Held changes that nobody has accepted or dismissed.'),
    newPassages: z.int().describe('Approved items that have a newer passage.'),
  })
  .describe('What nights have left for a person, as of now.');

export const nightSchema = z
  .object({
    id: z.string(),
    bank: z.string(),
    status: z
      .enum(NIGHT_STATUSES)
      .describe(
        '`failed` and `cancelled` changed nothing. `partial` left work to do, and `held` a change for a person.',
      ),
    reason: z.string().optional().describe('Why it did not finish.'),
    trigger: z.enum(['schedule', 'manual']),
    dryRun: z.boolean().optional().describe('It changed nothing, and reports what a night would have done.'),
    startedAt: z.string(),
    endedAt: z.string().optional(),
    counts: z
      .record(z.enum(CHANGE_KINDS), z.int())
      .describe("`added`, `kept` and `changed` add up to the bank's drafts and approved items."),
    sources: z.object({ unchanged: z.int(), changed: z.int(), unread: z.int() }),
    unfilled: z
      .int()
      .describe('Items that the blueprint asks for and the bank lacks, or that were due for renewal and stayed.'),
    held: z.int().describe('Items whose retirement waited for a person when it ended. They count as kept.'),
    newPassages: z.int().describe('Approved items that had a newer passage waiting when it ended.'),
    troubles: z
      .array(z.object({ source: z.string(), kind: z.enum(TROUBLE_KINDS), message: z.string() }))
      .describe('The first 100.'),
    troubleCount: z.int(),
    runs: z.array(z.string()),
    usage: z.object({
      calls,
      tokens: z.int().describe('In and out.'),
      cost,
      unconfirmedTokens: z
        .int()
        .optional()
        .describe('The most that calls can have used whose outcome never came. It counts against `maxTokens`.'),
      unconfirmedCost: unconfirmedCost.optional(),
    }),
  })
  .meta({ id: 'NightReport' });
export type NightReport = z.infer<typeof nightSchema>;

export const nightChangeSchema = z
  .object({
    item: z.string().describe('Empty for an item that a dry run would make.'),
    version: z.int(),
    stem: z.string(),
    source: z.string(),
    change: z.enum(CHANGE_KINDS),
    reason: nightReason,
    because: nightReason.optional().describe('A further reason, such as why a held item would be retired.'),
    message: z.string().describe('The reasons in words.'),
    detail: z.string().optional().describe("The sentence that is gone, or the Evaluator's finding."),
    replaces: z.string().optional(),
    reviewed: z.boolean().describe('A person had approved, edited or revised it.'),
    acceptedBy: z.string().optional().describe('Who accepted the held change that retired it.'),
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
