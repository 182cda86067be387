// Not in the paper: resamples the givens of a checked item. Each variant then goes through VISTA with no model call.
import type { Store } from '../../adapters/store/store.js';
import { solve } from '../../domain/figures/solver/solve.js';
import { type FigureSpec, figureSpecSchema } from '../../domain/figures/spec.js';
import type { SolvedFigure } from '../../domain/figures/types.js';
import { makeVariants } from '../../domain/figures/variants/make-variants.js';
import { type MathWork, measured } from '../../domain/maths/work.js';
import type { Slot } from '../../domain/runs/run.js';
import type { Result, SourceInput, World } from '../agent.js';

export async function variantMaker(
  { store }: World,
  { runId, source }: SourceInput,
): Promise<Result & { slotIds: string[] }> {
  const { seed, stagedIn } = (await store.runs.get(runId)).settings;
  const slots = await store.runs.slots(runId, source);
  const original = slots.find(({ type }) => type === 'problem');
  const slotIds = slots.filter((slot) => slot !== original).map(({ id }) => id);
  // A night varies an item that is in the bank, and must not repeat the variants that are there.
  const order = stagedIn ? await store.nights.holdings.order({ runId, source }) : undefined;
  const variantOf = original?.itemId ?? order?.original;
  const solved = original ? await solvedInRun(store, original) : await solvedInBank(store, variantOf ?? '', seed);
  const known = await specsOf(store, order?.others ?? []);
  const variants = solved ? makeVariants(solved, { count: slotIds.length, seed, known }) : [];

  for (const [index, { spec }] of variants.entries()) {
    const work: MathWork = { problem: { spec }, variantOf, feedback: [] };
    await store.work.putStep(slotIds[index] ?? '', 0, work);
  }
  const allowed = `${variants.length}${known.length > 0 ? ' more' : ''}`;
  const unverified = { kind: 'rejected', reason: 'only an item with a computed key has variants' } as const;
  const exhausted = { kind: 'rejected', reason: `its givens allow only ${allowed} tidy variant(s)` } as const;
  await store.runs.fail(slotIds.slice(variants.length), original?.failure ?? (solved ? exhausted : unverified));
  return {
    verdict: 'resampled',
    detail: `${variants.length} of ${slotIds.length}`,
    slotIds: slotIds.slice(0, variants.length),
  };
}

async function solvedInRun(store: Store, { id, itemId }: Slot): Promise<SolvedFigure | undefined> {
  if (!itemId) return undefined;
  const { delivered } = await store.work.position(id);
  return measured(await store.work.step<MathWork>(id, delivered))?.solved;
}

async function solvedInBank(store: Store, id: string, seed: number): Promise<SolvedFigure | undefined> {
  const [spec] = await specsOf(store, [id]);
  const solution = spec && solve(spec, { seed });
  return solution?.outcome === 'determined' ? solution.solved : undefined;
}

async function specsOf(store: Store, ids: string[]): Promise<FigureSpec[]> {
  const items = ids.length > 0 ? await store.items.list({ ids }) : [];
  return items.flatMap(({ spec }) => figureSpecSchema.safeParse(spec).data ?? []);
}
