// Runs, the agents' work, the trail, the ledger and uploads.
import { expect, it } from 'vitest';
import type { Reservation } from '../../adapters/store/ledger.js';
import type { Reopening } from '../../adapters/store/run-retries.js';
import type { RunInput } from '../../domain/runs/run-input.js';
import type { Databases } from './databases.js';
import { addRun, deliver } from './samples.js';

const ACTOR = { runId: 'a', scope: 'a/0', agent: 'planner' };
const PLACE = { worker: 'one', rank: 0, sinceMs: 0 };
const USAGE = { input: 30, cachedInput: 10, output: 5 };
const REQUEST = { system: 'S', shared: 'P', prompt: 'Q', schema: { name: 'n', json: {} }, maxReplyTokens: 1, seed: 0 };
const REPLY = { text: 'before\0after', stop: 'complete', usage: USAGE, model: 'openai:m' } as const;

function call(id: string): Reservation {
  return { ...ACTOR, id, callId: id, model: 'openai:m', most: { input: 60, cachedInput: 0, output: 40 } };
}

export function runSuite(databases: Databases): void {
  it('lists, pauses, counts and closes runs, and forgets the password', async () => {
    const store = await databases.store();
    const { runs } = store;
    const [first, second] = await addRun(store, 'a', 1200);
    await Promise.all([addRun(store, 'b', 1, { bank: 'other' }), addRun(store, 'c'), addRun(store, 'a', 1200)]);
    expect(await runs.page({ bank: 'b', limit: 1, cursor: 'c' })).toMatchObject([{ id: 'a' }]);
    expect(await runs.input('a')).toEqual({ run: 'a' });

    await runs.pause('a', { cause: 'cap', reason: 'spent' });
    expect(await runs.findUnfinished('of a')).toMatchObject({ status: 'paused', pause: { reason: 'spent' } });
    await runs.resume('a', { maxTokens: 9 });
    expect(await runs.get('a')).toMatchObject({ status: 'running', settings: { maxTokens: 9 } });

    const id = await deliver(store, first!, 'Where?');
    await runs.fail([first!.id, second!.id], { kind: 'input', reason: 'unreadable' });
    expect(await runs.totals.counts('a')).toEqual({ asked: 1200, delivered: 1, unchanged: 0, failed: 1 });
    expect(await runs.totals.bySource('a', 5, 0)).toEqual([
      { index: 1, source: 's1', asked: 600, delivered: 0, unchanged: 0, failed: 1 },
    ]);
    expect(await runs.totals.firstItemIds('a', 5)).toEqual([id]);
    expect(await runs.totals.withStatus('a', 'draft')).toBe(1);

    await runs.close('a', 'cancelled', 'cancelled');
    expect((await runs.totals.shortfalls('a')).map(({ count }) => count)).toEqual([1, 599, 599]);
    expect((await runs.get('a')).settings).not.toHaveProperty('password');
    expect((await runs.unfinished()).map((run) => run.id).sort()).toEqual(['b', 'c']);
  });

  it('keeps the last write of a step and the first of a note', async () => {
    const store = await databases.store();
    await addRun(store, 'a');
    for (const text of ['first', 'nul \0 and \ud800']) await store.work.putStep('a/0', 2, { text });
    expect(await store.work.step('a/0', 2)).toEqual({ text: 'nul \0 and \ud800' });
    expect(await store.work.position('a/0')).toEqual({ delivered: 0, last: 2 });

    const kept = await Promise.all([1, 2, 3].map((value) => store.work.note('a', 'plan 1', value)));
    expect(new Set(kept).size).toBe(1);
    expect(await store.work.allNoted('a', 'plan')).toEqual([kept[0]]);
  });

  it('opens a run again for its failures, once, and not for a second copy of a source', async () => {
    const store = await databases.store();
    const { runs } = store;
    const [rejected, broken, made, copy] = (await addRun(store, 'a', 6)).sort((a, b) => a.source - b.source);
    await deliver(store, made!, 'Where?');
    await runs.fail([rejected!.id], { kind: 'rejected', reason: 'no draft passed' });
    await runs.fail([broken!.id], { kind: 'error', reason: 'broke' });
    await runs.fail(
      (await runs.slots('a', copy!.source)).map(({ id }) => id),
      { kind: 'input', reason: 'the same' },
    );
    await runs.close('a', 'finished', '');

    const [{ settings }, before] = [await runs.get('a'), (await runs.input<RunInput>('a'))!];
    const reopening: Reopening = { kinds: ['error', 'rejected', 'input'], settings, before, changes: {} };
    const inputs = await Promise.all([1, 2].map(() => runs.retries.reopen('a', reopening)));
    expect(inputs).toMatchObject(Array(2).fill({ sources: 1, items: 2, retry: { only: [rejected!.source] } }));
    expect(await runs.get('a')).toMatchObject({ status: 'running', endedAt: undefined });
    expect(await runs.totals.counts('a')).toMatchObject({ delivered: 1, failed: 3 });
    const attempts = await Promise.all([rejected!, broken!].map(({ id }) => runs.retries.attempt(id)));
    expect(attempts).toMatchObject([{ round: 1 }, { round: 0 }]);
  });

  it('gives the trail in order, from a cursor, with totals', async () => {
    const store = await databases.store();
    const { trail } = store;
    await addRun(store, 'a');
    for (const verdict of ['error', 'revise', 'revise'])
      await trail.addEvent({ ...ACTOR, attempt: 1, verdict, detail: 'why', durationMs: 2, tokens: 2 ** 31 });
    const [first] = await trail.events('a');
    expect(await trail.events('a', first!.id, 1)).toMatchObject([{ verdict: 'revise' }]);
    expect(await trail.lastEventId('a')).toBe((await trail.eventsOf('a/0'))[2]!.id);
    expect(await trail.agentTotals('a')).toMatchObject([
      { attempts: 3, errors: 1, tokens: 3 * 2 ** 31, durationMs: 6 },
    ]);
    expect(await trail.setbacks('a')).toEqual([{ detail: 'why', count: 2 }]);
  });

  it('holds a cap against calls that arrive together, and stores a reply with its cost once', async () => {
    const store = await databases.store();
    const { ledger, trail } = store;
    await addRun(store, 'a', 1, { maxTokens: 350, prices: { 'openai:m': { input: 1, output: 2 } } });
    const calls = [...'12345678'].map(call);
    const admissions = await Promise.all(calls.map((each) => ledger.admit(each, { concurrency: 64 }, PLACE)));
    const admitted = calls.filter((_, index) => admissions[index]!.outcome === 'admitted');
    expect(admitted).toHaveLength(3);
    expect(await ledger.renew(admitted)).toEqual([]);

    const answer = { promptHash: 'h', request: REQUEST, reply: REPLY };
    const settlement = { state: 'answered', charge: { usage: USAGE, cost: 0.25 }, answer } as const;
    await Promise.all([1, 2].map(() => ledger.settle(admitted[0]!, settlement)));
    expect(await ledger.charged('a')).toEqual({ tokens: 235, cost: expect.closeTo(0.25028, 9) });
    expect(await ledger.totals('a')).toContainEqual({
      model: 'openai:m',
      state: 'answered',
      calls: 1,
      cost: 0.25,
      ...USAGE,
    });
    expect(await ledger.admit(admitted[0]!, { concurrency: 64 }, PLACE)).toMatchObject({ outcome: 'answered' });
    expect(await trail.callsOf('a', 'a/0')).toMatchObject([{ system: 'S', shared: 'P', reply: 'before\uFFFDafter' }]);
    expect(await store.banks.totals.spending(['a'])).toMatchObject([
      { calls: 1, priced: 3, output: USAGE.output, cost: 0.25, unconfirmedCost: expect.closeTo(0.00028, 9) },
    ]);
    expect(await trail.callTotals('a')).toMatchObject([{ calls: 1, ...USAGE }]);
    expect(await ledger.admit(call('9'), { concurrency: 2 }, PLACE)).toEqual({ outcome: 'busy' });
  });

  it('gives a repeated upload its id again, and an idempotency key to one claim', async () => {
    const { uploads, files } = await databases.store();
    const file = { name: 'Kapitel 1 – Größe.pdf', bytes: Buffer.from([0, 200]) };
    const upload = await uploads.add(file);
    expect(await uploads.add(file)).toEqual(upload);
    expect([...(await uploads.find([upload.id, 'unknown'])).values()]).toEqual([upload]);
    expect(await files.find(upload.file)).toEqual(file.bytes);

    const claims = await Promise.all([...'abc'].map((runId) => uploads.claimKey('key', { requestHash: 'h', runId })));
    expect(new Set(claims.map(({ runId }) => runId)).size).toBe(1);
  });
}
