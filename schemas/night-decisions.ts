// What nights leave for a person to decide.
import { z } from 'zod';
import { HOLD_STATES } from '../domain/nightly/hold.js';
import { nextCursor, pageQuery, text } from './common.js';
import { nightReason, nightSchema } from './nights.js';

const MOST_HOLDS = 10_000;
const MOST_PASSAGES = 1000;
const by = text(200).optional().describe("Who decided. A token's name takes its place.");

const heldChangeSchema = z
  .object({
    id: z.string().describe('It names these items at these versions. A different change gets another.'),
    night: z.string().describe('The night that first held it.'),
    source: z.string(),
    state: z
      .enum(HOLD_STATES)
      .describe('`accepted`: the next night retires the items. `dismissed`: they stay while the cause does.'),
    count: z.int().describe('The items that it would retire.'),
    reviewed: z.int().describe('Those of them that a person approved, edited or had revised.'),
    reviewedInSource: z.int(),
    items: z
      .array(
        z.object({
          item: z.string(),
          version: z.int(),
          stem: z.string(),
          reason: nightReason,
          message: z.string(),
          detail: z.string().optional(),
          reviewed: z.boolean(),
        }),
      )
      .describe("The first 20, reviewed ones first. A night's changes list all that wait."),
    heldAt: z.string(),
    decidedBy: z.string().optional(),
    decidedAt: z.string().optional(),
  })
  .meta({ id: 'HeldChange' });
export type HeldChange = z.infer<typeof heldChangeSchema>;

export const holdPage = z.object({ holds: z.array(heldChangeSchema), nextCursor });
export type HoldPage = z.infer<typeof holdPage>;

export const holdAnswerBody = z.strictObject({ holds: z.array(text(300)).min(1).max(MOST_HOLDS), by });
export const holdAnswerSchema = z.object({
  items: z.int().describe('How many items the answer is about.'),
  night: nightSchema.optional().describe('After `accept`, the night that carries it out.'),
});
export type HoldAnswer = z.infer<typeof holdAnswerSchema>;

const shown = { item: text(300), version: z.int().min(1).max(1_000_000), passageId: text(100) };

const newPassageSchema = z
  .object({
    ...shown,
    stem: z.string(),
    source: z.string(),
    passage: z.string(),
    quotes: z.array(z.string()).describe('The evidence, as the new passage has it.'),
    added: z.array(z.string()).describe('Sentences that the approved passage lacks.'),
    removed: z.array(z.string()).describe('Sentences that only the approved passage has.'),
  })
  .meta({ id: 'NewPassage' });
export type NewPassage = z.infer<typeof newPassageSchema>;

export const passageQuery = z.strictObject({ ...pageQuery, item: text(300).optional() });
export type NewPassageQuery = z.input<typeof passageQuery>;
export const passagePage = z.object({ passages: z.array(newPassageSchema), nextCursor });
export type NewPassagePage = z.infer<typeof passagePage>;

export const passageAnswerBody = z.strictObject({
  passages: z.array(z.strictObject(shown)).min(1).max(MOST_PASSAGES).describe('As the list gave them.'),
  by,
});
export const passageAnswersSchema = z.object({
  results: z.array(
    z.object({
      item: z.string(),
      result: z
        .enum(['accepted', 'dismissed', 'stale'])
        .describe('`stale`: the item or its new passage has changed since, and nothing was done.'),
      version: z.int().optional().describe("The item's version now."),
    }),
  ),
});
export type PassageAnswers = z.infer<typeof passageAnswersSchema>;
