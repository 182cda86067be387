import { z } from 'zod';
import { InputError } from '../domain/input-error.js';
import { cleanTags, parseRemoval, parseTags, tagTexts } from '../domain/items/tags.js';
import { text } from './common.js';

/** Turns the domain's refusal into the schema's. */
function checkedBy<In, Out>(read: (given: In) => Out): (given: In, context: z.core.ParsePayload) => Out {
  return (given, context) => {
    try {
      return read(given);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.issues.push({ code: 'custom', message: error.message, input: given });
      return z.NEVER;
    }
  };
}

const value = z.union([z.string(), z.number()]);

/** In a request's body. A schedule shows its request again, so this must also encode. */
export const givenTags = z
  .codec(z.record(z.string(), z.union([value, z.array(value)])), z.record(z.string(), z.array(z.string())), {
    decode: checkedBy(cleanTags),
    encode: (tags) => tags,
  })
  .describe('Values by key, as in {"topic": "circles", "standard": ["7.G.B.4"]}.');

/** In a query, where it may be repeated. */
export const tagFilter = z
  .union([z.string(), z.array(z.string())])
  .transform(checkedBy((texts) => tagTexts(parseTags([texts].flat()))))
  .describe('KEY=VALUE, and may be repeated. An item must have each key, with any of the values given for it.');

export const itemIds = z.array(text(300)).min(1).max(20_000);

export const taggingSchema = z.strictObject({
  items: itemIds,
  add: givenTags.optional(),
  set: givenTags.optional().describe("These take the place of their keys' values."),
  remove: z
    .array(text(300))
    .max(100)
    .transform(checkedBy((texts) => texts.map(parseRemoval)))
    .optional()
    .describe('KEY=VALUE, or KEY for all of its values.'),
});
export type Tagging = z.input<typeof taggingSchema>;
export type TagChanges = z.output<typeof taggingSchema>;

export const taggedSchema = z.object({ items: z.int(), changed: z.int() }).meta({ id: 'Tagged' });
export type Tagged = z.infer<typeof taggedSchema>;

const counted = z.object({ value: z.string(), items: z.int(), approved: z.int() });
export const bankTagsSchema = z
  .object({ tags: z.array(z.object({ key: z.string(), values: z.array(counted) })) })
  .meta({ id: 'BankTags', description: "Of drafts and approved items: each key's 500 commonest values." });
export type BankTags = z.infer<typeof bankTagsSchema>;
