// Not in the paper: makes a source's variants, many at a time.
import { variantMaker } from '../vista/variant-maker.js';
import { type BatchInput, batchAgent, isUnmade, type Sequel } from './batch.js';
import { dealtDrafts } from './bulk-intake.js';

/** `from` is the position that an earlier batch of this source stopped at, or else 0. */
export const bulkVariants = batchAgent<BatchInput & { from: number }>(
  'bulkVariants',
  async (world, input, { seed }) => {
    const { runId, source, from } = input;
    if (from === 0) await variantMaker(world, { runId, source });
    const slots = (await world.store.runs.slots(runId, source)).filter(
      (slot) => slot.type === 'variant' && isUnmade(slot) && slot.position >= from,
    );
    return {
      drafts: dealtDrafts(world.store, slots, seed),
      sequels(outcomes) {
        const handed = outcomes.filter(({ fate }) => fate === 'handed over');
        const next: Sequel[] = handed.map(({ slot }) => ({ slotId: slot.id, source, modelFree: true }));
        const rest = slots[outcomes.length];
        return rest ? [...next, { step: 'deal', source, section: rest.position }] : next;
      },
    };
  },
);
