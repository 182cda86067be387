// One call to a model, from its reservation to its settlement.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Model,
  ModelError,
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
import { costOf } from '../../domain/runs/money.js';
import type { RunSettings } from '../../domain/runs/run.js';
import { mostTokensOf } from '../../domain/runs/upper-bound.js';
import { OutOfTries, RunStopped, USUAL_TRIES } from './failures.js';
import type { Gate } from './gate.js';
import { countModelCall } from './metrics.js';

export interface Caller extends Actor {
  /** As the run's settings and prices name it. */
  modelName: string;
  model: Model;
  settings: RunSettings;
  store: Store;
  gate: Gate;
  /** Temporal's priority key. */
  rank: number;
  /** The same for every attempt at one activity, and different for every other activity of the scope. */
  occasion: string;
  seed: number;
  /** Ends the wait for a turn. It does not end a call in flight, whose reply the next attempt can use. */
  signal: AbortSignal;
  onPaid(usage: TokenUsage): void;
}

/** Nobody watches a batch, so it waits about ten minutes for a provider that is down. */
const BATCH_TRIES = 24;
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
  const most = mostTokensOf(request, model.reasoningTokens);
  const call: Reservation = { id: randomUUID(), callId, runId, scope, agent, model: caller.modelName, most };
  await checkAllowance(caller, callId, request);
  const entry = await gate.enter(call, caller.rank, caller.signal);
  if (entry.outcome === 'answered') return entry.reply;
  if (entry.outcome === 'stopped') throw new RunStopped(entry.reason, entry.paused);
  try {
    const reply = await send(caller, call, request);
    // A server that reports no usage must not slip past a cap.
    const usage = reply.usage.input > 0 ? reply.usage : most;
    await settle(caller, call, {
      state: 'answered',
      charge: chargeFor(caller, usage, reply.cacheWriteTokens),
      answer: { promptHash, request, reply },
    });
    caller.onPaid(usage);
    return reply;
  } finally {
    gate.leave(call);
  }
}

async function send(caller: Caller, call: Reservation, request: ModelRequest): Promise<ModelReply> {
  const { model, settings, store, gate } = caller;
  const started = Date.now();
  try {
    const reply = await model.complete(request, gate.signalOf(call));
    countModelCall(model.id, reply.stop, Date.now() - started, reply.usage);
    return reply;
  } catch (error) {
    const known = error instanceof ModelError ? error : undefined;
    const usage = known?.usage ?? (known && known.kind !== 'temporary' ? NO_USAGE : undefined);
    countModelCall(model.id, known?.kind ?? 'aborted', Date.now() - started, usage);
    await settle(caller, call, usage ? { state: 'failed', charge: chargeFor(caller, usage) } : { state: 'lost' });
    if (usage) caller.onPaid(usage);
    if (known?.kind === 'quota' && (await store.ledger.pauseFor(call, { cause: 'quota', reason: known.message }))) {
      throw new RunStopped(known.message, true);
    }
    const tries = settings.priority === 'batch' ? BATCH_TRIES : USUAL_TRIES;
    if (known?.kind === 'temporary' && (await store.ledger.failures(call)) >= tries)
      throw new OutOfTries(known.message);
    throw error;
  }
}

function chargeFor(
  { settings, modelName }: Caller,
  usage: TokenUsage,
  cacheWriteTokens?: number,
): Settlement['charge'] {
  const price = settings.prices?.[modelName];
  return { usage, cost: price ? costOf(usage, price, cacheWriteTokens) : null };
}

/** A reply is paid for, so it is held in memory for as long as the database is down and the worker lives. */
async function settle({ store, gate }: Caller, call: Reservation, settlement: Settlement): Promise<void> {
  for (;;) {
    try {
      return await store.ledger.settle(call, settlement);
    } catch (error) {
      if (!isDatabaseUnavailable(error) || gate.stopped.aborted) throw error;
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
