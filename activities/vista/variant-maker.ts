// Not in the paper: resamples the givens of a checked item. Each variant then goes through VISTA with no model call.
import type { Store } from '../../adapters/store/store.js';
import {
  figureSpecSchema,
  fingerprintOf,
  type MathWork,
  measure,
  type Problem,
  readProblem,
  searchVariants,
  storedWork,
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
  const { solved, words, isCrossChecked } = await originalOf(store, variantOf, seed);

  const { problems } = store.items;
  await problems.release(open);
  if (solved) await claimGivenProblems(store, bank, { runId, source });
  let dealt = 0;
  while (solved && dealt < open.length) {
    const isTaken = await problems.taken(bank, fingerprintOf(solved.spec)?.family ?? '');
    const found = await unhurried(searchVariants(solved, { count: open.length - dealt, seed, isTaken }, words));
    const claimed = await problems.claim(bank, open.slice(dealt), found);
    await store.atOnce(async ({ work: steps }) => {
      for (const [index, { spec, text }] of claimed.entries()) {
        const work: MathWork = {
          problem: { spec, text },
          crossChecked: isCrossChecked ? text : undefined,
          variantOf,
          feedback: [],
        };
        await steps.putStep(open[dealt + index] ?? '', 0, storedWork(work));
      }
    });
    dealt += claimed.length;
    // Otherwise another problem or run took some of them meanwhile.
    if (claimed.length === found.length) break;
  }
  const unverified = { kind: 'rejected', reason: 'only an item with a computed key has variants' } as const;
  const exhausted = {
    kind: 'rejected',
    reason: `its givens allow only ${dealt} tidy variant(s) that the bank lacks`,
  } as const;
  await store.runs.fail(open.slice(dealt), original?.failure ?? (solved ? exhausted : unverified));
  return { verdict: 'resampled', detail: `${dealt} of ${open.length}`, slotIds: open.slice(0, dealt) };
}

/** Heartbeats must get through a long search. */
async function unhurried<T>(search: Generator<void, T>): Promise<T> {
  for (let solves = 1; ; solves++) {
    const { done, value } = search.next();
    if (done) return value;
    if (solves % 20 === 0) await new Promise((resume) => setTimeout(resume));
  }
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

/** `words` are the author's, where the item went out in them and they are known to state its spec. */
async function originalOf(
  store: Store,
  id: string | undefined | null,
  seed: number,
): Promise<{ solved?: Worked; words?: string; isCrossChecked?: boolean }> {
  const item = id ? await store.items.find(id) : undefined;
  const spec = figureSpecSchema.safeParse(item?.spec).data;
  const solved = spec && measure(spec, seed);
  if (!item || !solved || item.verification === 'unverified') return { solved };
  const isPlain = item.provenance.madeBy?.stem === 'built-in' && !item.provenance.edited?.includes('stem');
  return { solved, words: isPlain ? undefined : item.stem, isCrossChecked: item.verification === 'cross-checked' };
}
