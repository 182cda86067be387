// How items are to be made. A run and a blueprint take the same choices, within the same limits.
import { z } from 'zod';
import { QUESTION_TYPES } from '../domain/reading/question-types/index.js';
import { FIGURE_CHOICES } from '../domain/runs/run.js';
import { MOST_ITEMS_PER_SOURCE, MOST_VARIANTS } from '../domain/runs/size.js';
import { text } from './common.js';
import { givenTags } from './tags.js';

export const uploadId = text(100).describe('From `POST /v1/sources`.');
const amount = z.int().min(0).max(MOST_ITEMS_PER_SOURCE);
export const variantCount = z.int().min(0).max(MOST_VARIANTS);
export const countsSchema = z.partialRecord(z.enum(QUESTION_TYPES.map(({ id }) => id)), amount);

const modelName = text(500);
const usual = QUESTION_TYPES.filter(({ defaultCount }) => defaultCount > 0).map((it) => `${it.defaultCount} ${it.id}`);

export const COMMON_CHOICES = {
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
  tags: givenTags.optional().describe('Given to every item.'),
  vendorBatch: z
    .boolean()
    .optional()
    .describe("Call the model through its vendor's batch API: half the price, within a day."),
};

export const READING_CHOICES = {
  counts: countsSchema
    .optional()
    .describe(`Reading: questions a source, by type. A type left out gets none. Default: ${usual.join(', ')}.`),
  pages: text(500).optional().describe('Reading: PDF pages, such as `3-7,12`.'),
  audience: text(500).optional().describe('Reading: who will answer.'),
  objectives: z.array(text(500)).max(50).optional().describe('Reading: what to assess.'),
  language: text(40).optional().describe("Reading: a name or a two-letter code. Default: the document's."),
  closedBook: z
    .boolean()
    .optional()
    .describe(
      'Reading: a model tries each question without the passage, and one that it answers goes back once. On unless the model is small.',
    ),
};

export const MATH_CHOICES = {
  variants: variantCount.optional().describe('Maths: further items with new numbers for each problem.'),
  freeForm: z.boolean().optional().describe('Maths: no options; the key is a typed value.'),
  reword: z.boolean().optional().describe("Maths: a model writes a new stem in place of the author's."),
  spelling: z.enum(['us', 'uk']).optional().describe("Maths: of the words that we write. Default: the author's."),
  visualizer: z.enum(['model', 'built-in']).optional().describe('Maths: who draws.'),
  figure: z
    .enum(FIGURE_CHOICES)
    .optional()
    .describe(
      'Maths: whether an item has a figure. `auto`, the default, leaves out one that adds nothing or gives the key away.',
    ),
};
