// The figure spec as authors and models write it. docs/specs.md describes the language of its strings.
import { z } from 'zod';

const constraintSchema = z.object({
  fact: z.string(),
  /** The problem's own words for this fact. */
  quote: z.string().optional(),
  /** `assumed` facts are in neither the problem's words nor its picture. */
  source: z.enum(['text', 'image', 'assumed']).optional(),
});
export type Constraint = z.infer<typeof constraintSchema>;

export const figureSpecSchema = z.object({
  /** What is drawn, and the named unknowns and curves. */
  objects: z.array(z.string()),
  constraints: z.array(z.union([z.string().transform((fact): Constraint => ({ fact })), constraintSchema])),
  /** The expression whose value is the key. */
  ask: z.string(),
  /** The unit of length, such as `cm`. */
  unit: z.string().optional(),
  /** Decimal places that the problem asks the answer to be rounded to. */
  decimals: z.number().int().min(0).max(10).optional(),
  /** In place of `decimals`. */
  significant: z.number().int().min(1).max(10).optional(),
  /** What the axes of an applied graph stand for. */
  axisTitles: z.object({ x: z.string(), y: z.string() }).optional(),
  /** Rough places, y up. They choose a start and an orientation, never a value. */
  sketch: z.record(z.string(), z.tuple([z.number(), z.number()])).optional(),
});
export type FigureSpec = z.infer<typeof figureSpecSchema>;
