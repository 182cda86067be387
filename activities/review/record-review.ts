// A large review that only sets statuses. One workflow records it all, which spares each item a workflow of its own.
import type { Decision } from '../../adapters/store/decisions.js';
import type { Store } from '../../adapters/store/store.js';
import type { Item } from '../../domain/items/item.js';
import type { Result, World } from '../agent.js';
import { recordDecision } from '../record-decision.js';

/** Few enough that other requests get their turn. */
const AT_ONCE = 50;

async function* inTurns(store: Store, reviewId: string): AsyncGenerator<[Decision, Item][]> {
  for (
    const left = await store.decisions.ofReview(reviewId);
    left.length > 0;
    await new Promise((resolve) => setTimeout(resolve))
  ) {
    const decisions = left.splice(0, AT_ONCE);
    const items = await store.catalogue.read(
      decisions.map(({ item_id }) => item_id),
      { passages: false },
    );
    yield decisions.flatMap((decision) =>
      items.filter(({ id }) => id === decision.item_id).map((item): [Decision, Item] => [decision, item]),
    );
  }
}

export async function recordReview(world: World, { reviewId }: { reviewId: string }): Promise<Result> {
  for await (const turn of inTurns(world.store, reviewId))
    await world.store.atOnce(async (store) => {
      for (const [{ id, action }, { provenance }] of turn) {
        const item = { runId: provenance.run, slotId: provenance.workflowId };
        await recordDecision({ ...world, store }, { ...item, id, action, payload: { stored: true } });
      }
    });
  return { verdict: 'recorded' };
}

/** Ends the workflows that were waiting for these decisions. */
export async function closeReviewed({ store, withdraw }: World, { reviewId }: { reviewId: string }): Promise<Result> {
  for await (const turn of inTurns(store, reviewId))
    await withdraw(
      turn.flatMap(([{ result }, { status, provenance }]) =>
        result === 'applied' && status !== 'draft' ? { workflowId: provenance.workflowId, label: status } : [],
      ),
    );
  return { verdict: 'closed' };
}
