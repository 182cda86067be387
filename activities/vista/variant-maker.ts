// Not in the paper: resamples the givens of a checked item. Each variant then goes through VISTA with no model call.
import type { Store } from '../../adapters/store/store.js';
import {
  figureSpecSchema,
  fingerprintOf,
  type MathWork,
  measure,
  type Problem,
  readProblem,
  storedWork,
  variantsOf,
  type Worked,
} from '../../domain/maths/index.js';
import type { Result, SourceInput, World } from '../agent.js';

/** How many of a run's own problems, on each side of this one, its variants are kept from repeating. */
const LOOK_AHEAD = 1000;

export async function variantMaker(
  { store }: World,
  { runId, source }: SourceInput,
): Promise<Result & { slotIds: string[] }> {
  const { seed, stagedIn, bank } = (await store.runs.get(runId)).settings;
  const slots = await store.runs.slots(runId, source);
  const original = slots.find(({ type }) => type === 'problem');
  const open = slots.filter((slot) => slot !== original && !slot.itemId && !slot.failure).map(({ id }) => id);
  // A night varies an item that is in the bank.
  const order = stagedIn ? await store.nights.holdings.order({ runId, source }) : undefined;
  const variantOf = original?.itemId ?? order?.original;
  const { solved, story } = await originalOf(store, variantOf, seed);

  const { problems } = store.items;
  await problems.release(open);
  if (solved) await claimGivenProblems(store, bank, { runId, source });
  let dealt = 0;
  while (solved && dealt < open.length) {
    const isTaken = await problems.taken(bank, fingerprintOf(solved.spec)?.family ?? '');
    const found = variantsOf(solved, { count: open.length - dealt, seed, isTaken }, story);
    const claimed = await problems.claim(bank, open.slice(dealt), found);
    for (const { spec, text } of claimed) {
      const work: MathWork = { problem: { spec, text }, crossChecked: text, variantOf, feedback: [] };
      await store.work.putStep(open[dealt++] ?? '', 0, storedWork(work));
    }
    // Otherwise another problem or run took some of them meanwhile.
    if (claimed.length === found.length) break;
  }
  const unverified = { kind: 'rejected', reason: 'only an item with a computed key has variants' } as const;
  const exhausted = {
    kind: 'rejected',
    reason: `its ${story ? 'story allows' : 'givens allow'} only ${dealt} tidy variant(s) that the bank lacks`,
  } as const;
  await store.runs.fail(open.slice(dealt), original?.failure ?? (solved ? exhausted : unverified));
  return { verdict: 'resampled', detail: `${dealt} of ${open.length}`, slotIds: open.slice(0, dealt) };
}

/** One at a time, or every problem in the making would read the same neighbours. */
let claiming: Promise<unknown> = Promise.resolve();

/** A variant must not be a problem that comes later in its own run. */
function claimGivenProblems(store: Store, bank: string, near: SourceInput): Promise<void> {
  const claimed = claiming.then(async () => {
    const given = [];
    for (const { id, sourceFile } of await store.items.problems.unclaimed(near, LOOK_AHEAD)) {
      const { spec, text = '' }: Problem = JSON.parse((await store.files.get(sourceFile)).toString());
      given.push({ slotId: id, problem: fingerprintOf(spec ?? readProblem(text)) });
      // The grammar takes milliseconds, and heartbeats must get through.
      if (given.length % 20 === 0) await new Promise((resume) => setTimeout(resume));
    }
    await store.items.problems.claimGiven(bank, given);
  });
  claiming = claimed.catch(() => undefined);
  return claimed;
}

async function originalOf(
  store: Store,
  id: string | undefined | null,
  seed: number,
): Promise<{ solved?: Worked; story?: string }> {
  const item = id ? await store.items.find(id) : undefined;
  const spec = figureSpecSchema.safeParse(item?.spec).data;
  return { solved: spec && measure(spec, seed), story: item?.verification === 'cross-checked' ? item.stem : undefined };
}
