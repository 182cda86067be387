import { z } from 'zod';

export type DecisionAction = 'approve' | 'reject' | 'revise';

export type DecisionResult = 'applied' | 'revising' | 'revised' | 'not-revised' | 'stale' | 'repeated' | 'invalid';

const detailsSchema = z.object({
  /** The version that was judged. Without it, the decision is about the current one. */
  version: z.number().int().positive().optional(),
  by: z.string().max(200).optional(),
  feedback: z.string().max(4000).optional(),
});
export type DecisionDetails = z.infer<typeof detailsSchema>;

/** A signal's payload can be anything. Plain text is taken as feedback; the rest is undefined when malformed. */
export function parseDecisionDetails(payload: unknown): DecisionDetails | undefined {
  return detailsSchema.safeParse(typeof payload === 'string' ? { feedback: payload } : (payload ?? {})).data;
}
