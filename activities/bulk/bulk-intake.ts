// Not in the paper: loads a stretch of a run's problems, and makes at once the items of those that need no model.
import type { Slot } from '../../domain/runs/run.js';
import { problemIntake } from '../vista/problem-intake.js';
import { type BatchInput, batchAgent, isUnmade, type Sequel } from './batch.js';
import { byCode } from './by-code.js';

interface Opened {
  source: number;
  /** Its problem's, if that is still to be made. */
  slot?: Slot;
  variants: boolean;
}

export const bulkIntake = batchAgent<BatchInput & { last: number }>('bulkIntake', async (world, input, settings) => {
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
    attempts: byCode(
      world,
      settings,
      opened.flatMap(({ slot }) => slot ?? []),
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
