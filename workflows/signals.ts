import { defineSignal } from '@temporalio/workflow';
import type { DecisionDetails } from '../domain/items/decision.js';

/** `id` lets a sender look up what came of its decision, and makes a resent signal harmless. */
export type DecisionPayload = (DecisionDetails & { id?: string }) | string;

export const approve = defineSignal<[DecisionPayload?]>('approve');
export const reject = defineSignal<[DecisionPayload?]>('reject');
export const revise = defineSignal<[DecisionPayload]>('revise');

/** From an item to its run. The item stays open for review, so the run cannot wait for its result. */
export const itemSettled = defineSignal<[slotId: string, delivered: boolean]>('itemSettled');
