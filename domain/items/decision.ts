import { z } from 'zod';
import { plainIssue } from '../plain-issue.js';
import { ITEM_STATUSES, type Item } from './item.js';
import { wishesIn } from './maths-request.js';

export const DECISION_ACTIONS = ['approve', 'reject', 'reopen', 'revise', 'edit', 'cancel'] as const;
export type DecisionAction = (typeof DECISION_ACTIONS)[number];

/** A decision is waiting for a worker, with the agents, or stored as an edit and waiting for its blind solve. */
export const UNSETTLED = ['pending', 'revising', 'checking'] as const;
export const DECISION_RESULTS = [
  ...UNSETTLED,
  'applied',
  'revised',
  'not-revised',
  'edited',
  'repeated',
  'stale',
  'invalid',
] as const;
export type DecisionResult = (typeof DECISION_RESULTS)[number];

export function isSettled(result: DecisionResult): boolean {
  return !UNSETTLED.some((unsettled) => unsettled === result);
}

function words(least: number, most: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.replace(/\r\n?/g, '\n').trim())
    .min(least)
    .max(most)
    .regex(/^[^\0]*$/, 'Must not hold a NUL character');
}

const LONGEST_TEXT = 20_000;
const version = z.int().min(1).max(1_000_000);

/** What a person changed. A part that is left out stays as it is. */
export const changesSchema = z.strictObject({
  stem: words(1, LONGEST_TEXT).optional(),
  options: z
    .array(
      z.strictObject({
        id: words(1, 100).optional().describe('A new option needs one only if it is the key; any name will do.'),
        text: words(1, LONGEST_TEXT).optional(),
        feedback: words(0, LONGEST_TEXT).optional(),
      }),
    )
    .max(26)
    .optional()
    .describe('All the options, in the order shown. One with a known `id` keeps the fields that are left out.'),
  key: words(1, 400).optional().describe("An option's id, or the answer itself for an item without options."),
  explanation: words(0, LONGEST_TEXT).optional(),
  alt: words(1, LONGEST_TEXT).optional().describe("The figure's alt text."),
  evidence: z
    .array(words(1, LONGEST_TEXT))
    .max(50)
    .optional()
    .describe('All the evidence, as words of the passage. Each stands for the sentences that it touches.'),
  figure: z.enum(['redraw', 'remove']).optional().describe('`redraw` has code draw the problem that the stem states.'),
  confirm: z
    .array(words(1, 200))
    .max(50)
    .optional()
    .describe("Those of the item's `stale` parts that are right as they stand, or `all`."),
  restore: version.optional().describe('An earlier version to bring back. It goes with no other change.'),
  base: version
    .optional()
    .describe('The earlier version that the changes were written for. They are merged with what was done since.'),
});
export type Changes = z.infer<typeof changesSchema>;

export const detailsSchema = z.object({
  /** The version that was judged. Without it, the decision is about the current one. */
  version: version.optional(),
  /** The status that was seen. Without it, a decision does not overturn another person's. */
  status: z.enum(ITEM_STATUSES).optional(),
  by: words(1, 200).optional(),
  feedback: words(0, 4000).optional(),
  changes: changesSchema.optional(),
});
export type DecisionDetails = z.infer<typeof detailsSchema>;

/** A signal's payload can be anything. Plain text is taken as feedback. Gives the fault of a malformed one. */
export function parseDecisionDetails(payload: unknown): DecisionDetails | string {
  const { data, error } = detailsSchema.safeParse(
    typeof payload === 'string' ? { feedback: payload } : (payload ?? {}),
  );
  const [issue] = error?.issues ?? [];
  return data ?? `${issue?.path.join('.') || 'The payload'}: ${issue && plainIssue(issue)}`;
}

/** Whether code alone may be able to meet this request. */
export const isForCode = ({ kind, spec }: Item, request: string): boolean =>
  kind === 'math' && spec !== undefined && wishesIn(request) !== undefined;

/** Why no agent can follow this request about the item, or without one, any request. */
export function whyNotRevisable(item: Item, hasModel: boolean, request?: string): string | undefined {
  const { id, kind, spec, provenance } = item;
  if (provenance.imported) return `${id} was imported, so no agent can follow a request. Edit it instead.`;
  if (hasModel) return undefined;
  if (kind !== 'math' || spec === undefined)
    return `${id} was made with no model, so no agent can follow a request. Edit it instead.`;
  return request === undefined || isForCode(item, request)
    ? undefined
    : `${id} was made with no model, so it can follow only requests such as "different numbers", "change 6 to 9", "ask for the area instead", "round to 1 decimal place", "new distractors", "make it free-form" or "no figure". For anything else, edit it.`;
}
