// Runs on a real Temporal server, with a worker in this process.
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { readPrices } from '../../adapters/models/prices.js';
import { cancelRun, untilRunEnds, untilRunRests } from '../../operations/end-run.js';
import { estimateRun } from '../../operations/estimate-run.js';
import { pauseRun, resumeRun } from '../../operations/pause-run.js';
import { newRunId } from '../../operations/run-id.js';
import { runProgress, runReport } from '../../operations/run-report.js';
import { type RunChoices, resolveSettings } from '../../operations/run-settings.js';
import { type RunRequest, startRun } from '../../operations/start-run.js';
import type { Progress } from '../../workflows/run-signals.js';
import { between } from '../scripted-model/script.js';
import { faults } from '../scripted-model/server.js';
import { historySizes } from '../support/histories.js';
import { passage, Workshop } from '../support/workshop.js';

const shop = new Workshop({ temporal: true });
const { machine } = shop;
const PATIENTLY = { timeout: 200_000, interval: 50 };
Object.assign(shop.env, {
  ITEMWRIGHT_REASONING_TOKENS: '0',
  ITEMWRIGHT_PRICES: '{"openai:scripted": {"input": 2, "cachedInput": 1, "output": 10}}',
  ITEMWRIGHT_ANTHROPIC_CONCURRENCY: '1',
  ITEMWRIGHT_DRAIN_SECONDS: '0',
});
beforeAll(async () => void (await machine.work(machine.settings.taskQueue, ['openai', 'anthropic'])));

let texts = 0;
async function request(sources: number, each: number, choices: Partial<RunChoices> = {}): Promise<RunRequest> {
  return {
    settings: await resolveSettings(machine, { pipeline: 'reading', closedBook: false, ...choices }),
    sources: Array.from({ length: sources }, (_, index) => ({
      name: `${index}.txt`,
      content: passage(Math.max(8, 2 * each), `text ${texts++}`),
    })),
    types: Array(each).fill('text-based'),
    detach: true,
  };
}

const start = async (run: RunRequest) => (await startRun(machine, run)).run.id;
const report = async (runId: string) => runReport(await machine.store(), runId);
const progress = async (runId: string) => runProgress(await machine.store(), runId);
const workflow = async (id: string) => (await machine.client()).workflow.getHandle(id);
const until = (check: () => unknown) => vi.waitFor(check, PATIENTLY);
const ended = (runId: string) => untilRunEnds(machine, runId).then(() => report(runId));
const distinctRequests = () => new Set(shop.requests().map(({ body }) => JSON.stringify(body))).size;
const served = (field: 'input' | 'cachedInput' | 'output') =>
  shop.requests().reduce((sum, { outcome }) => sum + (outcome?.usage?.[field] ?? 0), 0);

async function attribute(id: string, name: string): Promise<unknown> {
  return (await (await workflow(id)).describe()).typedSearchAttributes.get({ name, type: 'KEYWORD' });
}

function latch(): { opened: Promise<void>; open(): void } {
  let open = (): void => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

describe('a batch', () => {
  it('slides past a slow section across continue-as-new, within its window, and a bad source fails alone', async () => {
    const slow = latch();
    const making = new Set<string>();
    let widest = 0;
    shop.script({
      question: async ({ text }, usual) => {
        widest = Math.max(widest, making.add(between(text, 'passage')).size);
        if (shop.requests('question').length === 1) await slow.opened;
        making.delete(between(text, 'passage'));
        return usual();
      },
    });
    const batch = await request(6, 2, { bank: 'window' });
    batch.sources[2] = { name: 'short.txt', content: 'Too short.' };
    batch.sources[4]!.types = ['inferential'];
    const runId = await start({ ...batch, concurrency: 2, eventsPerExecution: 40 });

    await until(async () =>
      expect(await (await workflow(runId)).query<Progress>('progress')).toMatchObject({
        delivered: 7,
        inTheMaking: 1,
        asked: 11,
      }),
    );
    expect((await historySizes(await machine.client(), [runId])).executions).toBeGreaterThan(2);
    slow.open();
    const { sources, shortfalls, ...rest } = await ended(runId);

    expect(rest).toMatchObject({ status: 'finished', delivered: 9, failed: 2, calls: 3 * 5 });
    expect(sources.map(({ delivered, asked }) => `${delivered}/${asked}`).join(' ')).toBe('2/2 2/2 0/2 2/2 1/1 2/2');
    expect(shortfalls).toMatchObject([{ source: 'short.txt', kind: 'input', count: 2 }]);
    expect(widest).toBe(2);
    expect(shop.requests()).toHaveLength(rest.calls);
    expect(await attribute(runId, 'ItemwrightStatus')).toBe('finished');
    const client = await machine.client();
    const drafts = `ItemwrightRun = '${runId}' AND ItemwrightBank = 'window' AND ItemwrightStatus = 'draft'`;
    await until(async () => expect((await client.workflow.count(drafts)).count).toBe(9));
  });

  it('lets interactive work pass its waiting calls, which hold up no rule agent', async () => {
    const first = latch();
    shop.script({ plan: (_, usual) => first.opened.then(usual) });
    const model = 'anthropic:scripted';
    // More plans than the worker takes from the provider's queue, so that some wait in Temporal too.
    const batch = await start(await request(12, 1, { model, priority: 'batch' }));
    await until(async () =>
      expect(await (await workflow(batch)).query<Progress>('progress')).toMatchObject({ working: 12 }),
    );
    await until(() => expect(shop.requests('plan')).toHaveLength(1));
    const urgent = await start(await request(1, 1, { model, audience: 'people in a hurry' }));
    await until(async () => expect(await shop.agents(urgent)).toEqual(['preprocessor', 'planner']));
    first.open();
    await Promise.all([ended(urgent), ended(batch)]);

    const order = shop.requests().map(({ text }) => text.includes('people in a hurry'));
    // Under first come, first served, its plan would be the thirteenth call.
    expect(order.indexOf(true)).toBeLessThan(9);
    const { events } = await shop.history(urgent);
    const queues = events!.flatMap((event) => event.activityTaskScheduledEventAttributes?.taskQueue?.name ?? []);
    expect(queues.slice(0, 2)).toEqual([machine.settings.taskQueue, `${machine.settings.taskQueue}/models/anthropic`]);
  });

  it('is started once for an id, however often that is sent', async () => {
    const run = { ...(await request(1, 1)), id: newRunId('reading') };
    await Promise.all([start(run), start(run)]);
    await ended(run.id);
    expect(await startRun(machine, run)).toMatchObject({ resumed: true, run: { id: run.id, status: 'finished' } });
    expect(shop.requests()).toHaveLength(3);
  });

  it('waits for its reviewers when asked to, and then counts cost against what they accepted', async () => {
    const runId = await start(await request(1, 2, { waitForReview: true }));
    await until(async () => expect((await progress(runId)).status).toBe('in-review'));
    const [kept, dropped] = await (await machine.store()).runs.slots(runId);
    await (await workflow(kept!.id)).signal('approve');
    await (await workflow(dropped!.id)).signal('reject');

    const { cost, ...rest } = await ended(runId);
    expect(rest).toMatchObject({ status: 'finished', delivered: 2, accepted: 1, costPerAcceptedItem: cost });
    expect(cost).toBeCloseTo((2 * served('input') - served('cachedInput') + 10 * served('output')) / 1e6, 8);
  });
});

describe('money', () => {
  it('estimates the calls and the input of a run without making one', async () => {
    const run = await request(2, 2);
    const estimate = await estimateRun(machine, run);
    expect(shop.requests()).toEqual([]);
    const { calls, tokens } = await ended(await start(run));
    expect(estimate).toMatchObject({ items: 4, calls, unpriced: [] });
    expect(estimate.tokens.input / tokens.input).toBeGreaterThan(0.8);
    expect(estimate.tokens.input / tokens.input).toBeLessThan(1.5);
    expect(estimate.withAllRevisions.cost).toBeGreaterThan(estimate.cost!);
  });

  it('pauses a command under its cap, and the same request with a higher cap goes on without paying twice', async () => {
    const run = { ...(await request(4, 1, { maxTokens: 10_000 })), detach: false };
    const {
      run: { id },
      agentQueue,
    } = await startRun(machine, run);
    const stop = await machine.work(agentQueue, ['openai']);
    expect(await untilRunRests(machine, id)).toBe('paused');
    expect((await report(id)).pause).toMatchObject({ cause: 'cap', reason: expect.stringContaining('10000 tokens') });
    expect(shop.requests().length).toBeGreaterThan(1);
    expect(served('input') + served('output')).toBeLessThanOrEqual(10_000);
    await until(async () => expect(await attribute(id, 'ItemwrightStatus')).toBe('paused'));

    const again = await startRun(machine, { ...run, settings: { ...run.settings, maxTokens: 100_000 } });
    expect(again).toMatchObject({ resumed: true, run: { id } });
    expect(await ended(id)).toMatchObject({ status: 'finished', delivered: 4, calls: 12, pause: undefined });
    expect(shop.requests()).toHaveLength(12);
    await stop();
  });

  it('counts a call whose outcome never came at its upper bound, so that retries cannot pass a cost cap', async () => {
    shop.script({ plan: () => faults.disconnect() });
    const runId = await start(await request(1, 1, { maxCost: 0.04 }));
    await untilRunRests(machine, runId);
    const paused = await report(runId);
    expect(paused).toMatchObject({ pause: { cause: 'cap' }, calls: 0, failedCalls: shop.requests().length });
    expect(paused.unconfirmedTokens).toBeGreaterThan(0);
    expect(paused.cost).toBeLessThanOrEqual(0.04);

    shop.script({});
    await resumeRun(machine, runId, { maxCost: 1 });
    expect(await ended(runId)).toMatchObject({ delivered: 1, maxCost: 1 });
  });

  it('refuses a cost cap without a price, and prices that cannot be read', async () => {
    await expect(request(1, 1, { model: 'openai:other', maxCost: 1 })).rejects.toThrow(
      /price of openai:other.*ITEMWRIGHT_PRICES/,
    );
    expect(await estimateRun(machine, await request(1, 1, { model: 'openai:other' }))).toMatchObject({
      cost: null,
      unpriced: ['openai:other'],
    });
    expect(() => readPrices({ ITEMWRIGHT_PRICES: '{"a:b": {"input": 1}}' }, [])).toThrow(/"a:b.output"/);
    expect(() => readPrices({ ITEMWRIGHT_PRICES: 'missing.json' }, [])).toThrow(/ENOENT/);
  });

  it('pauses at a spent quota, and goes on at a `resume` signal', async () => {
    shop.script({ review: () => faults.quota() });
    const runId = await start({ ...(await request(1, 2)), eventsPerExecution: 30 });
    await untilRunRests(machine, runId);
    expect(await report(runId)).toMatchObject({
      pause: { cause: 'quota', reason: expect.stringMatching(/spending limit/) },
      failed: 0,
    });

    shop.script({});
    await (await workflow(runId)).signal('resume');
    expect(await ended(runId)).toMatchObject({ status: 'finished', delivered: 2 });
    expect(shop.requests().map(({ schemaName }) => schemaName)).toEqual(['review']);
  });

  it('ends with a shortfall when the allowance of a demo is spent', async () => {
    const { status, shortfalls } = await ended(await start(await request(1, 1, { tokenBudget: 100 })));
    expect(status).toBe('failed');
    expect(shortfalls).toMatchObject([{ reason: 'the budget of 100 tokens is spent' }]);
  });
});

describe('an operator', () => {
  it.each(['operation', 'signal'])('pauses a run by %s, and the reply in flight is kept', async (way) => {
    const inFlight = latch();
    shop.script({ question: (_, usual) => inFlight.opened.then(usual) });
    const runId = await start({ ...(await request(1, 2)), concurrency: 1 });
    await until(() => expect(shop.requests('question')).toHaveLength(1));
    await (way === 'signal' ? (await workflow(runId)).signal('pause', 'lunch') : pauseRun(machine, runId, 'lunch'));
    await until(async () => expect((await progress(runId)).pause).toEqual({ cause: 'operator', reason: 'lunch' }));
    inFlight.open();
    await untilRunRests(machine, runId);
    expect(shop.requests()).toHaveLength(2);

    await resumeRun(machine, runId);
    expect((await ended(runId)).delivered).toBe(2);
    expect([shop.requests().length, distinctRequests()]).toEqual([3, 3]);
    await expect(pauseRun(machine, runId)).rejects.toMatchObject({ status: 409 });
  });

  it.each(['cancelRun', 'cancel', 'terminate'] as const)(
    'ends a run by %s: its calls are dropped and its items kept',
    async (way) => {
      shop.script({ review: (_, usual) => (shop.requests('review').length > 1 ? faults.hang() : usual()) });
      const runId = await start({ ...(await request(3, 1)), concurrency: 1 });
      await until(() => expect(shop.requests('review')).toHaveLength(2));
      await (way === 'cancelRun' ? cancelRun(machine, runId) : (await workflow(runId))[way]());

      await until(async () =>
        expect(await report(runId)).toMatchObject({ status: 'cancelled', delivered: 1, failed: 2, failedCalls: 1 }),
      );
      const [made, stopped] = await (await machine.store()).runs.slots(runId);
      await until(async () => expect((await (await workflow(stopped!.id)).describe()).status.name).not.toBe('RUNNING'));
      expect((await (await workflow(made!.id)).describe()).status.name).toBe('RUNNING');
      expect(shop.requests()).toHaveLength(6);
    },
  );
});
