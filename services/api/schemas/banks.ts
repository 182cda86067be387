import { z } from 'zod';
import { ITEM_STATUSES, VERIFICATIONS } from '../../../domain/items/item.js';
import { nextCursor } from './common.js';
import { tokensSchema } from './items.js';

const bankSchema = z
  .object({
    name: z.string(),
    items: z.int(),
    statuses: z.record(z.enum(ITEM_STATUSES), z.int()),
    flagged: z.int().describe("Drafts and approved items that learners' responses have flagged."),
  })
  .meta({ id: 'Bank' });
export type Bank = z.infer<typeof bankSchema>;

export const bankPageSchema = z.object({ banks: z.array(bankSchema), nextCursor });
export type BankPage = z.infer<typeof bankPageSchema>;

const spending = {
  calls: z.int(),
  tokens: tokensSchema,
  cost: z
    .number()
    .nullable()
    .describe('In the currency of the prices that were set. Null when a model that was called has no price.'),
};

export const bankDetailSchema = bankSchema
  .extend({
    types: z
      .array(z.object({ kind: z.enum(['reading', 'math']), type: z.string(), count: z.int() }))
      .describe('Of drafts and approved items, as are `verifications` and `guessability`.'),
    verifications: z.record(z.enum(VERIFICATIONS), z.int()),
    guessability: z
      .object({
        items: z.int().describe('How many were measured.'),
        sampled: z.boolean().describe('Whether those are a sample of the bank.'),
        chance: z.number(),
        strategies: z.record(z.string(), z.number()),
        best: z.object({ strategy: z.string(), score: z.number() }),
        longestKeys: z.int(),
        closedBook: z.object({ items: z.int(), score: z.number() }).optional(),
      })
      .optional()
      .describe('What a test-wise student scores without reading, from 0 to 1. Absent when no item has options.'),
    spending: z.object({
      ...spending,
      costPerAcceptedItem: z.number().nullable().describe('Over drafts and approved items that were not imported.'),
      byAgent: z.array(z.object({ agent: z.string(), ...spending })),
      byRun: z
        .array(z.object({ run: z.string(), createdAt: z.string(), ...spending }))
        .describe('The latest 30, oldest first.'),
    }),
    measuredAt: z
      .string()
      .describe("When all but the counts by status were measured. A large bank's are kept for a minute."),
  })
  .meta({ id: 'BankDetail' });
export type BankDetail = z.infer<typeof bankDetailSchema>;
