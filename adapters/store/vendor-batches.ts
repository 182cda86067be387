import { randomUUID } from 'node:crypto';
import type { ModelErrorKind, ModelRequest, TokenUsage } from '../models/model.js';
import { type Admission, Ledger, type Reservation, type Settlement } from './ledger.js';
import type { Database } from './tables.js';

/** Longer than the vendors keep a batch's results. */
const LEASE_MS = 31 * 24 * 3600_000;
/** Well within both vendors' limits, and within a worker's memory. */
const MOST_IN_A_BATCH = { calls: 2000, characters: 50_000_000 };

export interface BatchedCall {
  call: Reservation;
  promptHash: string;
  request: ModelRequest;
}

/** What the call's agent is told when it asks again. A reply itself is in the trail. */
export interface BatchOutcome {
  usage?: TokenUsage;
  failure?: { kind: ModelErrorKind; message: string };
}

/** One run's calls to one model share their batches. */
export interface BatchLine {
  runId: string;
  model: string;
}

export interface VendorBatch {
  id: string;
  /** Null until the vendor is known to have it. */
  vendorId: string | null;
  createdMs: number;
}

type Entry = (Admission | { outcome: 'failed'; failure: NonNullable<BatchOutcome['failure']> }) & BatchOutcome;

/** The calls that wait for a vendor's batch, and the batches that are out. */
export class VendorBatches {
  constructor(private readonly database: Database) {}

  /** Collects the call's outcome if it has one. Otherwise reserves and queues it, unless that has been done. */
  enter(batched: BatchedCall, workflowId: string): Promise<Entry> {
    const { callId, runId, model } = batched.call;
    return this.database.transaction().execute(async (transaction): Promise<Entry> => {
      const query = transaction.selectFrom('batched_calls').select(['state', 'body']).where('call_id', '=', callId);
      const row = await query.executeTakeFirst();
      const isOut = row?.state === 'queued' || row?.state === 'sent';
      if (!isOut) await transaction.deleteFrom('batched_calls').where('call_id', '=', callId).execute();
      const { usage, failure }: BatchOutcome = row?.state === 'ended' ? JSON.parse(row.body) : {};
      if (failure) return { outcome: 'failed', failure, usage };

      // A batch takes none of the provider's places for calls in flight.
      const terms = { provider: 'batch', leaseMs: LEASE_MS, batched: true };
      const admission = await new Ledger(transaction).reserve(batched.call, terms, async () => !isOut);
      const admitted = admission.outcome === 'admitted';
      if (admitted || (admission.outcome === 'later' && !isOut)) {
        await transaction
          .insertInto('batched_calls')
          .values({
            call_id: callId,
            run_id: runId,
            model,
            workflow_id: workflowId,
            state: admitted ? 'queued' : 'held',
            body: JSON.stringify(admitted ? batched : {}),
            created_ms: Date.now(),
          })
          .execute();
      }
      return { ...admission, usage };
    });
  }

  private queuedCalls({ runId, model }: BatchLine) {
    const query = this.database.selectFrom('batched_calls').where('run_id', '=', runId);
    return query.where('state', '=', 'queued').where('model', '=', model).orderBy('created_ms');
  }

  /** When each call that is not in a batch yet was queued, oldest first. */
  async queuedAtMs(line: BatchLine): Promise<number[]> {
    return (await this.queuedCalls(line).select('created_ms').execute()).map((row) => row.created_ms);
  }

  /** Puts queued calls into a new batch, which is to be sent next. */
  gather(line: BatchLine): Promise<VendorBatch | undefined> {
    return this.database.transaction().execute(async (transaction) => {
      const queued = await new VendorBatches(transaction)
        .queuedCalls(line)
        .select(({ fn }) => ['call_id', fn<number>('length', ['body']).as('characters')])
        .limit(MOST_IN_A_BATCH.calls)
        .execute();
      const ids: string[] = [];
      let characters = 0;
      for (const row of queued) {
        if (characters < MOST_IN_A_BATCH.characters) ids.push(row.call_id);
        characters += row.characters;
      }
      if (ids.length === 0) return undefined;
      const batch = { id: randomUUID(), vendorId: null, createdMs: Date.now() };
      const row = { id: batch.id, run_id: line.runId, model: line.model, created_ms: batch.createdMs };
      await transaction.insertInto('vendor_batches').values(row).execute();
      const sent = { state: 'sent' as const, batch_id: batch.id };
      await transaction.updateTable('batched_calls').set(sent).where('call_id', 'in', ids).execute();
      return batch;
    });
  }

  async confirm(batchId: string, vendorId: string): Promise<void> {
    await this.database.updateTable('vendor_batches').set({ vendor_id: vendorId }).where('id', '=', batchId).execute();
  }

  ofRun(runId: string): Promise<(VendorBatch & { model: string })[]> {
    return this.database
      .selectFrom('vendor_batches')
      .select(['id', 'model', 'vendor_id as vendorId', 'created_ms as createdMs'])
      .where('run_id', '=', runId)
      .orderBy('created_ms')
      .execute();
  }

  /** The batch's calls that are not settled yet. */
  async callsOf(batchId: string): Promise<BatchedCall[]> {
    const query = this.database.selectFrom('batched_calls').select('body').where('batch_id', '=', batchId);
    return (await query.where('state', '=', 'sent').execute()).map(({ body }) => JSON.parse(body));
  }

  /** It may be repeated. */
  async settle(batchId: string, call: Reservation, settlement: Settlement, outcome: BatchOutcome): Promise<void> {
    await new Ledger(this.database).settle(call, settlement);
    await this.database
      .updateTable('batched_calls')
      .set({ state: 'ended', body: JSON.stringify(outcome) })
      .where('call_id', '=', call.callId)
      .where('batch_id', '=', batchId)
      .execute();
  }

  /** The workflows that wait for the run's calls in these states. */
  async waiting(runId: string, states: ('held' | 'sent' | 'ended')[]): Promise<string[]> {
    const query = this.database.selectFrom('batched_calls').select('workflow_id').distinct();
    const rows = await query.where('run_id', '=', runId).where('state', 'in', states).execute();
    return rows.map((row) => row.workflow_id);
  }

  async forget(batchId: string): Promise<void> {
    await this.database.deleteFrom('vendor_batches').where('id', '=', batchId).execute();
  }

  /** For a run that has ended: its reservations show as unconfirmed until they are settled, and nobody will collect. */
  async abandon(runId: string): Promise<void> {
    const leases = this.database.updateTable('ledger').set({ leased_until_ms: 0 }).where('run_id', '=', runId);
    await leases.where('provider', '=', 'batch').where('state', '=', 'open').execute();
    const calls = this.database.deleteFrom('batched_calls').where('run_id', '=', runId);
    await calls.where('state', 'in', ['held', 'ended']).execute();
  }
}
