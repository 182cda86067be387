// Makes many items in one activity, and stores them and the activity's result in one transaction.
import type { Store } from '../../adapters/store/store.js';
import { storedWork } from '../../domain/maths/index.js';
import type { RunSettings, Slot } from '../../domain/runs/run.js';
import type { Result, SourceInput, World } from '../agent.js';
import { breathe } from '../nightly/stock.js';
import { mathFormatter } from '../vista/math-formatter.js';
import { type Draft, type Finished, finishByCode, taskOf } from './by-code.js';

/** A pause or a cancellation waits for the batch under way, and other writers for its transaction. */
const LONGEST_BATCH_MS = 1500;
export const MOST_IN_BATCH = 50;

export interface BatchInput extends SourceInput {
  /** The same for each attempt at this batch. */
  ticket: string;
  /** Whether the result lists the slots that got an item. */
  listed?: boolean;
}

/** An item for a workflow of its own, or a further step of the run. */
export type Sequel =
  | { slotId: string; source: number; thenDeal?: boolean; modelFree?: boolean }
  | { step: 'open' | 'deal'; source: number; section?: number; last?: number };

export interface Batch extends Result {
  delivered: number;
  slotIds?: string[];
  next: Sequel[];
}

/** `closed`: the slot had an item or a reason by then. `overtaken`: the draft was no longer wanted. */
export interface Outcome {
  slot: Slot;
  fate: 'delivered' | 'handed over' | 'closed' | 'overtaken';
}

export interface Order {
  /** It is read until the batch is full or its time is up. */
  drafts: AsyncIterable<Draft>;
  /** Asked in the transaction that would store the item. */
  isWanted?(store: Store, item: Finished): Promise<boolean>;
  /** What the run must do next. */
  sequels(outcomes: Outcome[]): Sequel[];
}

export const isUnmade = ({ itemId, failure }: Slot): boolean => !itemId && !failure;

const receiptName = ({ ticket }: BatchInput): string => `batch/${ticket}/result`;

async function receipt(store: Store, input: BatchInput): Promise<Batch | undefined> {
  return (await store.work.allNoted<Batch>(input.runId, receiptName(input)))[0];
}

/** An attempt that finds its batch stored gives the first one's result, so the run counts each item once. */
export function batchAgent<Input extends BatchInput>(
  agent: string,
  orderOf: (world: World, input: Input, settings: RunSettings) => Promise<Order>,
): (world: World, input: Input) => Promise<Batch> {
  return async (world, input) => {
    const earlier = await receipt(world.store, input);
    if (earlier) return earlier;
    const { settings } = await world.store.runs.get(input.runId);
    const order = await orderOf(world, input, settings);
    const tried: [Draft, Finished | undefined][] = [];
    const started = Date.now();
    for await (const draft of order.drafts) {
      tried.push([draft, await finishByCode(world, settings, draft)]);
      if (tried.length === MOST_IN_BATCH || Date.now() - started > LONGEST_BATCH_MS) break;
      await breathe();
    }
    const durationMs = Math.round((Date.now() - started) / tried.length);

    async function fateOf(store: Store, draft: Draft, item?: Finished): Promise<Outcome['fate']> {
      const { id, runId } = draft.slot;
      if (!isUnmade(await store.runs.slot(id))) return 'closed';
      if (item && order.isWanted && !(await order.isWanted(store, item))) return 'overtaken';
      const detail = item && (await deliver({ ...world, store }, settings, item));
      if (detail === undefined) {
        await store.work.putStep(id, 0, storedWork(draft.work));
        return 'handed over';
      }
      const event = { runId, scope: id, agent, attempt: 1, verdict: 'delivered', detail, durationMs, tokens: 0 };
      await store.trail.addEvent(event);
      return 'delivered';
    }

    return world.store.atOnce(async (store) => {
      const rival = await receipt(store, input);
      if (rival) return rival;
      const outcomes: Outcome[] = [];
      for (const [draft, item] of tried) outcomes.push({ slot: draft.slot, fate: await fateOf(store, draft, item) });
      return store.work.note(input.runId, receiptName(input), resultOf(input, outcomes, order.sequels(outcomes)));
    });
  };
}

/** Gives the item's id. Its one step keeps what a revision needs and the item does not say. */
async function deliver(world: World, settings: RunSettings, item: Finished): Promise<string | undefined> {
  const { slot, work, pictures } = item;
  for (const picture of pictures) await world.store.files.putPicture(picture);
  const [{ verdict, detail = '' }] = await mathFormatter.act(taskOf(world, settings, item));
  if (verdict !== 'delivered') return undefined;
  const question = work.question && { ...work.question, options: [] };
  await world.store.work.putStep(slot.id, 0, storedWork({ ...work, question, solution: undefined }));
  return detail;
}

function resultOf({ listed }: BatchInput, outcomes: Outcome[], next: Sequel[]): Batch {
  const slotIds = outcomes.filter(({ fate }) => fate === 'delivered').map(({ slot }) => slot.id);
  const handed = outcomes.filter(({ fate }) => fate === 'handed over').length;
  return {
    verdict: 'made',
    detail: `${slotIds.length} item(s)${handed > 0 ? `; ${handed} left to workflows of their own` : ''}`,
    delivered: slotIds.length,
    slotIds: listed ? slotIds : undefined,
    next,
  };
}
