import type { Store } from '../../adapters/store/store.js';
import { type MathWork, type Problem, storedWork } from '../../domain/maths/index.js';
import type { Slot } from '../../domain/runs/run.js';
import type { Result, SourceInput, World } from '../agent.js';

/**
 * Makes a stored problem the first step of its item's work. A problem that could not be read has no item, and nor has
 * one whose item is in the bank already and of which a night wants only variants.
 */
export async function problemIntake(
  { store }: World,
  { runId, source }: SourceInput,
): Promise<Result & { slotId?: string; variants: boolean }> {
  const slots = await store.runs.slots(runId, source);
  const [slot] = slots;
  if (!slot || slot.failure) return { verdict: 'skipped', variants: false };
  const variants = slots.some(({ type }) => type === 'variant');
  if (slot.type === 'variant') return { verdict: 'variants only', variants };
  const work: MathWork = { problem: JSON.parse((await store.files.get(slot.sourceFile)).toString()), feedback: [] };
  const twin = await importedTwin(store, slot, work.problem);
  if (twin) {
    const reason = `the bank has this problem already, as the imported item ${twin}`;
    await store.runs.fail(
      slots.map(({ id }) => id),
      { kind: 'rejected', reason },
    );
    return { verdict: 'skipped', detail: 'duplicate', variants: false };
  }
  await store.work.putStep(slot.id, 0, storedWork(work));
  return { verdict: 'loaded', slotId: slot.id, variants };
}

/** The Formatter would turn it down too, but only after the model was paid. */
async function importedTwin(
  store: Store,
  slot: Slot,
  { text = '', image, spec }: Problem,
): Promise<string | undefined> {
  if (image || spec || !/\d/.test(text)) return undefined;
  return store.items.importedProblem((await store.runs.get(slot.runId)).settings.bank, slot, text);
}
