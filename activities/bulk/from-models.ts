// Fills a source's slots from its item models, which take turns. Each problem is new to the bank.
import type { FillJob, FirstDraw } from '../../adapters/filling/index.js';
import type { Store } from '../../adapters/store/store.js';
import { InputError } from '../../domain/input-error.js';
import { deal } from '../../domain/items/options.js';
import { type Fingerprint, fillModel, inSpelling, itemOf } from '../../domain/maths/index.js';
import type { ItemModel } from '../../domain/maths/item-models/item-model.js';
import { LIBRARY } from '../../domain/runs/library.js';
import type { RunSettings, Slot } from '../../domain/runs/run.js';
import type { World } from '../agent.js';
import { breathe } from '../nightly/stock.js';
import type { Attempt } from './batch.js';

/** Draws of one model that may give no item, as for want of distractors, before the next model takes the turn. */
const MOST_TRIES = 5;

/** A shorter run is over before another thread would have warmed up. */
const LEAST_FOR_THREAD = 150;
/** More than a batch, so that the thread has work while one is stored. */
const FILLED_AHEAD = 70;

type Made = FirstDraw & { model: ItemModel };

const nameOf = ({ family, givens }: Fingerprint): string => `${family}\n${givens}`;

const seedOf = (seed: number, turn: number, tries: number): string => `${seed}/${turn}/${tries}`;

/** How many items the bank had when the run began. The run goes on from there, to other models and other numbers. */
async function offsetOf(store: Store, runId: string, bank: string): Promise<number> {
  const [noted] = await store.work.allNoted<number>(runId, 'library/offset');
  return noted ?? store.work.note(runId, 'library/offset', await store.nights.holdings.liveCount(bank));
}

class Drawer {
  /** Of the problems in this batch. */
  private readonly drawn = new Set<string>();
  /** By family. One is read only when a draw has met the bank, since reading it costs more than a draw. */
  private readonly known = new Map<string, (problem: Fingerprint) => boolean>();
  private readonly spent = new Set<ItemModel>();

  constructor(
    private readonly store: Store,
    private readonly settings: RunSettings,
    private readonly models: ItemModel[],
  ) {}

  /** Undefined when no model has a new problem left. `first` is the first draw of the model whose turn it is. */
  async draw(turn: number, keyRank: number, first?: FirstDraw): Promise<Made | undefined> {
    const { models, spent, drawn } = this;
    const own = models[turn % models.length];
    if (first && own && !drawn.has(nameOf(first.problem))) {
      if (!(await this.store.items.problems.has(this.settings.bank, first.problem))) {
        drawn.add(nameOf(first.problem));
        return { ...first, model: own };
      }
    }
    for (const model of [...models.slice(turn % models.length), ...models.slice(0, turn % models.length)]) {
      if (spent.has(model)) continue;
      const made = await this.drawFrom(model, turn, keyRank);
      if (made) return made;
      spent.add(model);
      await breathe();
    }
    return undefined;
  }

  private async drawFrom(model: ItemModel, turn: number, keyRank: number): Promise<Made | undefined> {
    const { problems } = this.store.items;
    const { bank, seed } = this.settings;
    const isTaken = (problem: Fingerprint): boolean =>
      this.drawn.has(nameOf(problem)) || (this.known.get(problem.family)?.(problem) ?? false);
    for (let tries = 0; tries < MOST_TRIES; ) {
      try {
        const filled = fillModel(model, seedOf(seed, turn, tries), isTaken);
        if (!filled) return undefined;
        const { problem } = filled;
        if (!this.known.has(problem.family) && (await problems.has(bank, problem))) {
          this.known.set(problem.family, await problems.taken(bank, problem.family));
          continue;
        }
        const item = itemOf(filled, { ...this.settings, keyRank });
        this.drawn.add(nameOf(problem));
        return { ...item, model, problem };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        tries++;
      }
    }
    return undefined;
  }
}

async function keep(store: Store, settings: RunSettings, slot: Slot, made: Made): ReturnType<Attempt['keep']> {
  const { bank, seed, freeForm, spelling } = settings;
  const { content, picture, checks, madeBy, model, problem } = made;
  if (await store.items.problems.has(bank, problem)) return 'overtaken';
  const whole = { ...content, figure: picture && (await store.files.putPicture(picture)) };
  const stored = await store.items.deliver({
    slot,
    step: 0,
    bank,
    identity: JSON.stringify([model.id, content.stem, content.spec, freeForm === true]),
    content: spelling ? inSpelling(whole, spelling, model.isShipped) : whole,
    checks,
    provenance: {
      source: slot.sourceName,
      run: slot.runId,
      workflowId: slot.id,
      seed,
      models: {},
      promptHashes: {},
      revisions: 0,
      tokens: { input: 0, cachedInput: 0, output: 0 },
      madeBy,
      itemModel: model.id,
    },
  });
  return 'id' in stored ? stored : 'overtaken';
}

/** `slots` are open, and of one source. */
export async function* fromModels(
  { store, fillAhead }: World,
  settings: RunSettings,
  slots: Slot[],
  models: ItemModel[],
): AsyncGenerator<Attempt> {
  const { bank, seed, optionCount, freeForm, figure } = settings;
  const offset = await offsetOf(store, slots[0]?.runId ?? '', bank);
  const drawer = new Drawer(store, settings, models);
  const rankOf = ({ position }: Slot): number => deal(position, optionCount, seed, offset, LIBRARY);
  const jobOf = (slot: Slot): FillJob => ({
    model: models[(offset + slot.position) % models.length] as ItemModel,
    seed: seedOf(seed, offset + slot.position, 0),
    request: { optionCount, keyRank: rankOf(slot), seed, freeForm, figure },
  });
  const fill = (slots.at(-1)?.position ?? 0) >= LEAST_FOR_THREAD ? fillAhead : undefined;
  const firsts: Promise<FirstDraw | undefined>[] = [];
  for (const [index, slot] of slots.entries()) {
    if (fill) for (const next of slots.slice(firsts.length, index + FILLED_AHEAD)) firsts.push(fill(jobOf(next)));
    const made = await drawer.draw(offset + slot.position, rankOf(slot), await firsts[index]);
    if (made) {
      yield { slot, keep: (inner) => keep(inner, settings, slot, made) };
      continue;
    }
    const which = models.length === 1 ? `the item model ${models[0]?.id} has` : `the ${models.length} item models have`;
    const failure = { kind: 'rejected', reason: `${which} no more problems that the bank lacks` } as const;
    const rest = slots.slice(index).map(({ id }) => id);
    yield { slot, keep: (inner) => inner.runs.fail(rest, failure).then(() => 'closed') };
    return;
  }
}
