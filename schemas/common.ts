// Schemas import nothing from Node, so that the client and the review page can take their types from here.
import { z } from 'zod';
import { fitsInPath } from '../domain/runs/run.js';

export const ROLES = ['read', 'review', 'admin'] as const;
export type Role = (typeof ROLES)[number];

/** Trimmed and not empty. PostgreSQL cannot store a NUL. */
export function text(longest: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1)
    .max(longest)
    .regex(/^[^\0]*$/, 'Must not hold a NUL character');
}

export const bankName = text(100)
  .refine(fitsInPath, 'Must be more than dots, which an address cannot hold')
  .describe("The bank's name.");
export const bankParams = z.object({ bank: bankName });
export const idParams = z.object({ id: text(300) });

export const tagsSchema = z
  .record(z.string(), z.array(z.string()))
  .describe('Values by key, such as `{"standard": ["8.G.B.7"]}`.');

export const pipeline = z.enum(['reading', 'math']);

/** `true` or `false` in a query. */
export const flag = z.stringbool().meta({ type: 'boolean' });

/** Spread it into a list's query. */
export const pageQuery = {
  cursor: text(1000).optional().describe('The `nextCursor` of the page before.'),
  limit: z.coerce.number<number>().int().min(1).max(1000).default(50),
};
export const listQuery = z.strictObject(pageQuery);
export type PageQuery = z.input<typeof listQuery>;
export const nextCursor = z.string().nullable().describe('Null on the last page.');

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string().describe('The cause and the fix, in one line.'),
    errors: z
      .array(z.object({ field: z.string().describe('Such as `sources[2].id`.'), message: z.string() }))
      .optional(),
  })
  .meta({ id: 'Problem', description: 'An RFC 9457 problem document.' });
export type ProblemDocument = z.infer<typeof problemSchema>;
