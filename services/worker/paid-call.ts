// One call to a model, from its reservation to its settlement.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Model,
  ModelError,
  type ModelErrorKind,
  type ModelReply,
  type ModelRequest,
  NO_USAGE,
  type TokenUsage,
} from '../../adapters/models/model.js';
import { contentHash } from '../../adapters/store/files.js';
import type { Reservation, Settlement } from '../../adapters/store/ledger.js';
import type { Store } from '../../adapters/store/store.js';
import { type Actor, totalUsage } from '../../adapters/store/trail.js';
import { isDatabaseUnavailable } from '../../adapters/store/unavailable.js';
import type { BatchedCall } from '../../adapters/store/vendor-batches.js';
import { costOf, type Price } from '../../domain/runs/money.js';
import type { Pause, RunSettings } from '../../domain/runs/run.js';
import { mostTokensOf } from '../../domain/runs/upper-bound.js';
import { CallBatched, OutOfTries, RunStopped, USUAL_TRIES } from './failures.js';
import type { Gate } from './gate.js';
import type { HeldReplies } from './held-replies.js';
import { countModelCall } from './metrics.js';

export interface Caller extends Actor {
  /** As the run's settings and prices name it. */
  modelName: string;
  model: Model;
  settings: RunSettings;
  store: Store;
  gate: Gate;
  heldReplies: HeldReplies;
  /** Temporal's priority key. */
  rank: number;
  /** The same for every attempt at one activity, and different for every other activity of the scope. */
  occasion: string;
  seed: number;
  /** Another run's reply to the very same request will do. */
  reuses: boolean;
  /** Ends the wait for a turn. It does not end a call in flight, whose reply the next attempt can use. */
  signal: AbortSignal;
  /** The workflow wants no reply any more, so this does end a call in flight. */
  unwanted: AbortSignal;
  onPaid(usage: TokenUsage): void;
  /** The workflow that the activity belongs to. */
  workflowId: string;
  /** Sees to it that the run's queued calls to this model are sent. */
  callCourier(): Promise<unknown>;
}

/** Nobody watches a batch, so it waits about ten minutes for a provider that is down. */
const BATCH_TRIES = 24;
/** Each may take a day. */
const VENDOR_BATCH_TRIES = 4;
/** Failures that every call would meet until a person mends their cause. */
export const PAUSING: Partial<Record<ModelErrorKind, Pause['cause']>> = {
  quota: 'quota',
  credentials: 'credentials',
  'unknown-model': 'unknown-model',
  unreachable: 'outage',
};
const SETTLE_AGAIN_MS = 500;
/** On the safe side for English and for JSON. */
const CHARACTERS_PER_TOKEN = 3.5;

/** A reply is stored as it arrives, so an activity that runs again does not pay for it again. */
export async function storedOrNewReply(
  caller: Caller,
  request: ModelRequest,
): Promise<Pick<ModelReply, 'text' | 'stop'>> {
  const { runId, scope, agent, model, gate } = caller;
  const promptHash = contentHash(JSON.stringify(request)).slice(0, 16);
  const callId = contentHash([scope, caller.occasion, model.id, promptHash].join('\n'));
  const most = mostTokensOf(request, model.reasoningTokens, model.id);
  const call: Reservation = { id: randomUUID(), callId, runId, scope, agent, model: caller.modelName, most };
  const reused = caller.reuses && (await caller.store.trail.reuseReply(callId, call, { model: model.id, promptHash }));
  if (reused) return reused;
  await checkAllowance(caller, callId, request);
  // A reviewer does not wait for a batch.
  if (caller.settings.vendorBatch && !(await caller.store.ledger.isRevision(call)))
    return batchedReply(caller, { call, promptHash, request });
  const price = caller.settings.prices?.[caller.modelName];
  const entry = await gate.enter(call, caller.rank, caller.signal);
  if (entry.outcome === 'answered') return entry.reply;
  if (entry.outcome === 'stopped') throw new RunStopped(entry.reason, entry.paused);
  try {
    await caller.heldReplies.makeRoom(gate.callsInFlight).catch(async (error) => {
      await settle(caller, call, { state: 'failed', charge: chargeFor(price, NO_USAGE) });
      throw error;
    });
    const reply = await send(caller, call, request);
    // A server that reports no usage must not slip past a cap.
    const usage = reply.usage.input > 0 ? reply.usage : most;
    await settle(caller, call, {
      state: 'answered',
      charge: chargeFor(price, usage, reply.cacheWriteTokens),
      answer: { promptHash, request, reply },
    });
    caller.onPaid(usage);
    return reply;
  } finally {
    gate.leave(call);
  }
}

async function batchedReply(caller: Caller, batched: BatchedCall): Promise<Pick<ModelReply, 'text' | 'stop'>> {
  const entry = await caller.store.vendorBatches.enter(batched, caller.workflowId);
  if (entry.usage) caller.onPaid(entry.usage);
  if (entry.outcome === 'answered') return entry.reply;
  if (entry.outcome === 'stopped') throw new RunStopped(entry.reason, entry.paused);
  if (entry.outcome === 'failed') {
    const { kind, message } = entry.failure;
    throw await consequenceOf(caller, batched.call, new ModelError(kind, message), VENDOR_BATCH_TRIES);
  }
  await caller.callCourier();
  throw new CallBatched();
}

async function send(caller: Caller, call: Reservation, request: ModelRequest): Promise<ModelReply> {
  const { model, gate, settings, unwanted } = caller;
  const started = Date.now();
  try {
    const reply = await model.complete(request, AbortSignal.any([gate.signalOf(call), unwanted]));
    countModelCall(model.id, reply.stop, Date.now() - started, reply.usage);
    return reply;
  } catch (error) {
    const known = error instanceof ModelError ? error : undefined;
    const usage = known?.usage ?? (known && known.kind !== 'temporary' ? NO_USAGE : undefined);
    countModelCall(model.id, known?.kind ?? 'aborted', Date.now() - started, usage);
    const charge = usage && chargeFor(settings.prices?.[call.model], usage);
    await settle(caller, call, { state: charge ? 'failed' : 'lost', charge });
    if (usage) caller.onPaid(usage);
    const mostTries = settings.priority === 'batch' ? BATCH_TRIES : USUAL_TRIES;
    throw known ? await consequenceOf(caller, call, known, mostTries) : error;
  }
}

/** Pauses the run if no call can succeed, and gives the error to throw. */
async function consequenceOf(
  { store }: Caller,
  call: Reservation,
  error: ModelError,
  mostTries: number,
): Promise<Error> {
  const { ledger } = store;
  const pausing = async (cause: Pause['cause']): Promise<Error | undefined> =>
    (await ledger.pauseFor(call, { cause, reason: error.message, model: call.model }))
      ? new RunStopped(error.message, true)
      : undefined;
  const cause = PAUSING[error.kind];
  if (cause) return (await pausing(cause)) ?? error;
  if (error.kind !== 'temporary') return error;
  const tries = await ledger.failures(call);
  if (tries.length < mostTries) return error;
  // While the model answers others the fault is this call's, and a pause would only meet it again.
  const isDown = !(await ledger.answeredSince(call, tries[1] ?? ''));
  return (isDown && (await pausing('outage'))) || new OutOfTries(error.message);
}

export function chargeFor(
  price: Price | undefined,
  usage: TokenUsage,
  cacheWriteTokens?: number,
): Settlement['charge'] {
  return { usage, cost: price ? costOf(usage, price, cacheWriteTokens) : null };
}

/** A reply is paid for, so it is held for as long as the database is down, and left to the next worker if this one goes. */
async function settle({ store, gate, heldReplies }: Caller, call: Reservation, settlement: Settlement): Promise<void> {
  for (;;) {
    try {
      await store.ledger.settle(call, settlement);
      return await heldReplies.release(call);
    } catch (error) {
      const isKept = await heldReplies.keep(call, settlement);
      if (!isDatabaseUnavailable(error) || gate.stopped.aborted || (isKept && gate.isClosed)) throw error;
      await sleep(SETTLE_AGAIN_MS);
    }
  }
}

/** `tokenBudget` bounds a small model's time, so it counts what is evaluated, by estimate, and never pauses. */
async function checkAllowance(
  { settings, store, runId }: Caller,
  callId: string,
  request: ModelRequest,
): Promise<void> {
  if (settings.tokenBudget === undefined || (await store.trail.findReply(callId))) return;
  const { input, cachedInput, output } = totalUsage(await store.trail.callTotals(runId));
  const characters = request.system.length + (request.shared?.length ?? 0) + request.prompt.length;
  if (
    input - cachedInput + output + characters / CHARACTERS_PER_TOKEN + request.maxReplyTokens >
    settings.tokenBudget
  ) {
    throw new RunStopped(`the budget of ${settings.tokenBudget} tokens is spent`);
  }
}
