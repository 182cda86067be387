import type { MathWork } from '../../domain/maths/work.js';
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
  await store.work.putStep(slot.id, 0, work);
  return { verdict: 'loaded', slotId: slot.id, variants };
}
