import { z } from 'zod';
import { CHANGE_KINDS, NIGHT_STATUSES, REASONS, type Reason, TROUBLE_KINDS } from '../../../domain/nightly/report.js';
import { bankName, nextCursor, pageQuery, text } from './common.js';

const MOST_SOURCES = 10_000;

const sourceSchema = z.union(
  [
    z.strictObject({ path: text(4096).describe('A file or folder that the worker reads afresh each night.') }),
    z.strictObject({ upload: text(1000).describe('The id of an upload. It is known by its name from then on.') }),
  ],
  'Give either `path` or `upload`',
);
const sources = z.array(sourceSchema).min(1).max(MOST_SOURCES);

export const blueprintSchema = z
  .strictObject({
    cron: text(200).describe('Minute, hour, day, month and weekday; or @daily, @weekly or @every 12h.'),
    timeZone: text(100).default('UTC'),
    reading: z
      .strictObject({
        sources,
        counts: z
          .record(z.string(), z.int().min(0).max(500))
          .optional()
          .describe('Items a document. A type left out gets none.'),
        pages: text(200).optional(),
        audience: text(500).optional(),
        objectives: z.array(text(500)).max(50).optional(),
        language: text(40).optional(),
        closedBook: z.boolean().optional(),
      })
      .optional(),
    math: z
      .strictObject({
        sources,
        variants: z.int().min(0).max(500).optional().describe('Further items for each problem.'),
        freeForm: z.boolean().optional(),
        visualizer: z.enum(['model', 'built-in']).optional(),
      })
      .optional(),
    model: text(300).optional(),
    agentModels: z.record(text(100), text(300)).optional(),
    optionCount: z.int().min(3).max(5).optional(),
    revisions: z.int().min(0).max(10).optional(),
    concurrency: z.int().min(1).max(100).optional(),
    seed: z
      .int()
      .min(0)
      .max(2 ** 31 - 1)
      .optional(),
    maxTokens: z.int().positive().optional().describe('A cap for each night.'),
    maxCost: z.number().positive().optional().describe('A cap for each night.'),
    maxHours: z.number().positive().max(168).default(20).describe('A night that takes longer commits what it has.'),
    rotate: z
      .strictObject({
        variants: z.boolean().optional().describe('Give every maths variant new numbers each night.'),
        share: z.number().min(0).max(1).optional().describe('Replace this share of the items each night.'),
        approved: z.boolean().optional().describe('Approved items take their turn too. What follows them is a draft.'),
      })
      .optional(),
    replaceFlagged: z.array(z.enum(['suspect_key', 'dead_distractor'])).optional(),
    retireMissingAfterDays: z.int().min(0).max(3650).optional().describe('Without it, never.'),
  })
  .meta({ id: 'Blueprint' });
export type BlueprintRequest = z.input<typeof blueprintSchema>;
export type CheckedBlueprint = z.output<typeof blueprintSchema>;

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
    usage: z.object({ calls: z.int(), tokens: z.int(), cost: z.number().optional() }),
  })
  .meta({ id: 'Night' });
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

export const scheduleSchema = z
  .object({
    bank: z.string(),
    blueprint: blueprintSchema.describe('It can be sent back as it is.'),
    sources: z.array(z.object({ pipeline: z.enum(['reading', 'math']), name: z.string(), uploaded: z.boolean() })),
    state: z.enum(['active', 'paused', 'lost']).describe('`lost`: Temporal has no such schedule. Set it again.'),
    nextTimes: z.array(z.string()).describe('Empty unless it is active.'),
    lastNight: nightSchema.optional(),
    updatedAt: z.string(),
  })
  .meta({ id: 'Schedule' });
export type Schedule = z.infer<typeof scheduleSchema>;

export const listQuery = z.strictObject(pageQuery);
export const schedulePage = z.object({ schedules: z.array(scheduleSchema), nextCursor });
export type SchedulePage = z.infer<typeof schedulePage>;

export const nightParams = z.object({ bank: bankName, night: text(100) });
export const nightPage = z.object({ nights: z.array(nightSchema).describe('Newest first.'), nextCursor });
export type NightPage = z.infer<typeof nightPage>;

export const changeQuery = z.strictObject({ ...pageQuery, change: z.enum(CHANGE_KINDS).optional() });
export type ChangeQuery = z.input<typeof changeQuery>;
export const changePage = z.object({ changes: z.array(nightChangeSchema), nextCursor });
export type ChangePage = z.infer<typeof changePage>;

export const triggerBody = z
  .strictObject({ retry: z.boolean().optional().describe('Try again for the items that earlier nights gave up on.') })
  .nullish();
export const triggeredSchema = z.object({
  night: nightSchema,
  started: z.boolean().describe('False when this night was under way already.'),
});
export type Triggered = z.infer<typeof triggeredSchema>;

export const replacementBody = z.strictObject({
  uploads: z.array(text(1000)).min(1).max(MOST_SOURCES).describe('Each replaces the source of its name.'),
});
