import { type Amount, capReason, exceeded } from '../../domain/runs/caps.js';
import { mostCostOf, runPrice } from '../../domain/runs/money.js';
import { isOpen, modelsOf, type Pause, providerOf } from '../../domain/runs/run.js';
import type { ModelReply, ModelRequest, TokenUsage } from '../models/model.js';
import { type Place, type ProviderLimits, passGate } from './gates.js';
import { Runs, toRun } from './runs.js';
import type { Database, Tables } from './tables.js';
import { type Actor, Trail } from './trail.js';

/** A worker renews its calls' leases well within this, so one that runs out belongs to a worker that has gone. */
const LEASE_MS = 15_000;

export interface Reservation extends Actor {
  id: string;
  callId: string;
  model: string;
  /** The most that the call can use. */
  most: TokenUsage;
}

/**
 * `busy`: the provider's limits hold it back. `later`: calls in flight do, by their share of the cap or by being this
 * same call. `stopped`: nothing but a change to the run can let it through.
 */
export type Admission =
  | { outcome: 'admitted' }
  | { outcome: 'answered'; reply: Pick<ModelReply, 'text' | 'stop'> }
  | { outcome: 'busy' }
  | { outcome: 'later' }
  | { outcome: 'stopped'; reason: string; paused: boolean };

export interface Settlement {
  state: 'answered' | 'failed' | 'lost';
  /** Left out where it is not known. The reservation then stands. */
  charge?: { usage: TokenUsage; cost: number | null };
  answer?: { promptHash: string; request: ModelRequest; reply: ModelReply };
}

export interface LedgerTotal extends TokenUsage {
  model: string;
  /** `lost` includes the calls of a worker that has gone. */
  state: Tables['ledger']['state'];
  calls: number;
  cost: number;
}

export function amountOf(totals: LedgerTotal[]): Amount & { calls: number } {
  const sum = (of: (total: LedgerTotal) => number): number => totals.reduce((all, total) => all + of(total), 0);
  return {
    calls: sum(({ calls }) => calls),
    tokens: sum(({ input, output }) => input + output),
    cost: sum(({ cost }) => cost),
  };
}

/** What each model call may cost, reserved before it is sent, and what it did cost. Transactions run one at a time. */
export class Ledger {
  constructor(private readonly database: Database) {}

  /** Checks the run's state, its caps and the provider's limits, and reserves the call if all allow it. */
  admit(call: Reservation, limits: ProviderLimits, place: Place): Promise<Admission> {
    const provider = providerOf(call.model);
    return this.database
      .transaction()
      .execute((transaction) =>
        new Ledger(transaction).reserve(call, { provider, leaseMs: LEASE_MS }, (inFlight) =>
          passGate(transaction, provider, limits, inFlight, place),
        ),
      );
  }

  /** The work of `admit`, for a ledger that is already in a transaction. */
  async reserve(
    call: Reservation,
    { provider, leaseMs, batched }: { provider: string; leaseMs: number; batched?: boolean },
    hasPlace: (inFlight: number) => Promise<boolean>,
  ): Promise<Admission> {
    const { runId, callId, model, most } = call;
    const reply = await new Trail(this.database).findReply(callId);
    if (reply) return { outcome: 'answered', reply };
    const row = await this.database.selectFrom('runs').selectAll().where('id', '=', runId).executeTakeFirstOrThrow();
    const { status, settings, pause } = toRun(row);
    if (status !== 'running' && !(await this.isRevision(call))) {
      return { outcome: 'stopped', paused: status === 'paused', reason: pause?.reason ?? `the run is ${status}` };
    }

    const leases = await this.database
      .selectFrom('ledger')
      .select(['call_id', 'run_id', 'provider'])
      .where('leased_until_ms', '>', Date.now())
      .execute();
    if (leases.some((lease) => lease.call_id === callId)) return { outcome: 'later' };
    const price = batched ? runPrice(settings, model) : settings.prices?.[model];
    const next = { tokens: most.input + most.output, cost: price ? mostCostOf(most, price) : 0 };
    const charged = { tokens: row.charged_tokens, cost: row.charged_cost };
    if (exceeded(settings, charged, next)) {
      if (leases.some((lease) => lease.run_id === runId)) return { outcome: 'later' };
      const lost = amountOf((await this.totals(runId)).filter(({ state }) => state === 'lost'));
      const reason = capReason(settings, charged, lost, next);
      const refused = { next_tokens: next.tokens, next_cost: next.cost };
      await this.database.updateTable('runs').set(refused).where('id', '=', runId).execute();
      return { outcome: 'stopped', reason, paused: await this.pauseFor(call, { cause: 'cap', reason }) };
    }

    const inFlight = leases.filter((lease) => lease.provider === provider).length;
    if (!(await hasPlace(inFlight))) return { outcome: 'busy' };
    await this.database
      .insertInto('ledger')
      .values({
        id: call.id,
        call_id: callId,
        run_id: runId,
        scope: call.scope,
        agent: call.agent,
        model,
        provider,
        state: 'open',
        input_tokens: most.input,
        cached_input_tokens: 0,
        output_tokens: most.output,
        cost: price ? next.cost : null,
        leased_until_ms: Date.now() + leaseMs,
        created_at: new Date().toISOString(),
      })
      .execute();
    await this.charge(runId, next);
    return { outcome: 'admitted' };
  }

  /** Replaces the reservation by what the call cost, and stores its reply in the same breath. It may be repeated. */
  async settle(call: Reservation, { state, charge, answer }: Settlement): Promise<void> {
    await this.database.transaction().execute(async (transaction) => {
      const held = await transaction
        .selectFrom('ledger')
        .select(['input_tokens', 'output_tokens', 'cost'])
        .where('id', '=', call.id)
        .where('state', '=', 'open')
        .executeTakeFirst();
      if (!held) return;
      const actual = charge && {
        input_tokens: charge.usage.input,
        cached_input_tokens: charge.usage.cachedInput,
        output_tokens: charge.usage.output,
        cost: charge.cost,
      };
      await transaction
        .updateTable('ledger')
        .set({ state, leased_until_ms: 0, ...actual })
        .where('id', '=', call.id)
        .execute();
      if (actual) {
        await new Ledger(transaction).charge(call.runId, {
          tokens: actual.input_tokens + actual.output_tokens - held.input_tokens - held.output_tokens,
          cost: (actual.cost ?? 0) - (held.cost ?? 0),
        });
      }
      if (answer)
        await new Trail(transaction).addCall(call.callId, call, answer.promptHash, answer.request, answer.reply);
    });
  }

  private async charge(runId: string, { tokens, cost }: Amount): Promise<void> {
    await this.database
      .updateTable('runs')
      .set((eb) => ({ charged_tokens: eb('charged_tokens', '+', tokens), charged_cost: eb('charged_cost', '+', cost) }))
      .where('id', '=', runId)
      .execute();
  }

  /** A reviewer's request about a finished item is served whatever has become of its run. */
  async isRevision({ scope }: Actor): Promise<boolean> {
    const slot = await this.database.selectFrom('slots').select('item_id').where('id', '=', scope).executeTakeFirst();
    return Boolean(slot?.item_id);
  }

  /** Pauses the actor's run, and says so. A revision fails instead, since a person is waiting for it. */
  async pauseFor(actor: Actor, pause: Pause): Promise<boolean> {
    const runs = new Runs(this.database);
    const { status, settings } = await runs.get(actor.runId);
    if (!isOpen(status) || (await this.isRevision(actor))) return false;
    // A late failure of a model that has been replaced only has its agent run again.
    if (!pause.model || !settings.formerModels?.includes(pause.model) || modelsOf(settings).includes(pause.model))
      await runs.pause(actor.runId, pause);
    return true;
  }

  /** Keeps these calls' places, and gives those that should stop because their run has been cancelled. */
  async renew(calls: Reservation[]): Promise<Reservation[]> {
    await this.database
      .updateTable('ledger')
      .set({ leased_until_ms: Date.now() + LEASE_MS })
      .where(
        'id',
        'in',
        calls.map(({ id }) => id),
      )
      .where('state', '=', 'open')
      .execute();
    const stopped = await this.database
      .selectFrom('runs')
      .select('id')
      .where('id', 'in', [...new Set(calls.map(({ runId }) => runId))])
      .where('status', 'in', ['cancelled', 'failed'])
      .execute();
    const unwanted: Reservation[] = [];
    for (const call of calls) {
      if (stopped.some(({ id }) => id === call.runId) && !(await this.isRevision(call))) unwanted.push(call);
    }
    return unwanted;
  }

  /** When this same call was sent without an answer, since its run last went on. The latest comes first. */
  async failures({ runId, scope, callId }: Reservation): Promise<string[]> {
    const { resumedAt = '' } = await new Runs(this.database).get(runId);
    const rows = await this.database
      .selectFrom('ledger')
      .select('created_at')
      .where('run_id', '=', runId)
      .where('scope', '=', scope)
      .where('call_id', '=', callId)
      .where('created_at', '>=', resumedAt)
      .orderBy('created_at', 'desc')
      .execute();
    return rows.map((row) => row.created_at);
  }

  /** Whether the call's model has answered a call of its run that was sent after `time`. */
  async answeredSince({ runId, model }: Reservation, time: string): Promise<boolean> {
    const query = this.database
      .selectFrom('ledger')
      .select('id')
      .where('run_id', '=', runId)
      .where('model', '=', model);
    const answered = query.where('state', '=', 'answered').where('created_at', '>', time);
    return (await answered.limit(1).executeTakeFirst()) !== undefined;
  }

  /** The reservation that a cap last turned away. */
  refused(runId: string): Promise<Amount> {
    const query = this.database.selectFrom('runs').select(['next_tokens as tokens', 'next_cost as cost']);
    return query.where('id', '=', runId).executeTakeFirstOrThrow();
  }

  /** What counts against the run's caps, the reservations of calls in flight included. */
  charged(runId: string): Promise<Amount> {
    const query = this.database.selectFrom('runs').select(['charged_tokens as tokens', 'charged_cost as cost']);
    return query.where('id', '=', runId).executeTakeFirstOrThrow();
  }

  async totals(runId: string): Promise<LedgerTotal[]> {
    const calls = this.database
      .selectFrom('ledger')
      .select((eb) => [
        ...(['model', 'input_tokens', 'cached_input_tokens', 'output_tokens', 'cost'] as const),
        eb
          .case()
          .when(eb.and([eb('state', '=', 'open'), eb('leased_until_ms', '<=', Date.now())]))
          .then('lost' as const)
          .else(eb.ref('state'))
          .end()
          .as('state'),
      ])
      .where('run_id', '=', runId);
    const rows = await this.database
      .selectFrom(calls.as('calls'))
      .select(({ fn }) => [
        'model',
        'state',
        fn.countAll<number>().as('calls'),
        fn.sum<number>('input_tokens').as('input'),
        fn.sum<number>('cached_input_tokens').as('cachedInput'),
        fn.sum<number>('output_tokens').as('output'),
        fn.sum<number | null>('cost').as('cost'),
      ])
      .groupBy(['model', 'state'])
      .orderBy('model')
      .execute();
    return rows.map((row) => ({ ...row, cost: row.cost ?? 0 }));
  }
}
