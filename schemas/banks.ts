import { z } from 'zod';
import { ITEM_STATUSES, VERIFICATIONS } from '../domain/items/item.js';
import { nextCursor, pipeline } from './common.js';
import { calls, cost, guessabilitySchema, tokensSchema, unconfirmedCost } from './measures.js';
import { nightSchema, waitingSchema } from './nights.js';

const bankSchema = z
  .object({
    name: z.string(),
    items: z.int(),
    statuses: z.record(z.enum(ITEM_STATUSES), z.int()),
    flagged: z.int().describe("Drafts and approved items that learners' responses have flagged."),
    nightly: z
      .object({ lastStatus: nightSchema.shape.status.optional(), waiting: waitingSchema })
      .optional()
      .describe('For a bank that has a schedule, or has had a night.'),
  })
  .meta({ id: 'Bank' });
export type Bank = z.infer<typeof bankSchema>;

export const bankPageSchema = z.object({ banks: z.array(bankSchema), nextCursor });
export type BankPage = z.infer<typeof bankPageSchema>;

const spending = {
  calls,
  tokens: tokensSchema,
  cost,
  unconfirmedCost,
};

export const bankDetailSchema = bankSchema
  .extend({
    types: z
      .array(z.object({ kind: pipeline, type: z.string(), count: z.int() }))
      .describe('Of drafts and approved items, as are `verifications` and `guessability`.'),
    verifications: z.record(z.enum(VERIFICATIONS), z.int()),
    guessability: guessabilitySchema
      .extend({ sampled: z.boolean().describe('Whether `items` is a sample of the bank.') })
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
