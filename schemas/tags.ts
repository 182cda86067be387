import { z } from 'zod';
import { InputError } from '../domain/input-error.js';
import { cleanTags, parseTags, tagTexts } from '../domain/items/tags.js';

/** Turns the domain's refusal into the schema's. */
function checkedBy<In, Out>(read: (given: In) => Out): (given: In, context: z.RefinementCtx) => Out {
  return (given, context) => {
    try {
      return read(given);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue({ code: 'custom', message: error.message });
      return z.NEVER;
    }
  };
}

const value = z.union([z.string(), z.number()]);

/** In a request's body. */
export const givenTags = z
  .record(z.string(), z.union([value, z.array(value)]))
  .transform(checkedBy(cleanTags))
  .describe('Values by key, as in {"topic": "circles", "standard": ["7.G.B.4"]}.');

/** In a query, where it may be repeated. */
export const tagFilter = z
  .union([z.string(), z.array(z.string())])
  .transform(checkedBy((texts) => tagTexts(parseTags([texts].flat()))))
  .describe('KEY=VALUE, and may be repeated. An item must have each key, with any of the values given for it.');
