import type { Decision } from '../adapters/store/decisions.js';
import { STATUS_AFTER } from '../domain/items/judge.js';
import { PRIORITY_KEYS } from '../workflows/queues.js';
import type { Needs } from './host.js';

/** Up to this, each decision goes to its item's workflow, where an operator would look for it. */
const MOST_SENT_SINGLY = 25;
const PATIENCE_MS = 10_000;

/** Says whether one workflow has taken the whole review. An item with another decision under way must get them in order. */
export async function startBulkReview(
  machine: Needs<'store' | 'client' | 'settings'>,
  reviewId: string,
  decisions: Decision[],
): Promise<boolean> {
  if (decisions.length <= MOST_SENT_SINGLY || !decisions.every(({ action }) => STATUS_AFTER[action])) return false;
  const items = new Set(decisions.map(({ item_id }) => item_id));
  const underWay = await (await machine.store()).decisions.unsettled();
  if (underWay.some(({ item_id, review_id }) => review_id !== reviewId && items.has(item_id))) return false;
  const client = await machine.client();
  await client.withDeadline(Date.now() + PATIENCE_MS, () =>
    client.workflow.start('bulkReview', {
      workflowId: reviewId,
      taskQueue: machine.settings.taskQueue,
      args: [{ reviewId }],
      priority: { priorityKey: PRIORITY_KEYS.interactive },
      staticSummary: `${decisions.length} decisions`,
    }),
  );
  return true;
}
