import { z } from 'zod';
import { COMMON_CHOICES, countsSchema, MATH_CHOICES, READING_CHOICES, uploadId, variantCount } from './choices.js';
import { bankName, pipeline, text } from './common.js';
import { librarySchema } from './library.js';
import { cost } from './measures.js';
import { givenTags } from './tags.js';

const MOST_SOURCES = 100_000;

const ownAmounts = {
  counts: countsSchema.optional().describe("In place of the run's."),
  variants: variantCount.optional().describe("In place of the run's."),
  tags: givenTags.optional().describe("Beside the run's."),
};

export const capsSchema = z.strictObject({
  maxTokens: z.int().positive().optional().describe('A hard cap, at which the run pauses.'),
  maxCost: z.number().positive().optional().describe("A hard cap in the currency of the server's prices."),
});
export type Caps = z.infer<typeof capsSchema>;

const password = z.string().min(1).max(500).optional();

export const resumptionSchema = capsSchema.extend({
  model: COMMON_CHOICES.model.describe('In place of the model that paused the run, or else of its main one.'),
});
export type Resumption = z.infer<typeof resumptionSchema>;

export const retrySchema = resumptionSchema.extend({
  password: password.describe('With it, the documents that could not be read are tried again too.'),
});
export type Retry = z.infer<typeof retrySchema>;

export const READING_OPTIONS = {
  ...READING_CHOICES,
  password: password.describe("Reading: the PDFs' password, kept until the run ends."),
};

const typedProblem = z.strictObject({
  text: text(10_000),
  name: text(1000).optional(),
  image: uploadId.optional().describe('The id of its uploaded picture.'),
  variants: ownAmounts.variants,
  tags: ownAmounts.tags,
});

export const MATH_OPTIONS = {
  problems: z
    .array(z.union([text(10_000), typedProblem]))
    .max(MOST_SOURCES)
    .optional()
    .describe('Maths: problems in words.'),
  images: z
    .array(uploadId)
    .max(MOST_SOURCES)
    .optional()
    .describe("Maths: the uploads that `image` fields in the sources name, as paths from their source's name."),
  library: librarySchema.optional(),
  ...MATH_CHOICES,
};

export const newRunSchema = z
  .strictObject({
    pipeline,
    sources: z
      .array(z.union([uploadId, z.strictObject({ id: uploadId, ...ownAmounts })]))
      .max(MOST_SOURCES)
      .optional()
      .describe('Uploaded documents, or files of problems.'),
    unreadable: z
      .array(z.strictObject({ name: text(1000), reason: text(2000), ...ownAmounts }))
      .max(MOST_SOURCES)
      .optional()
      .describe("Sources that the caller could not send, so that the run's report has them."),
    name: text(100).optional().describe('For people. By default it follows from the sources.'),
    bank: bankName.optional().describe('Default: `default`.'),
    ...COMMON_CHOICES,
    priority: z.enum(['interactive', 'batch']).optional().describe("By default it follows from the run's size."),
    ...capsSchema.shape,
    waitForReview: z.boolean().optional().describe('The run stays open until each item is approved or rejected.'),
    fresh: z.boolean().optional().describe('Pay for new items, even if the same was asked before.'),
    dryRun: z.boolean().optional().describe('Answer with an estimate, and start nothing.'),
    ...READING_OPTIONS,
    ...MATH_OPTIONS,
  })
  .meta({ id: 'NewRun' });
export type NewRun = Omit<z.infer<typeof newRunSchema>, 'dryRun'>;
/** A run's choices, without what it is made from. */
export type RunOptions = Omit<NewRun, 'sources' | 'problems' | 'images' | 'unreadable'>;

const amounts = { calls: z.int(), tokens: z.object({ input: z.number(), output: z.number() }), cost };

export const estimateSchema = z
  .object({
    pipeline,
    model: z.string(),
    sources: z.int(),
    items: z.int(),
    ...amounts,
    withAllRevisions: z.object(amounts),
    largestCall: z.object({ tokens: z.number(), cost }).describe('A cap must leave this much room for a call.'),
    unpriced: z.array(z.string()).describe('The models that have no price.'),
    sampled: z.int().describe('Sources that were read. The amounts of a longer list are scaled up from these.'),
    warnings: z.array(z.string()).describe('Why some sources would give no items.'),
  })
  .meta({ id: 'Estimate', description: 'What a run would need if its first drafts all passed, and at worst.' });
export type Estimate = z.infer<typeof estimateSchema>;
