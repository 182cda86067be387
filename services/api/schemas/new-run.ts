import { z } from 'zod';
import { QUESTION_TYPES } from '../../../domain/reading/question-types/index.js';
import { bankName, text } from './common.js';

const MOST_SOURCES = 100_000;
const uploadId = text(100).describe('From `POST /v1/sources`.');
const modelName = text(500);
const amount = z.int().min(0).max(500);
const typeIds = QUESTION_TYPES.map(({ id }) => id);
const usual = QUESTION_TYPES.filter(({ defaultCount }) => defaultCount > 0).map((it) => `${it.defaultCount} ${it.id}`);

const countsSchema = z.partialRecord(z.enum(typeIds), amount);
const ownAmounts = {
  counts: countsSchema.optional().describe("In place of the run's."),
  variants: amount.optional().describe("In place of the run's."),
};

export const capsSchema = z.strictObject({
  maxTokens: z.int().positive().optional().describe('A hard cap, at which the run pauses.'),
  maxCost: z.number().positive().optional().describe("A hard cap in the currency of the server's prices."),
});
export type Caps = z.infer<typeof capsSchema>;

export const READING_OPTIONS = {
  counts: countsSchema
    .optional()
    .describe(`Reading: questions a source, by type. A type left out gets none. Default: ${usual.join(', ')}.`),
  pages: text(500).optional().describe('Reading: PDF pages, such as `3-7,12`.'),
  password: z.string().min(1).max(500).optional().describe("Reading: the PDFs' password, kept until the run ends."),
  audience: text(500).optional().describe('Reading: who will answer.'),
  objectives: z.array(text(500)).max(50).optional().describe('Reading: what to assess.'),
  language: text(40).optional().describe("Reading: a name or a two-letter code. Default: the document's."),
  closedBook: z.boolean().optional().describe('Reading: also have a model answer without the passage.'),
};

const typedProblem = z.strictObject({
  text: text(10_000),
  name: text(1000).optional(),
  picture: uploadId.optional().describe('The id of its uploaded picture.'),
  variants: ownAmounts.variants,
});

export const MATH_OPTIONS = {
  problems: z
    .array(z.union([text(10_000), typedProblem]))
    .max(MOST_SOURCES)
    .optional()
    .describe('Maths: problems in words.'),
  pictures: z
    .array(uploadId)
    .max(MOST_SOURCES)
    .optional()
    .describe("Maths: the uploads that `image` fields in the sources name, as paths from their source's name."),
  variants: amount.optional().describe('Maths: further items with new numbers for each problem.'),
  freeForm: z.boolean().optional().describe('Maths: no options; the key is a typed value.'),
  visualizer: z.enum(['model', 'built-in']).optional().describe('Maths: who draws.'),
};

export const newRunSchema = z
  .strictObject({
    pipeline: z.enum(['reading', 'math']),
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
    bank: bankName.optional().describe('Default: `default`.'),
    model: modelName.optional().describe("`PROVIDER:NAME`, or `none` for maths. Default: the server's."),
    agentModels: z.record(text(100), modelName).optional().describe('Models for single agents.'),
    optionCount: z.int().min(3).max(5).optional().describe('Default: 4.'),
    revisions: z.int().min(0).max(10).optional().describe('Times that work may go back to its author.'),
    seed: z
      .int()
      .min(0)
      .max(2 ** 31 - 1)
      .optional(),
    concurrency: z.int().min(1).max(200).optional().describe('Items in the making at one time.'),
    priority: z.enum(['interactive', 'batch']).optional().describe("By default it follows from the run's size."),
    ...capsSchema.shape,
    waitForReview: z.boolean().optional().describe('The run stays open until each item is approved or rejected.'),
    dryRun: z.boolean().optional().describe('Answer with an estimate, and start nothing.'),
    ...READING_OPTIONS,
    ...MATH_OPTIONS,
  })
  .meta({ id: 'NewRun' });
export type NewRun = Omit<z.infer<typeof newRunSchema>, 'dryRun'>;

const cost = z.number().nullable().describe('Null if a model has no price.');
const amounts = { calls: z.int(), tokens: z.object({ input: z.number(), output: z.number() }), cost };

export const estimateSchema = z
  .object({
    pipeline: z.enum(['reading', 'math']),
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
