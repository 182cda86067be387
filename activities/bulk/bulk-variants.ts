// Not in the paper: makes a source's items with new numbers, many at a time, from its checked item or its item models.
import { modelsOn } from '../../domain/runs/library.js';
import { variantMaker } from '../vista/variant-maker.js';
import { type BatchInput, batchAgent, isUnmade, type Sequel } from './batch.js';
import { byCode } from './by-code.js';
import { fromModels } from './from-models.js';

/** `from` is 0 for a source's first batch, and rises. For a checked item's variants it is the next slot's position. */
type Input = BatchInput & { from: number };

export const bulkVariants = batchAgent<Input>('bulkVariants', async (world, { runId, source, from }, settings) => {
  const { store } = world;
  const unmade = async () =>
    (await store.runs.slots(runId, source)).filter((slot) => slot.type === 'variant' && isUnmade(slot));
  const open = await unmade();
  const models = open[0] && modelsOn(await store.files.get(open[0].sourceFile));
  if (models)
    return {
      attempts: fromModels(world, settings, open, models),
      sequels(outcomes) {
        const isDone = outcomes.length === open.length && outcomes.every(({ fate }) => fate !== 'overtaken');
        return isDone ? [] : [{ step: 'deal', source, section: from + 1 }];
      },
    };

  if (from === 0 && open.length > 0) await variantMaker(world, { runId, source });
  const slots = from === 0 ? await unmade() : open.filter(({ position }) => position >= from);
  return {
    attempts: byCode(world, settings, slots),
    sequels(outcomes) {
      const handed = outcomes.filter(({ fate }) => fate === 'handed over');
      const next: Sequel[] = handed.map(({ slot }) => ({ slotId: slot.id, source, modelFree: true }));
      const rest = slots[outcomes.length];
      return rest ? [...next, { step: 'deal', source, section: rest.position }] : next;
    },
  };
});
