// What a run has still to do, and what of it may begin now. It is plain data, so that it survives continue-as-new.
import type { ItemInput, RunInput } from './inputs.js';

/** `open` reads a source, `plan` asks a model about a part of it, and `deal` gives that part's items. */
type StepName = 'open' | 'plan' | 'deal' | 'afterwards';

export interface SourceStep {
  step: StepName;
  source: number;
  section?: number;
  /** With `source`, a stretch of sources that are opened together. */
  last?: number;
  /** About how many items will come of it. */
  weight: number;
}

export interface Assignment extends Pick<ItemInput, 'slotId' | 'generator' | 'written'> {
  /** It is no item, but the workflow that writes this section's questions together. It takes one place in the window. */
  section?: number;
  /** Code does all its work, so none of its agents need wait behind model calls. */
  modelFree?: boolean;
  /** Its source's other items are dealt once it has ended. */
  thenDeal?: boolean;
}

/** Items that a step has made itself. Those in `toReview` are to have their workflows now. */
export interface Delivery {
  delivered: number;
  toReview: string[];
}

/** On the step's own source, unless it names another. */
type Sequel = (Assignment | Pick<SourceStep, 'step' | 'section' | 'last'>) & { source?: number };

/** What comes of a step: further steps, items to make, or items made. */
export type Next = (Sequel | Delivery)[];

export type SourceItem = Assignment & { source: number };
type PackedItem = [slot: string, source: number, kind: number];

/** Rows, and ids without the run's, since a thousand of them must fit in 64 KB. */
export interface PackedBacklog {
  nextSource: number;
  steps: [step: StepName, source: number, weight: number, section?: number | null, last?: number][];
  kinds: Omit<Assignment, 'slotId'>[];
  ready: PackedItem[];
  making: PackedItem[];
}

/** Steps whose results may be long lists run this many at a time, and fewer if sources are large. */
const MOST_LISTING_STEPS = 16;
const MOST_ITEMS_LISTED = 500;

function weigh(steps: SourceStep[], ...names: StepName[]): number {
  return steps.reduce((sum, { step, weight }) => sum + (names.includes(step) ? weight : 0), 0);
}

export class Backlog {
  sourcesBegun = 0;
  readonly running = new Set<SourceStep>();
  readonly making = new Map<string, SourceItem>();
  private readonly steps: SourceStep[] = [];
  private readonly ready: SourceItem[] = [];
  private readonly usualWeight: number;

  constructor(
    private readonly run: RunInput,
    private readonly hasAfterwards: boolean,
    packed?: PackedBacklog,
  ) {
    this.usualWeight = Math.max(1, Math.round(run.items / run.sources));
    if (!packed) return;
    const unpack = ([slot, source, kind]: PackedItem): SourceItem => ({
      slotId: run.runId + slot,
      source,
      ...packed.kinds[kind],
    });
    this.sourcesBegun = packed.nextSource;
    this.steps = packed.steps.map(([step, source, weight, section, last]) => ({
      step,
      source,
      weight,
      section: section ?? undefined,
      last,
    }));
    this.ready = packed.ready.map(unpack);
    for (const item of packed.making.map(unpack)) this.making.set(item.slotId, item);
  }

  get isEmpty(): boolean {
    return (
      this.sourcesBegun === this.run.sources &&
      this.steps.length + this.running.size + this.ready.length + this.making.size === 0
    );
  }

  /** Takes as many items as the window has room for. */
  takeItems(): SourceItem[] {
    const items = this.ready.splice(0, this.run.concurrency - this.making.size);
    for (const item of items) this.making.set(item.slotId, item);
    return items;
  }

  /** Says whether the item was in the making. */
  endItem(slotId: string): boolean {
    const item = this.making.get(slotId);
    if (!item) return false;
    this.making.delete(slotId);
    if (item.thenDeal)
      this.steps.push({ step: 'deal', source: item.source, section: item.section, weight: this.usualWeight });
    this.followUp(item.source);
    return true;
  }

  *takeSteps(): Generator<SourceStep> {
    for (let step = this.dueStep(); step; step = this.dueStep()) {
      this.running.add(step);
      yield step;
    }
  }

  /** Steps run only so far ahead as keeps the window full, since plans cost money. */
  private dueStep(): SourceStep | undefined {
    const { concurrency, sources, itemsPerSource } = this.run;
    const running = [...this.running];
    const all = [...running, ...this.steps];
    const count = (name: StepName): number => running.filter(({ step }) => step === name).length;
    const listers = Math.max(1, Math.min(MOST_LISTING_STEPS, Math.floor(MOST_ITEMS_LISTED / itemsPerSource)));
    const coming = this.making.size + this.ready.length + weigh(running, 'plan') + weigh(all, 'deal', 'afterwards');
    // A window of one is not run ahead of: a small model then keeps its passage in its cache.
    const room = 3 * concurrency - 2 - coming;
    const due: Record<StepName, boolean> = {
      open: count('open') < listers,
      plan: room > 0 && count('plan') < concurrency,
      deal: this.ready.length < concurrency && count('deal') < listers,
      afterwards: count('afterwards') < concurrency,
    };
    const index = this.steps.findIndex(({ step }) => due[step]);
    if (index >= 0) return this.steps.splice(index, 1)[0];
    if (this.sourcesBegun === sources || !due.open || room <= weigh(all, 'open') + weigh(this.steps, 'plan'))
      return undefined;
    return this.nextOpening();
  }

  private nextOpening(): SourceStep {
    const { sources, retry, bulk } = this.run;
    const sourceAt = (place: number): number => retry?.only?.[place] ?? place;
    const source = sourceAt(this.sourcesBegun++);
    if (!bulk) return { step: 'open', source, weight: this.usualWeight };
    let count = 1;
    for (; count < bulk.sources && this.sourcesBegun < sources; count++, this.sourcesBegun++)
      if (sourceAt(this.sourcesBegun) !== source + count) break;
    return { step: 'open', source, last: source + count - 1, weight: count * this.usualWeight };
  }

  endStep(ended: SourceStep, next: Sequel[]): void {
    this.running.delete(ended);
    const weight = Math.ceil(ended.weight / next.length);
    for (const work of next) {
      if ('slotId' in work) this.ready.push({ source: ended.source, ...work });
      else this.steps.push({ ...ended, last: undefined, weight, ...work });
    }
    if (ended.step !== 'afterwards') this.followUp(ended.source);
  }

  putBack(step: SourceStep): void {
    this.running.delete(step);
    this.steps.unshift(step);
  }

  private followUp(source: number): void {
    if (!this.hasAfterwards) return;
    const inHand = [...this.steps, ...this.running, ...this.ready, ...this.making.values()];
    if (!inHand.some((work) => work.source === source))
      this.steps.push({ step: 'afterwards', source, weight: this.usualWeight });
  }

  /** Steps that are still running will be run again. */
  pack(): PackedBacklog {
    const kinds: string[] = [];
    const packItem = ({ slotId, source, ...rest }: SourceItem): PackedItem => {
      const kind = JSON.stringify(rest);
      if (!kinds.includes(kind)) kinds.push(kind);
      return [slotId.slice(this.run.runId.length), source, kinds.indexOf(kind)];
    };
    return {
      nextSource: this.sourcesBegun,
      steps: [...this.running, ...this.steps].map(({ step, source, weight, section, last }) => {
        if (last !== undefined) return [step, source, weight, null, last];
        return section === undefined ? [step, source, weight] : [step, source, weight, section];
      }),
      ready: this.ready.map(packItem),
      making: [...this.making.values()].map(packItem),
      kinds: kinds.map((kind) => JSON.parse(kind)),
    };
  }
}
