// Real Temporal, store, worker and SDKs. Each run has three documents, so its first batch holds three Planners' calls.
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { costOf } from '../../domain/runs/money.js';
import type { RunPlan } from '../../domain/runs/plan.js';
import { cancelRun, untilRunEnds, untilRunRests } from '../../operations/end-run.js';
import { estimateRun } from '../../operations/estimate-run.js';
import { pauseRun, resumeRun } from '../../operations/pause-run.js';
import { runSpending } from '../../operations/run-report.js';
import { type RunChoices, resolveSettings } from '../../operations/run-settings.js';
import { startRun } from '../../operations/start-run.js';
import type { ScriptedBatch } from '../scripted-model/batches.js';
import { passage, scriptedReplies } from '../scripted-model/script.js';
import { faults, type Respond, type ScriptedModel, startScriptedModel } from '../scripted-model/server.js';
import { Workshop } from '../support/workshop.js';

const PRICE = { input: 2, output: 10, cachedInput: 1 };
const MODELS = ['openai:scripted', 'anthropic:scripted'];
const shop = new Workshop({ temporal: true });
const { machine } = shop;
const { env } = machine.settings;
const until = <T>(check: () => T | Promise<T>) => vi.waitUntil(check, { timeout: 120_000, interval: 20 });
const work = () => machine.work(machine.settings.taskQueue, ['openai', 'anthropic']);

let vendor: ScriptedModel;
let respond: Respond;
let stopWorker: () => Promise<void>;
let documents = 0;

beforeAll(async () => {
  vendor = await startScriptedModel({ respond: (request) => respond(request) });
  Object.assign(env, vendor.env, {
    ITEMWRIGHT_PRICES: JSON.stringify(Object.fromEntries(MODELS.map((model) => [model, PRICE]))),
    ITEMWRIGHT_OPENAI_API: 'responses',
    ITEMWRIGHT_BATCH_POLL_MS: '100',
    ITEMWRIGHT_DRAIN_SECONDS: '0',
  });
  stopWorker = await work();
});
beforeEach(() => {
  respond = scriptedReplies();
  vendor.requests.length = 0;
  Object.assign(vendor.batches, { unattended: false, onCreated: undefined });
});
afterAll(() => vendor.close());

async function planOf(model: string, choices: Partial<RunChoices> = {}): Promise<RunPlan> {
  const settings = await resolveSettings(machine, { pipeline: 'reading', model, vendorBatch: true, ...choices });
  const sources = [1, 2, 3].map((n) => ({ name: `${n}.txt`, content: passage(8, `batch ${documents++}`) }));
  return { settings, sources, types: ['text-based'] };
}

/** Lets the first batch go when `calls` are queued for it. */
async function start(plan: RunPlan, calls = 3) {
  env.ITEMWRIGHT_BATCH_GATHER_MS = '3600000';
  const [store, before] = [await machine.store(), vendor.batches.all.length];
  const { id } = (await startRun(machine, { ...plan, detach: true })).run;
  const line = { runId: id, model: plan.settings.model };
  await until(async () => (await store.vendorBatches.queuedAtMs(line)).length === calls);
  env.ITEMWRIGHT_BATCH_GATHER_MS = '20';
  const batches = (): ScriptedBatch[] => vendor.batches.all.slice(before);
  const spending = async () => runSpending(store, await store.runs.get(id));
  const courierEnds = async () =>
    (await machine.client()).workflow.getHandle(`${id}/vendor-batches/${line.model}`).result();
  const answerAll = async (): Promise<void> => {
    vendor.batches.unattended = true;
    for (const batch of batches()) if (!batch.ending) await vendor.batches.end(batch);
  };
  return {
    id,
    courierEnds,
    /** Leaves nothing that could reach the vendor during the next test. */
    async leave() {
      await cancelRun(machine, id);
      await answerAll();
      await courierEnds();
    },
    store,
    batches,
    spending,
    first: await until(() => batches()[0]),
    async finish() {
      await answerAll();
      await untilRunEnds(machine, id);
      return store.runs.totals.counts(id);
    },
  };
}

/** What the vendor would bill, and that it was asked for nothing twice or outside a batch. */
function billed(): number {
  const answered = vendor.requests.filter(({ outcome }) => outcome?.usage);
  expect(new Set(answered.map(({ body }) => JSON.stringify(body))).size).toBe(answered.length);
  expect(vendor.requests.filter(({ headers }) => !headers['x-scripted-batch'])).toEqual([]);
  return answered.reduce((sum, { outcome }) => sum + costOf(outcome!.usage!, PRICE) / 2, 0);
}

describe.each(MODELS)('with %s', (model) => {
  it('sends again only what failed or expired, and charges half the price of what was answered', async () => {
    const run = await start(await planOf(model));
    expect(run.first.calls).toHaveLength(3);
    respond = (request) => (vendor.requests.length === 2 ? faults.overloaded() : scriptedReplies()(request));
    await vendor.batches.end(run.first, 'expired', 2);

    expect(await run.finish()).toMatchObject({ delivered: 3 });
    const { cost, failedCalls, unconfirmedCost } = await run.spending();
    expect(cost).toBeCloseTo(billed(), 7);
    expect([failedCalls, unconfirmedCost]).toEqual([2, 0]);
    expect((await run.store.ledger.charged(run.id)).cost).toBeCloseTo(cost!, 7);
  });

  it('finds a batch whose id was never recorded, and does not send it twice', async () => {
    vendor.batches.onCreated = () => Promise.reject(new Error('The connection drops.'));
    const run = await start(await planOf(model));
    vendor.batches.onCreated = undefined;
    await vendor.batches.end(run.first);
    await until(async () => (await run.spending()).calls === 3);

    const plans = run.batches().filter(({ calls }) => calls.some(({ body }) => /"plan"/.test(JSON.stringify(body))));
    expect(plans).toEqual([run.first]);
    await run.leave();
  });

  it("cancels the vendor's batch with the run, and records what had been answered by then", async () => {
    const run = await start(await planOf(model));
    await cancelRun(machine, run.id);
    await until(() => run.first.cancelling);
    expect((await run.spending()).unconfirmedCost).toBeGreaterThan(0);
    await vendor.batches.end(run.first, 'cancelled', 1);
    await run.courierEnds();

    expect(await run.spending()).toMatchObject({ calls: 1, unconfirmedCost: 0, cost: expect.closeTo(billed(), 7) });
    expect(run.batches()).toHaveLength(1);
  });
});

it('holds no activity while a batch is out, rests when paused, and goes on under another worker', async () => {
  const run = await start(await planOf('openai:scripted'));
  await pauseRun(machine, run.id);
  expect(await untilRunRests(machine, run.id)).toBe('paused');
  await resumeRun(machine, run.id);
  const workflow = (await machine.client()).workflow.getHandle(run.id);
  await until(async () => (await workflow.describe()).raw.pendingActivities?.length === 0);
  await stopWorker();
  await vendor.batches.end(run.first);
  stopWorker = await work();

  expect(await run.finish()).toMatchObject({ delivered: 3 });
  expect((await run.spending()).cost).toBeCloseTo(billed(), 7);
});

it('fails only the document whose request the vendor rejects', async () => {
  const run = await start(await planOf('anthropic:scripted'));
  respond = (request) => {
    if (vendor.requests.length === 1) throw new Error('The prompt is too long.');
    return scriptedReplies()(request);
  };

  expect(await run.finish()).toMatchObject({ delivered: 2, failed: 1 });
  expect(await run.store.runs.totals.shortfalls(run.id)).toMatchObject([
    { reason: expect.stringContaining('too long') },
  ]);
});

it('pauses when whole batches keep failing, with the reason, at no cost', async () => {
  const run = await start(await planOf('openai:scripted'));
  vendor.batches.onCreated = (batch) => vendor.batches.end(batch, 'failed', 0);
  await vendor.batches.end(run.first, 'failed', 0);
  await untilRunRests(machine, run.id);

  const { pause } = await run.store.runs.get(run.id);
  expect(pause).toMatchObject({ cause: 'outage', reason: expect.stringContaining('Enqueued token limit') });
  expect((await run.spending()).cost).toBe(0);
  await run.leave();
});

it('puts into a batch only the calls that the cap has room for, and pauses when it has none', async () => {
  const plan = await planOf('openai:scripted');
  // A call reserves 16,000 tokens for reasoning, and a few thousand more.
  const maxCost = (30_000 * PRICE.output) / 2e6;
  respond = (request) => JSON.stringify(scriptedReplies()(request)) + ' '.repeat(4 * 8000);
  const run = await start({ ...plan, settings: { ...plan.settings, maxCost } }, 1);
  vendor.batches.unattended = true;
  await vendor.batches.end(run.first);
  await untilRunRests(machine, run.id);

  expect((await run.store.runs.get(run.id)).pause?.cause).toBe('cap');
  expect(run.batches().map(({ calls }) => calls.length)).toEqual([1, 1]);
  expect((await run.spending()).cost).toBeCloseTo(billed(), 7);
  expect(billed()).toBeLessThan(maxCost);
  await run.leave();
});

it('estimates half the price, and refuses a model that has no batch API', async () => {
  const plan = await planOf('openai:scripted');
  const usual = await estimateRun(machine, { ...plan, settings: { ...plan.settings, vendorBatch: false } });
  expect((await estimateRun(machine, plan)).cost).toBeCloseTo(usual.cost! / 2, 7);
  await expect(planOf('local:Qwen/Qwen3-4B-GGUF')).rejects.toThrow(/Qwen3-4B-GGUF has no batch API/);
});
