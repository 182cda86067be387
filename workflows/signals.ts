import { defineSignal } from '@temporalio/workflow';
import type { DecisionDetails } from '../domain/items/decision.js';

/**
 * `id` makes a resent signal harmless. `stored` says that the decision is in the store under that id, and that the
 * signal carries nothing else of it.
 */
export type DecisionPayload = (DecisionDetails & { id?: string; stored?: boolean }) | string;

export const approve = defineSignal<[DecisionPayload?]>('approve');
export const reject = defineSignal<[DecisionPayload?]>('reject');
export const reopen = defineSignal<[DecisionPayload?]>('reopen');
export const cancel = defineSignal<[DecisionPayload?]>('cancel');
export const revise = defineSignal<[DecisionPayload]>('revise');
export const edit = defineSignal<[DecisionPayload]>('edit');

/** From an item to its run. The item stays open for review, so the run cannot wait for its result. */
export const itemSettled = defineSignal<[slotId: string, delivered: boolean]>('itemSettled');
