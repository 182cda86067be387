import { z } from 'zod';
import { DECISION_ACTIONS, detailsSchema } from '../domain/items/decision.js';
import { ITEM_STATUSES } from '../domain/items/item.js';
import { text } from './common.js';
import { decisionSchema } from './items.js';

const MOST_DECISIONS = 1000;

const { version, status, feedback, changes } = detailsSchema.shape;

const newDecision = z.strictObject({
  item: text(300),
  action: z.enum(DECISION_ACTIONS),
  version: version.unwrap().describe('The version that was judged.'),
  status: status.describe("The status that was seen. Without it, the decision does not overturn another person's."),
  feedback: feedback.describe('For `revise`, what to change. Otherwise a note.'),
  changes: changes.describe('For `edit`.'),
});
export type NewDecision = z.input<typeof newDecision>;

export const newReviewSchema = z
  .strictObject({
    decisions: z.array(newDecision).min(1).max(MOST_DECISIONS),
    by: text(200).optional().describe("Who decided. A token's name takes its place."),
  })
  .meta({ id: 'NewReview' });
export type NewReview = z.input<typeof newReviewSchema>;

export const undoSchema = z.strictObject({ by: newReviewSchema.shape.by });

export const reviewSchema = z
  .object({
    id: z.string(),
    done: z.boolean().describe('Whether every result is final.'),
    decisions: z.array(
      decisionSchema.extend({
        current: z.object({ version: z.int(), status: z.enum(ITEM_STATUSES) }).describe('The item as it is now.'),
      }),
    ),
  })
  .meta({ id: 'Review' });
export type Review = z.infer<typeof reviewSchema>;
