import { z } from 'zod';
import { DIFFICULTIES, MAX_MODEL_CHARACTERS } from '../domain/maths/item-models/item-model.js';
import { text } from './common.js';

const anyOf = <T extends z.ZodType>(value: T, description: string) =>
  z
    .union([value, z.array(value).max(200)])
    .optional()
    .describe(`${description} Repeat it for any of several.`);

export const itemModelQuery = z.strictObject({
  topic: anyOf(text(60), 'Such as `circles`, or a strand such as `geometry`.'),
  standard: anyOf(text(60), 'A code such as `8.G.B.7`, or its beginning.'),
  grade: anyOf(z.coerce.number<number>().int().min(1).max(12), 'From 1 to 12.'),
  difficulty: anyOf(z.enum(DIFFICULTIES), 'As its author rates it.'),
});
export type ItemModelQuery = z.input<typeof itemModelQuery>;

const summary = {
  id: z.string(),
  topic: z.string(),
  standards: z.array(z.string()),
  grade: z.int(),
  difficulty: z.enum(DIFFICULTIES),
  figure: z.enum(['no', 'yes', 'only']).describe('`only`: some givens are in the figure alone.'),
  own: z.boolean().describe('It is one of yours, and not of the library.'),
  example: z.string().describe('Its wording, with one set of values.'),
};
const summarySchema = z.object(summary).meta({ id: 'ItemModelSummary' });
export type ItemModelSummary = z.infer<typeof summarySchema>;

export const itemModelListSchema = z.object({
  models: z.array(summarySchema),
  errors: z.array(z.string()).describe('One line for each of your files that cannot be read.'),
});
export type ItemModelList = z.infer<typeof itemModelListSchema>;

export const sampleQuery = z.strictObject({
  samples: z.coerce.number<number>().int().min(0).max(20).default(1),
  seed: z.coerce.number<number>().int().min(0).default(0),
});
export type SampleQuery = z.input<typeof sampleQuery>;

const sampleSchema = z
  .object({
    stem: z.string(),
    options: z.array(z.object({ id: z.string(), text: z.string(), feedback: z.string() })),
    key: z.string().describe("An option's id."),
    explanation: z.string(),
    figure: z.object({ svg: z.string().describe('The SVG itself.'), alt: z.string() }).optional(),
  })
  .meta({ id: 'ItemModelSample' });
export type ItemModelSample = z.infer<typeof sampleSchema>;

export const itemModelFileSchema = z.strictObject({
  source: z.string().max(MAX_MODEL_CHARACTERS).describe('The text of its YAML file.'),
});

export const itemModelDetailSchema = z.object({ ...summary, source: z.string(), samples: z.array(sampleSchema) });
export type ItemModelDetail = z.infer<typeof itemModelDetailSchema>;

export const itemModelCheckSchema = z.object({
  id: z.string(),
  faults: z.array(
    z.object({
      field: z.string(),
      message: z.string(),
      isBlocking: z.boolean().describe('Its items could be wrong, so none is made.'),
      example: z.string().optional(),
    }),
  ),
  draws: z.int(),
  distinct: z.int().describe('The different problems that the draws gave.'),
  estimates: z.number().describe('The share of distractors that come from no mistake.'),
  samples: z.array(sampleSchema),
});
export type ItemModelCheck = z.infer<typeof itemModelCheckSchema>;

export const modelDraftSchema = z.union([
  z.strictObject({ item: text(300).describe("A maths item's id.") }),
  z.strictObject({ problem: text(4000).describe('Words that code can read whole.') }),
]);
export type ModelDraft = z.infer<typeof modelDraftSchema>;
