// What is measured of items, and stands in the reports of more than one route.
import { z } from 'zod';
import { MODELS } from '../domain/calibration/models.js';

export const tokensSchema = z.object({ input: z.number(), cachedInput: z.number(), output: z.number() });

export const calls = z.int().describe('Model calls that were answered.');

export const cost = z
  .number()
  .nullable()
  .describe("In the currency of the server's prices. Null if a model has no price.");

export const unconfirmedCost = z
  .number()
  .describe('The most that calls whose outcome never came can have cost, on top of `cost`.');

export const guessabilitySchema = z.object({
  items: z.int().describe('How many were measured.'),
  chance: z.number(),
  strategies: z.record(z.string(), z.number()),
  best: z.object({ strategy: z.string(), score: z.number() }),
  longestKeys: z.int(),
  closedBook: z.object({ items: z.int(), score: z.number() }).optional(),
});

const correlation = z.number().nullable();

const estimateSchema = z
  .object({
    model: z.enum(MODELS).describe('`rasch` when its slope is the one that the items share.'),
    a: z.number().describe('The slope: a learner of ability θ is right with probability 1 / (1 + exp(−a(θ − b))).'),
    b: z.number().describe("The difficulty, in standard deviations from the learners' mean."),
    aError: z.number(),
    bError: z.number(),
    logit: z.number().describe('a × b, which Rasch programs print as the difficulty.'),
  })
  .meta({ id: 'ItemParameters' });

/** How learners did on one item. */
export const learnerStatistics = {
  learners: z.int(),
  omitted: z.int(),
  difficulty: z.number().describe('The share who answered rightly.'),
  discrimination: correlation.describe('Point-biserial with the score on the other items.'),
  pointBiserial: correlation.describe('With the whole score.'),
  parameters: estimateSchema.optional().describe('With their standard errors. Absent with too few learners.'),
  scale: z.string().optional().describe('Equal for items whose parameters are linked.'),
  options: z.array(
    z.object({
      id: z.string(),
      text: z.string(),
      isKey: z.boolean(),
      count: z.int(),
      share: z.number(),
      discrimination: correlation,
    }),
  ),
  flags: z.array(z.object({ rule: z.string(), message: z.string(), option: z.string().optional() })),
};
