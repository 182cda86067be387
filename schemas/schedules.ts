import { z } from 'zod';
import { COMMON_CHOICES, MATH_CHOICES, READING_CHOICES, uploadId } from './choices.js';
import { nextCursor, pipeline, text } from './common.js';
import { librarySchema } from './library.js';
import { nightSchema, waitingSchema } from './nights.js';

const MOST_SOURCES = 10_000;

const sourceSchema = z.union(
  [
    z.strictObject({ path: text(4096).describe('A file or folder that the worker reads afresh each night.') }),
    z.strictObject({ upload: uploadId.describe('The id of an upload. It is known by its name from then on.') }),
  ],
  'Give either `path` or `upload`',
);
const sources = z.array(sourceSchema).min(1).max(MOST_SOURCES);

export const blueprintSchema = z
  .strictObject({
    cron: text(200).describe('Minute, hour, day, month and weekday; or @daily, @weekly or @every 12h.'),
    timeZone: text(100).default('UTC'),
    reading: z.strictObject({ sources, ...READING_CHOICES }).optional(),
    math: z
      .strictObject({
        sources: z.array(sourceSchema).max(MOST_SOURCES).default([]),
        library: librarySchema.optional(),
        ...MATH_CHOICES,
      })
      .optional(),
    ...COMMON_CHOICES,
    maxTokens: z.int().positive().optional().describe('A cap for each night.'),
    maxCost: z.number().positive().optional().describe('A cap for each night.'),
    maxHours: z
      .number()
      .positive()
      .max(168)
      .optional()
      .describe('A night that takes longer commits what it has. Default: 20, or 120 with `vendorBatch`.'),
    rotate: z
      .strictObject({
        variants: z.boolean().optional().describe('Give every maths variant new numbers each night.'),
        share: z.number().min(0).max(1).optional().describe('Replace this share of the items each night.'),
        approved: z.boolean().optional().describe('Approved items take their turn too. What follows them is a draft.'),
      })
      .optional(),
    replaceFlagged: z.array(z.enum(['suspect_key', 'dead_distractor'])).optional(),
    retireMissingAfterDays: z.int().min(0).max(3650).optional().describe('Without it, never.'),
    holdShare: z
      .number()
      .min(0)
      .max(1)
      .optional()
      .describe(
        "Hold a change that retires more of a source's or the bank's reviewed items. Without it, 0.3; 1 holds none.",
      ),
  })
  .meta({ id: 'Blueprint' });
export type Blueprint = z.input<typeof blueprintSchema>;
export type CheckedBlueprint = z.output<typeof blueprintSchema>;

export const scheduleSchema = z
  .object({
    bank: z.string(),
    blueprint: blueprintSchema.describe('It can be sent back as it is.'),
    sources: z.array(z.object({ pipeline, name: z.string(), uploaded: z.boolean() })),
    state: z
      .enum(['active', 'paused', 'lost'])
      .describe('`lost`: Temporal has no such schedule. Resuming makes it again.'),
    nextTimes: z.array(z.string()).describe('Empty unless it is active.'),
    lastNight: nightSchema.optional(),
    waiting: waitingSchema,
    updatedAt: z.string(),
  })
  .meta({ id: 'Schedule' });
export type Schedule = z.infer<typeof scheduleSchema>;

export const schedulePage = z.object({ schedules: z.array(scheduleSchema), nextCursor });
export type SchedulePage = z.infer<typeof schedulePage>;

export const triggerBody = z
  .strictObject({
    retry: z.boolean().optional().describe('Try again for the items that earlier nights gave up on.'),
    dryRun: z.boolean().optional().describe('Report what a night would do, with no change and no model call.'),
  })
  .nullish();
export const triggeredSchema = z.object({
  night: nightSchema,
  started: z.boolean().describe('False when this night was under way already.'),
});
export type TriggeredNight = z.infer<typeof triggeredSchema>;

export const replacementBody = z.strictObject({
  uploads: z.array(uploadId).min(1).max(MOST_SOURCES).describe('Each replaces the source of its name.'),
});
