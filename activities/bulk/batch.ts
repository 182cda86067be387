// Makes many items in one activity, and stores them and the activity's result in one transaction.
import type { Store } from '../../adapters/store/store.js';
import type { RunSettings, Slot } from '../../domain/runs/run.js';
import type { Result, SourceInput, World } from '../agent.js';
import { breathe } from '../nightly/stock.js';

/** A pause or a cancellation waits for the batch under way, and other writers for its transaction. */
const LONGEST_BATCH_MS = 1500;
const MOST_IN_BATCH = 50;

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

/** `closed`: the slot has an item or a reason. `overtaken`: another run has stored the same problem meanwhile. */
type Miss = 'handed over' | 'closed' | 'overtaken';

/** Work on one slot, of which nothing is stored yet. */
export interface Attempt {
  slot: Slot;
  /** It is called in the batch's transaction, if the slot is still open. Gives the item's id. */
  keep(store: Store): Promise<{ id: string } | Miss>;
}

export interface Outcome {
  slot: Slot;
  fate: Miss | 'delivered';
}

export interface Order {
  /** It is read until the batch is full or its time is up. */
  attempts: AsyncIterable<Attempt>;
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
    const { runId } = input;
    const earlier = await receipt(world.store, input);
    if (earlier) return earlier;
    const order = await orderOf(world, input, (await world.store.runs.get(runId)).settings);
    const attempts: Attempt[] = [];
    const started = Date.now();
    for await (const attempt of order.attempts) {
      if (attempts.push(attempt) === MOST_IN_BATCH || Date.now() - started > LONGEST_BATCH_MS) break;
      await breathe();
    }
    const durationMs = Math.round((Date.now() - started) / attempts.length);
    const event = { runId, agent, attempt: 1, verdict: 'delivered', durationMs, tokens: 0 };

    return world.store.atOnce(async (store) => {
      const rival = await receipt(store, input);
      if (rival) return rival;
      const outcomes: Outcome[] = [];
      for (const { slot, keep } of attempts) {
        const kept = isUnmade(await store.runs.slot(slot.id)) ? await keep(store) : 'closed';
        if (typeof kept === 'object') await store.trail.addEvent({ ...event, scope: slot.id, detail: kept.id });
        outcomes.push({ slot, fate: typeof kept === 'object' ? 'delivered' : kept });
      }
      return store.work.note(runId, receiptName(input), resultOf(input, outcomes, order.sequels(outcomes)));
    });
  };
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
