// Not in the paper: loads a stretch of a run's problems, and makes at once the items of those that need no model.
import type { Store } from '../../adapters/store/store.js';
import { readWork } from '../../domain/maths/index.js';
import type { Slot } from '../../domain/runs/run.js';
import { problemIntake } from '../vista/problem-intake.js';
import { type BatchInput, batchAgent, isUnmade, type Sequel } from './batch.js';
import type { Draft } from './by-code.js';

interface Opened {
  source: number;
  /** Its problem's, if that is still to be made. */
  slot?: Slot;
  variants: boolean;
}

/** The slots' work is their first step. */
export async function* dealtDrafts(store: Store, slots: Slot[], seed: number): AsyncGenerator<Draft> {
  for (const slot of slots) yield { slot, work: readWork(await store.work.step(slot.id, 0), seed) };
}

export const bulkIntake = batchAgent<BatchInput & { last: number }>('bulkIntake', async (world, input, { seed }) => {
  const { runId, source: first, last } = input;
  const opened: Opened[] = [];
  await world.store.atOnce(async (store) => {
    for (let source = first; source <= last; source++) {
      const unmade = (await store.runs.slots(runId, source)).filter(isUnmade);
      const slot = unmade.find(({ type }) => type === 'problem');
      const variants = unmade.some((other) => other !== slot);
      if (!slot || (await problemIntake({ ...world, store }, { runId, source })).slotId)
        opened.push({ source, slot, variants });
    }
  });
  return {
    drafts: dealtDrafts(
      world.store,
      opened.flatMap(({ slot }) => slot ?? []),
      seed,
    ),
    sequels(outcomes) {
      const fates = new Map(outcomes.map(({ slot, fate }) => [slot.id, fate]));
      const next: Sequel[] = [];
      for (const { source, slot, variants } of opened) {
        const fate = slot && fates.get(slot.id);
        if (slot && !fate) return [...next, { step: 'open', source, last }];
        if (slot && fate === 'handed over') next.push({ slotId: slot.id, source, thenDeal: variants });
        else if (variants) next.push({ step: 'deal', source });
      }
      return next;
    },
  };
});
