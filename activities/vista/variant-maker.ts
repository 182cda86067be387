// Not in the paper: resamples the givens of a checked item. Each variant then goes through VISTA with no model call.
import { makeVariants } from '../../domain/figures/variants/make-variants.js';
import { type MathWork, measured } from '../../domain/maths/work.js';
import type { Result, SourceInput, World } from '../agent.js';

export async function variantMaker(
  { store }: World,
  { runId, source }: SourceInput,
): Promise<Result & { slotIds: string[] }> {
  const { settings } = await store.runs.get(runId);
  const [original, ...slots] = await store.runs.slots(runId, source);
  const step = original?.itemId ? (await store.work.position(original.id)).delivered : undefined;
  const figure =
    original && step !== undefined ? measured(await store.work.step<MathWork>(original.id, step)) : undefined;
  const variants = figure ? makeVariants(figure.solved, { count: slots.length, seed: settings.seed }) : [];

  const slotIds = slots.map(({ id }) => id);
  for (const [index, { spec }] of variants.entries()) {
    const work: MathWork = { problem: { spec }, variantOf: original?.itemId, feedback: [] };
    await store.work.putStep(slotIds[index] ?? '', 0, work);
  }
  const unverified = { kind: 'rejected', reason: 'only an item with a computed key has variants' } as const;
  const exhausted = { kind: 'rejected', reason: `its givens allow only ${variants.length} tidy variant(s)` } as const;
  await store.runs.fail(slotIds.slice(variants.length), original?.failure ?? (figure ? exhausted : unverified));
  return {
    verdict: 'resampled',
    detail: `${variants.length} of ${slots.length}`,
    slotIds: slotIds.slice(0, variants.length),
  };
}
