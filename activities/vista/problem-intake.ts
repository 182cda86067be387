import type { MathWork } from '../../domain/maths/work.js';
import type { Result, SourceInput, World } from '../agent.js';

/** Makes a stored problem the first step of its item's work. A problem that could not be read has no item. */
export async function problemIntake(
  { store }: World,
  { runId, source }: SourceInput,
): Promise<Result & { slotId?: string }> {
  const [slot] = await store.runs.slots(runId, source);
  if (!slot || slot.failure) return { verdict: 'skipped' };
  const work: MathWork = { problem: JSON.parse((await store.files.get(slot.sourceFile)).toString()), feedback: [] };
  await store.work.putStep(slot.id, 0, work);
  return { verdict: 'loaded', slotId: slot.id };
}
