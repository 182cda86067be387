import { z } from 'zod';
import { changesSchema, DECISION_ACTIONS, DECISION_RESULTS } from '../domain/items/decision.js';
import { EDITABLE_PARTS, ITEM_STATUSES, type TypedKey, VERIFICATIONS } from '../domain/items/item.js';
import { ANSWER_TYPES } from '../domain/maths/answers/answer.js';
import { bankName, flag, nextCursor, pageQuery, pipeline, tagsSchema, text } from './common.js';
import { learnerStatistics, tokensSchema } from './measures.js';
import { tagFilter } from './tags.js';

const finding = z.object({ rule: z.string(), message: z.string() }).meta({ id: 'Finding' });
const byName = z.record(z.string(), z.string());

const typedKey = z
  .looseObject({
    type: z.enum(ANSWER_TYPES),
    value: z.unknown(),
    text: z.string(),
    tolerance: z.number().optional(),
    alsoAccepted: z.array(z.string()).optional(),
  })
  .meta({ id: 'TypedKey' }) as unknown as z.ZodType<TypedKey, TypedKey>;

const content = {
  kind: pipeline,
  type: z.string(),
  stem: z.string(),
  options: z.array(z.object({ id: z.string(), text: z.string(), feedback: z.string() })),
  key: z.union([z.string(), typedKey]).describe("An option's id, or a typed value when there are no options."),
  explanation: z.string(),
  passage: z.string().optional(),
  excerpt: z
    .string()
    .optional()
    .describe('The part of the passage that a student gets. Absent where that is all of it.'),
  excerptBasis: z
    .object({ headings: z.array(z.string()), quotes: z.array(z.string()) })
    .optional()
    .describe('With the evidence, what the excerpt is cut by.'),
  evidence: z.array(
    z.object({ quote: z.string(), sentence: z.number(), page: z.number().optional(), heading: z.string().optional() }),
  ),
  figure: z
    .object({
      file: z.string().describe('Its id under /figures.'),
      svg: z.string().optional().describe('The id under /figures of its SVG, where code drew it.'),
      alt: z.string(),
      extension: z.string().optional().describe('Absent for a PNG.'),
    })
    .optional(),
  spec: z.unknown().optional(),
  verification: z.enum(VERIFICATIONS),
  warnings: z.array(finding),
  guessed: z.boolean().optional().describe('Whether a model that had not seen the passage chose the key.'),
  givesAway: z.array(z.string()).optional().describe('Items that should not be in one test with it.'),
  tags: tagsSchema.optional(),
  stale: z
    .array(z.string())
    .optional()
    .describe(
      'The parts that an edit has left behind: `key`, `figure`, `alt`, `explanation`, `evidence`, `feedback:OPTION`. The item cannot be approved until each is changed or confirmed.',
    ),
};

export const itemSchema = z
  .object({
    id: z.string(),
    version: z.int(),
    ...content,
    bank: z.string(),
    status: z.enum(ITEM_STATUSES),
    provenance: z.object({
      source: z.string(),
      run: z.string(),
      workflowId: z.string(),
      seed: z.number(),
      models: byName,
      promptHashes: byName,
      revisions: z.int(),
      tokens: tokensSchema,
      madeBy: byName.optional(),
      variantOf: z.string().optional(),
      itemModel: z.string().optional(),
      imported: z.boolean().optional(),
      edited: z.array(z.enum(EDITABLE_PARTS)).optional().describe('The parts that a person wrote.'),
      restored: z.int().optional().describe('The earlier version that a person brought back.'),
    }),
  })
  .meta({ id: 'Item' });
export type Item = z.infer<typeof itemSchema>;

export const itemQuery = z.strictObject({
  bank: bankName.optional(),
  status: z.enum(ITEM_STATUSES).optional(),
  kind: pipeline.optional(),
  type: text(100).optional(),
  verification: z.enum(VERIFICATIONS).optional(),
  run: text(300).optional(),
  tag: tagFilter.optional(),
  flagged: flag.optional().describe("Whether learners' responses have flagged the current version."),
  q: text(200)
    .optional()
    .describe(
      'Words and "quoted phrases" that must all be in the stem, options or id, whatever their case or accents.',
    ),
  order: z.enum(['oldest', 'newest']).default('oldest'),
  passages: flag.default(true).describe('False leaves the passages out.'),
  ...pageQuery,
});
export type ItemQuery = Partial<z.output<typeof itemQuery>>;

const listedItemSchema = itemSchema
  .extend({
    flags: z.array(z.string()).describe("The rules of learners' flags."),
    pending: z.boolean().describe('Whether a decision about it is still being acted on.'),
  })
  .meta({ id: 'ListedItem' });
export type ListedItem = z.infer<typeof listedItemSchema>;

export const itemPageSchema = z
  .object({
    items: z.array(listedItemSchema),
    nextCursor,
    total: z.int().optional().describe('On the first page.'),
    totalIsExact: z.boolean().optional().describe('False when a search stopped counting at `total`.'),
  })
  .meta({ id: 'ItemPage' });
export type ItemPage = z.infer<typeof itemPageSchema>;

export const decisionSchema = z
  .object({
    id: z.string(),
    item: z.string(),
    action: z.enum(DECISION_ACTIONS),
    version: z.int().describe('The version that was judged.'),
    status: z.enum(ITEM_STATUSES).optional().describe('The status that was seen.'),
    by: z.string().optional(),
    at: z.string(),
    feedback: z.string().optional(),
    changes: changesSchema.optional().describe('Kept even when the edit was stale.'),
    result: z.enum(DECISION_RESULTS).describe('`pending`, `revising` and `checking` will change. The rest are final.'),
    reason: z.string().optional().describe('Why it changed nothing, or what it overturned without naming it.'),
    newVersion: z.int().optional().describe('The version that a revision or an edit made.'),
  })
  .meta({ id: 'ItemDecision' });
export type ItemDecision = z.infer<typeof decisionSchema>;

const versionSchema = z
  .object({
    version: z.int(),
    origin: z.enum(['generated', 'revised', 'edited', 'imported', 'updated']),
    by: z.string().optional().describe('Who edited it, or asked for the revision.'),
    at: z.string(),
    ...content,
  })
  .meta({ id: 'ItemVersion' });
export type ItemVersion = z.infer<typeof versionSchema>;

const statisticsSchema = z
  .object({ source: z.string(), kr20: z.number().nullable(), ...learnerStatistics })
  .meta({ id: 'ItemStatistics' });

export const itemDetailSchema = listedItemSchema
  .extend({
    checksPassed: z
      .array(z.object({ rule: z.string(), title: z.string() }))
      .describe('Those that ran on this version and found nothing. The rest are in `warnings`.'),
    howVerified: z.string().describe('What `verification` rests on, in a sentence.'),
    revisable: z
      .boolean()
      .describe('Whether an agent can follow a request. Any item that is not retired can be edited.'),
    versions: z
      .array(versionSchema)
      .describe('Oldest first, ending with this one. A passage is given once it differs from this one.'),
    decisions: z.array(decisionSchema).describe('Oldest first.'),
    statistics: statisticsSchema.optional().describe('How learners did on this version.'),
    historyUrl: z.string().optional().describe("The item's workflow in the Temporal UI."),
  })
  .meta({ id: 'ItemDetail' });
export type ItemDetail = z.infer<typeof itemDetailSchema>;

const actor = { run: z.string(), workflowId: z.string(), agent: z.string(), at: z.string() };

export const itemTrailSchema = z
  .object({
    steps: z
      .array(
        z.object({
          ...actor,
          attempt: z.int(),
          verdict: z.string(),
          detail: z.string(),
          durationMs: z.number(),
          tokens: z.number(),
        }),
      )
      .describe('What each agent did, oldest first.'),
    calls: z
      .array(
        z.object({
          ...actor,
          model: z.string(),
          promptHash: z.string(),
          system: z.string(),
          shared: z
            .string()
            .optional()
            .describe('The opening that several prompts have in common, such as the passage.'),
          prompt: z.string(),
          reply: z.string(),
          stop: z.string(),
          tokens: tokensSchema,
        }),
      )
      .describe('Every prompt and reply, oldest first.'),
  })
  .meta({ id: 'ItemTrail' });
export type ItemTrail = z.infer<typeof itemTrailSchema>;
