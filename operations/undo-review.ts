import type { Decision } from '../adapters/store/decisions.js';
import type { Store } from '../adapters/store/store.js';
import { DECISION_ACTIONS, isSettled } from '../domain/items/decision.js';
import type { ItemStatus } from '../domain/items/item.js';
import { STATUS_AFTER } from '../domain/items/judge.js';
import type { NewDecision } from '../schemas/reviews.js';
import { Refusal } from './refusal.js';

function giving(wanted: ItemStatus | null, seen: Pick<NewDecision, 'item' | 'version' | 'status'>): NewDecision[] {
  const action = DECISION_ACTIONS.find((one) => STATUS_AFTER[one] === wanted);
  return action && wanted !== seen.status ? [{ ...seen, action }] : [];
}

/** Each names the version and status that the decision left, so that it cannot undo anybody's later work. */
function opposite(decision: Decision): NewDecision[] {
  const { item_id: item, action, version, result, new_version, previous_status } = decision;
  const status = STATUS_AFTER[action];
  if (status) return result === 'applied' ? giving(previous_status, { item, version, status }) : [];
  if (new_version)
    return [{ item, action: 'edit', version: new_version, status: 'draft', changes: { restore: version } }];
  return action === 'revise' && !isSettled(result) ? [{ item, action: 'cancel', version }] : [];
}

/** The decisions that take back a review. */
export async function undoing(store: Store, id: string): Promise<NewDecision[]> {
  const decisions = await store.decisions.ofReview(id);
  if (decisions.length === 0) throw new Refusal(404, `There is no review "${id}".`, 'id');
  if (decisions.some(({ action, result }) => result === 'pending' && action !== 'revise'))
    throw new Refusal(409, 'That review is still being applied. Undo it when it is done.', 'id');
  const opposites = decisions.toReversed().flatMap(opposite);
  if (opposites.length === 0) throw new Refusal(409, 'That review changed nothing that can be undone.', 'id');
  return opposites;
}
