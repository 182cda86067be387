// Tells a workflow that was started with no input which item it is to serve.
import { InputError } from '../../domain/input-error.js';
import type { Item } from '../../domain/items/item.js';
import { type ReviewInput, reviewInputOf } from '../../domain/runs/review-input.js';
import type { Result, World } from '../agent.js';

export async function findItem(
  { store }: World,
  { slotId }: { slotId: string },
): Promise<Result & { kind: Item['kind']; input: ReviewInput }> {
  const { itemId = '' } = await store.runs.slot(slotId).catch((error: Error) => {
    if (error.message !== 'no result') throw error;
    return { itemId: undefined };
  });
  const [item] = await store.catalogue.read([itemId], { passages: false });
  if (!item) throw new InputError(`No item has the workflow id ${slotId}. Use its provenance.workflowId.`);
  const { settings } = await store.runs.get(item.provenance.run);
  return { verdict: 'found', detail: item.id, kind: item.kind, input: reviewInputOf(item, settings) };
}
