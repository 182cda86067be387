// Two workers' gates on one database.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import type { ProviderLimits } from '../../adapters/store/gates.js';
import type { Reservation } from '../../adapters/store/ledger.js';
import type { Caps, RunSettings } from '../../domain/runs/run.js';
import { Gate } from '../../services/worker/gate.js';
import { type Databases, onPostgres, onSqlite } from '../store/databases.js';

const NEVER = new AbortController().signal;
const MOST = { input: 700, cachedInput: 0, output: 300 };
const USED = { input: 150, cachedInput: 0, output: 50 };
const [INTERACTIVE, BATCH] = [2, 4];

function suite(databases: Databases): void {
  async function twoWorkers(limits: ProviderLimits, caps: Caps = {}) {
    const location = await databases.create();
    const store = await databases.store(location);
    // A SQLite connection that waits for a lock blocks its process, so two in one would wait for each other.
    const stores = [store, location.endsWith('.db') ? store : await databases.store(location)];
    await store.runs.create({ id: 'run', status: 'running', createdAt: '', settings: caps as RunSettings }, '', []);
    const workers = stores.map(({ ledger }) => {
      const gate = new Gate(ledger, () => limits);
      onTestFinished(() => gate.stop());
      /** Gives the outcome. An admitted call lasts as long as `during`. */
      return async (during: () => unknown, rank = BATCH, callId: string = randomUUID()): Promise<string> => {
        const call: Reservation = {
          id: randomUUID(),
          callId,
          runId: 'run',
          scope: 'run',
          agent: 'planner',
          model: 'openai:a',
          most: MOST,
        };
        const { outcome } = await gate.enter(call, rank, NEVER);
        if (outcome !== 'admitted') return outcome;
        await during();
        const request = { system: '', prompt: '', schema: { name: '', json: {} }, maxReplyTokens: 1, seed: 0 };
        const answer = {
          promptHash: '',
          request,
          reply: { text: '', stop: 'complete' as const, usage: USED, model: call.model },
        };
        await ledger.settle(call, { state: 'answered', charge: { usage: USED, cost: null }, answer });
        gate.leave(call);
        return outcome;
      };
    });
    const inTurn = (count: number, during: () => unknown) =>
      Promise.all(Array.from({ length: count }, (_, index) => workers[index % 2]!(during)));
    return { store, first: workers[0]!, second: workers[1]!, inTurn, location };
  }

  /** The first calls last until `reached` are in flight, so that a limit is seen to be met as well as kept. */
  function overlap(reached: number) {
    const counts = { now: 0, most: 0 };
    const during = async (): Promise<void> => {
      counts.most = Math.max(counts.most, ++counts.now);
      do await sleep(20);
      while (counts.most < reached);
      counts.now--;
    };
    return { counts, during };
  }

  it('holds two workers together to the concurrency limit', async () => {
    const { inTurn } = await twoWorkers({ concurrency: 3 });
    const { counts, during } = overlap(3);
    await inTurn(12, during);
    expect(counts.most).toBe(3);
  });

  it('spaces the calls of two workers by the rate limit', async () => {
    const { inTurn, location } = await twoWorkers({ concurrency: 10, callsPerMinute: 600 });
    const before = Date.now();
    await inTurn(6, () => {});
    const rows = await (await databases.database(location))
      .selectFrom('ledger')
      .select('created_at')
      .orderBy('created_at')
      .execute();
    // A lower bound, which a slow machine cannot break: the first two may go together, and then one in 100 ms.
    expect(Date.parse(rows[5]!.created_at) - before).toBeGreaterThanOrEqual(400);
  });

  it("gives a free place to another worker's interactive call before its own batch calls", async () => {
    const { first, second, location } = await twoWorkers({ concurrency: 1 });
    const database = await databases.database(location);
    const order: string[] = [];
    let urgent: Promise<unknown> | undefined;
    const holding = first(async () => {
      urgent = second(() => order.push('interactive'), INTERACTIVE);
      await vi.waitFor(
        async () =>
          expect(await database.selectFrom('gates').select('first_rank').execute()).toEqual([
            { first_rank: INTERACTIVE },
          ]),
        60_000,
      );
    });
    await Promise.all([holding, first(() => order.push('batch')), first(() => order.push('batch'))]);
    await urgent;
    expect(order).toEqual(['interactive', 'batch', 'batch']);
  });

  it('counts calls in flight against a cap, and pauses only when none is left to settle', async () => {
    const { inTurn, store } = await twoWorkers({ concurrency: 10 }, { maxTokens: 2100 });
    const { counts, during } = overlap(2);
    const outcomes = await inTurn(10, during);
    // Six calls of 200 leave 900, which is less than a seventh could take.
    expect(outcomes.filter((outcome) => outcome === 'admitted')).toHaveLength(6);
    expect(counts.most).toBe(2);
    expect(await store.runs.get('run')).toMatchObject({ status: 'paused', pause: { cause: 'cap' } });
    expect(await store.ledger.totals('run')).toMatchObject([{ state: 'answered', calls: 6, input: 900, output: 300 }]);
  });

  it('sends a call once when two workers both have its activity', async () => {
    const { first, second } = await twoWorkers({ concurrency: 10 });
    const outcomes = await Promise.all([first, second].map((worker) => worker(() => sleep(100), BATCH, 'same')));
    expect(outcomes.sort()).toEqual(['admitted', 'answered']);
  });

  it("frees a dead worker's place when its lease runs out, and keeps its reservation", async () => {
    const { second, store, location } = await twoWorkers({ concurrency: 1 });
    const call = {
      id: 'dead',
      callId: 'dead',
      runId: 'run',
      scope: 'run',
      agent: 'planner',
      model: 'openai:a',
      most: MOST,
    };
    await store.ledger.admit(call, { concurrency: 1 }, { worker: 'dead', rank: BATCH, sinceMs: 0 });
    const waiting = second(() => {});
    expect(await Promise.race([waiting, sleep(150, 'held')])).toBe('held');
    await (await databases.database(location)).updateTable('ledger').set({ leased_until_ms: Date.now() }).execute();
    expect(await waiting).toBe('admitted');
    expect(await store.ledger.totals('run')).toContainEqual(
      expect.objectContaining({ state: 'lost', input: 700, output: 300 }),
    );
  });
}

onSqlite(suite);
onPostgres(suite);
