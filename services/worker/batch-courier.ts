// One round of a run's `vendorBatches` workflow: it collects the batches that have ended, and sends the next.
import { type Client, WorkflowNotFoundError } from '@temporalio/client';
import type { Logger } from 'pino';
import {
  type BatchApi,
  type Environment,
  type Model,
  ModelError,
  type ModelReply,
  NO_USAGE,
} from '../../adapters/models/model.js';
import { readWholeNumber } from '../../adapters/models/settings.js';
import type { Store } from '../../adapters/store/store.js';
import type { BatchedCall, BatchLine, VendorBatch } from '../../adapters/store/vendor-batches.js';
import { runPrice } from '../../domain/runs/money.js';
import { isOpen, type Run } from '../../domain/runs/run.js';
import { BATCH_SIGNALS } from '../../workflows/queues.js';
import type { CourierInput, Round } from '../../workflows/vendor-batches.js';
import { countModelCall } from './metrics.js';
import { chargeFor, PAUSING } from './paid-call.js';

/** A batch that may have been sent is looked for this often before its calls are sent again. */
const POLLS_FOR_A_DOUBTED_BATCH = 20;
/** Calls that keep coming do not hold back the first for more than this many times `gatherMs`. */
const LONGEST_GATHERING = 10;

interface Adapters {
  store: Store;
  logger: Logger;
  model(name: string): Model;
}

/** Without one, the call was never sent. */
type Result = ModelReply | ModelError | undefined;

export function readBatchTimes(env: Environment): { pollMs: number; gatherMs: number } {
  return {
    pollMs: readWholeNumber(env, 'ITEMWRIGHT_BATCH_POLL_MS', 10, 3600_000) ?? 30_000,
    gatherMs: readWholeNumber(env, 'ITEMWRIGHT_BATCH_GATHER_MS', 0, 3600_000) ?? 10_000,
  };
}

export async function batchCourier(
  adapters: Adapters,
  client: Client,
  env: Environment,
  { before, ...line }: CourierInput,
): Promise<Round> {
  const run = await adapters.store.runs.find(line.runId);
  if (!run) return { verdict: 'idle', waitMs: 0 };
  return new Courier(adapters, client, run, line, readBatchTimes(env)).round(before);
}

class Courier {
  private readonly batches: Store['vendorBatches'];
  private readonly actor: { runId: string; scope: string; agent: string };

  constructor(
    private readonly adapters: Adapters,
    private readonly client: Client,
    private readonly run: Run,
    private readonly line: BatchLine,
    private readonly times: ReturnType<typeof readBatchTimes>,
  ) {
    this.batches = adapters.store.vendorBatches;
    this.actor = { runId: run.id, scope: run.id, agent: 'vendorBatch' };
  }

  private get vendor(): BatchApi {
    const { batches } = this.adapters.model(this.line.model);
    if (!batches) throw new ModelError('request', `${this.line.model} has no batch API.`);
    return batches;
  }

  async round(before: CourierInput['before']): Promise<Round> {
    const { id, status } = this.run;
    const { pollMs, gatherMs } = this.times;
    const own = async (): Promise<VendorBatch[]> =>
      (await this.batches.ofRun(id)).filter(({ model }) => model === this.line.model);
    let trouble: ModelError | undefined;
    const note = (error: unknown): void => {
      if (!(error instanceof ModelError)) throw error;
      trouble = error;
    };
    for (const batch of await own()) await this.follow(batch).catch(note);
    await this.dispatch().catch(note);

    if (trouble) await this.report(trouble, before);
    if (!isOpen(status)) await this.batches.abandon(id);
    // The agents then meet the pause, and the run can come to rest while its batches go on.
    if (status === 'paused' && before !== 'paused') await this.wake('held', 'sent');
    const [out, queued] = [(await own()).length, (await this.batches.queuedAtMs(this.line)).length];
    if (out + queued === 0) {
      // What held them back was no batch, but a reviewer's call in flight.
      if ((await this.batches.ofRun(id)).length === 0) await this.wake('held');
      return { verdict: 'idle', waitMs: Math.min(pollMs, gatherMs) };
    }
    return {
      verdict: status === 'paused' ? 'paused' : trouble ? 'trouble' : 'waiting',
      detail: `${out} batch(es) out, ${queued} call(s) queued`,
      waitMs: queued > 0 ? Math.min(pollMs, gatherMs) : pollMs,
    };
  }

  private async report({ kind, message }: ModelError, before: CourierInput['before']): Promise<void> {
    const cause = PAUSING[kind];
    const { ledger } = this.adapters.store;
    if (cause) await ledger.pauseFor(this.actor, { cause, reason: message, model: this.line.model });
    else if (before === undefined || before === 'waiting') await this.tell('error', message);
  }

  /** Sends the queued calls once no more are coming. A run that has stopped gets their reservations back. */
  private async dispatch(): Promise<void> {
    const queuedAt = await this.batches.queuedAtMs(this.line);
    const [first = 0, last = 0] = [queuedAt[0], queuedAt.at(-1)];
    const { gatherMs } = this.times;
    const running = this.run.status === 'running';
    if (running && Date.now() < Math.min(last + gatherMs, first + LONGEST_GATHERING * gatherMs)) return;
    const batch = await this.batches.gather(this.line);
    if (!batch) return;
    const calls = await this.batches.callsOf(batch.id);
    if (!running) return this.end(batch, calls, () => undefined);
    try {
      const requests = calls.map(({ call, request }) => ({ id: call.id, request }));
      const vendorId = await this.vendor.send(batch.id, requests);
      await this.batches.confirm(batch.id, vendorId);
      await this.tell('sent', `${calls.length} call(s) in ${vendorId}`);
    } catch (error) {
      // After any other failure the vendor may have the batch, so it is looked for before anything is sent again.
      if (!(error instanceof ModelError) || error.kind === 'temporary') throw error;
      await this.end(batch, calls, () => new ModelError(error.kind, error.message, undefined, NO_USAGE));
    }
  }

  private async follow(batch: VendorBatch): Promise<void> {
    const vendorId = batch.vendorId ?? (await this.recover(batch));
    if (!vendorId) return;
    const resultOf = await this.vendor.results(vendorId);
    if (!resultOf) return isOpen(this.run.status) ? undefined : this.vendor.cancel(vendorId);
    const calls = await this.batches.callsOf(batch.id);
    const answered = calls.filter(({ call }) => !(resultOf(call.id) instanceof ModelError)).length;
    await this.tell('ended', `${answered} of ${calls.length} call(s) answered in ${vendorId}`);
    await this.end(batch, calls, resultOf);
  }

  /** A worker stopped, or a connection broke, between sending the batch and recording its id. */
  private async recover(batch: VendorBatch): Promise<string | undefined> {
    const calls = await this.batches.callsOf(batch.id);
    const found = await this.vendor.find({ ...batch, callIds: calls.map(({ call }) => call.id) });
    if (found.vendorId) await this.batches.confirm(batch.id, found.vendorId);
    else if (found.certain && Date.now() > batch.createdMs + POLLS_FOR_A_DOUBTED_BATCH * this.times.pollMs) {
      const message = `A batch for ${this.line.model} did not reach the vendor. Try again later.`;
      await this.end(batch, calls, () => new ModelError('temporary', message, undefined, NO_USAGE));
    }
    return found.vendorId;
  }

  /** The batch is forgotten last, so that whatever a crash cuts short is done again. */
  private async end(batch: VendorBatch, calls: BatchedCall[], resultOf: (id: string) => Result): Promise<void> {
    for (const batched of calls) await this.settle(batch, batched, resultOf(batched.call.id));
    await this.wake('held', 'ended');
    await this.batches.forget(batch.id);
  }

  private async settle(batch: VendorBatch, { call, promptHash, request }: BatchedCall, result: Result): Promise<void> {
    const error = result instanceof ModelError ? result : undefined;
    const reply = result instanceof ModelError ? undefined : result;
    // A server that reports no usage must not slip past a cap.
    const usage = reply?.usage.input === 0 ? call.most : result ? result.usage : NO_USAGE;
    const price = runPrice(this.run.settings, call.model);
    const charge = usage && chargeFor(price, usage, reply?.cacheWriteTokens);
    const state = reply ? 'answered' : charge ? 'failed' : 'lost';
    const answer = reply && { promptHash, request, reply };
    const failure = error && { kind: error.kind, message: error.message };
    await this.batches.settle(batch.id, call, { state, charge, answer }, { usage, failure });
    const outcome = reply?.stop ?? error?.kind;
    if (outcome) countModelCall(call.model, outcome, Date.now() - batch.createdMs, usage);
  }

  private async wake(...states: ('held' | 'sent' | 'ended')[]): Promise<void> {
    for (const workflowId of await this.batches.waiting(this.run.id, states)) {
      await this.client.workflow
        .getHandle(workflowId)
        .signal(BATCH_SIGNALS.ended)
        .catch((error) => {
          if (!(error instanceof WorkflowNotFoundError)) throw error;
        });
    }
  }

  private tell(verdict: string, detail: string): Promise<void> {
    const event = { ...this.actor, attempt: 1, verdict, detail, durationMs: 0, tokens: 0 };
    this.adapters.logger.info(event, 'vendor batch');
    return this.adapters.store.trail.addEvent(event);
  }
}
