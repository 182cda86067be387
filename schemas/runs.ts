import { z } from 'zod';
import { PAUSE_CAUSES } from '../domain/runs/run.js';
import { bankName, flag, nextCursor, pageQuery, pipeline } from './common.js';
import { calls, cost, guessabilitySchema, tokensSchema, unconfirmedCost } from './measures.js';
import { capsSchema } from './new-run.js';

const status = z.enum(['running', 'paused', 'in-review', 'finished', 'cancelled', 'failed']);
const tally = z.record(z.string(), z.int());
const counts = {
  asked: z.int(),
  delivered: z.int(),
  unchanged: z.int().describe('Those of `delivered` that the bank had already.'),
  failed: z.int().describe('Not made, each for a reason. The rest are still to come.'),
};
const failure = {
  kind: z
    .enum(['input', 'rejected', 'error'])
    .describe('`input`: the file or problem. `rejected`: no draft passed the checks. `error`: something broke.'),
  reason: z.string(),
};

const run = {
  id: z.string(),
  name: z.string().describe('As it was given, or else from its sources.'),
  pipeline,
  bank: z.string(),
  model: z.string(),
  status: status.describe('The last three stay, unless the run is retried.'),
  pause: z
    .object({
      cause: z.enum(PAUSE_CAUSES),
      reason: z.string(),
      model: z.string().optional().describe('The model that could not be called.'),
      suggested: capsSchema.optional().describe('At a cap: caps that should let the run finish.'),
    })
    .optional(),
  trouble: z.string().optional().describe('Why an agent is failing now. It is being tried again.'),
  priority: z.enum(['interactive', 'batch']),
  maxTokens: z.number().optional(),
  maxCost: z.number().optional(),
  ...counts,
  added: z.int().describe('Those of `delivered` that changed the bank.'),
  createdAt: z.string(),
  endedAt: z.string().optional(),
};
const repeated = z
  .boolean()
  .optional()
  .describe("From starting a run: this is an earlier request's, for the same items.");
export const runSchema = z.object({ ...run, repeated }).meta({ id: 'Run' });
export type Run = z.infer<typeof runSchema>;

export const runQuery = z.strictObject({ bank: bankName.optional(), status: status.optional(), ...pageQuery });
export type RunQuery = Partial<z.output<typeof runQuery>>;

export const runPageSchema = z
  .object({
    runs: z.array(
      z.object({ ...run, cost, unconfirmedCost, firstSources: z.array(z.string()).describe('Up to three names.') }),
    ),
    nextCursor,
  })
  .meta({ id: 'RunPage' });
export type RunPage = z.infer<typeof runPageSchema>;

export const runReportSchema = z
  .object({
    ...run,
    historyUrl: z.string().optional().describe("The run's workflow in the Temporal UI."),
    accepted: z.int().describe('Delivered, and not rejected by a reviewer.'),
    unchangedRejected: z.int().describe('Those of `unchanged` that are rejected or retired.'),
    retryable: z.int().describe('The failed items that a retry would try again.'),
    sources: z.array(z.object({ index: z.int(), source: z.string(), ...counts })).describe('The first thousand.'),
    shortfalls: z.array(
      z.object({
        source: z.string(),
        count: z.int(),
        ...failure,
        problem: z.string().optional().describe("Maths: the problem's own words."),
      }),
    ),
    warnings: z.array(z.string()),
    revisions: z.int().describe('Drafts that went back to their author.'),
    replacements: z.int().describe('Ideas given up for a spare.'),
    findings: tally.describe('What caused both, by rule.'),
    agents: z.array(
      z.object({
        agent: z.string(),
        attempts: z.int(),
        errors: z.int(),
        verdicts: tally,
        tokens: z.number(),
        durationMs: z.number(),
      }),
    ),
    models: z.array(z.string()),
    calls,
    failedCalls: z.int(),
    reusedCalls: z.int().describe('Replies that an earlier run had paid for. They are not among `calls`.'),
    tokens: tokensSchema,
    unconfirmedTokens: z.number().describe('The most that calls can have used whose outcome never came.'),
    cost,
    unconfirmedCost,
    costPerAcceptedItem: z.number().nullable(),
    unpriced: z.array(z.string()).describe('The models that have no price.'),
    guessability: guessabilitySchema
      .optional()
      .describe('Scores from 0 to 1 of ways to guess, on the first thousand items.'),
  })
  .meta({ id: 'RunReport' });
export type RunReport = z.infer<typeof runReportSchema>;

const slotSchema = z
  .object({
    id: z.string().describe("Also the id of the item's workflow."),
    type: z.string(),
    source: z.string(),
    item: z.string().optional().describe("The item's id, once it is made."),
    failure: z.object(failure).optional(),
  })
  .meta({ id: 'Slot', description: 'One item that a run was asked for.' });
export type Slot = z.infer<typeof slotSchema>;
export const slotPageSchema = z.object({ slots: z.array(slotSchema), nextCursor });
export type SlotPage = z.infer<typeof slotPageSchema>;

export const stepSchema = z
  .object({
    id: z.int().describe('Rises, with gaps.'),
    slot: z.string().optional().describe('Absent for work on the run or a whole source.'),
    agent: z.string(),
    attempt: z.int(),
    verdict: z.string(),
    detail: z.string(),
    tokens: z.number(),
    durationMs: z.number(),
    at: z.string(),
  })
  .meta({ id: 'Step', description: 'One attempt of one agent.' });
export type Step = z.infer<typeof stepSchema>;
export const stepPageSchema = z.object({ steps: z.array(stepSchema), nextCursor });
export type StepPage = z.infer<typeof stepPageSchema>;

export const position = z.string().regex(/^\d{1,15}$/, 'Is not one that this server gave');

export const eventQuery = z.strictObject({
  steps: flag.default(true).describe('False leaves the steps out, which suits a large run.'),
});

/** `progress` comes first and whenever the run changes. `end` is the last. */
export type RunEvent = { event: 'step'; data: Step } | { event: 'progress' | 'end'; data: Run };
