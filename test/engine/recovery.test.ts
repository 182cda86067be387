// Runs that cannot call their model, fail in part, or are asked for twice.
import { describe, expect, it, vi } from 'vitest';
import type { NewRun } from '../../client/index.js';
import { between } from '../scripted-model/script.js';
import { faults } from '../scripted-model/server.js';
import { Service } from '../support/service.js';
import { counts, passage, Workshop } from '../support/workshop.js';

const shop = new Workshop({ temporal: true, sandbox: true });
Object.assign(shop.env, {
  ITEMWRIGHT_FRESH: undefined,
  ITEMWRIGHT_PRICES: '{"openai:scripted": {"input": 2, "output": 10}}',
});
const service = new Service(shop);

let texts = 0;
/** Each question has a source of its own, so that none shares a call. */
async function reading(questions: number, more: Partial<NewRun> = {}): Promise<NewRun> {
  const files = Array.from({ length: questions }, () => ({ name: `${texts}.txt`, content: passage(12, `${texts++}`) }));
  const sources = (await service.client.sources.upload(files)).map(({ id }) => id);
  return { pipeline: 'reading', sources, counts: { 'text-based': 1 }, closedBook: false, ...more };
}

const rest = async (request: NewRun) => service.client.runs.wait((await service.client.runs.start(request)).id);
const sent = () => shop.requests().map(({ schemaName }) => schemaName);
const down = () => faults.rateLimit(0.001);
const refused = (): never => {
  throw new Error('Not this one.');
};

async function failureOf(workflowId: string) {
  const handle = (await shop.machine.client()).workflow.getHandle(workflowId);
  return (await handle.result().catch((error) => error))?.cause;
}

describe('a run that cannot call its model', () => {
  it("pauses at an unknown name, and goes on with another provider's model", async () => {
    const { runs } = service.client;
    const { id, ...paused } = await rest(await reading(1, { agentModels: { evaluator: 'openai:unknown-model' } }));
    expect(paused).toMatchObject({ failed: 0, pause: { cause: 'unknown-model', model: 'openai:unknown-model' } });

    await runs.resume(id, { model: 'anthropic:scripted' });
    expect(await runs.wait(id)).toMatchObject({ status: 'finished', delivered: 1, model: 'openai:scripted' });
    expect(shop.requests().map(({ vendor }) => vendor)).toEqual(['openai', 'openai', 'anthropic']);
    const { events } = await shop.history((await runs.slots(id)).slots[0]!.id);
    const queues = events!.flatMap((event) => event.activityTaskScheduledEventAttributes?.taskQueue?.name ?? []);
    expect(queues).toContain(`${shop.machine.settings.taskQueue}/models/anthropic`);
  });

  it('pauses when an outage outlasts its tries, and has them all again when it is resumed', async () => {
    shop.script({ review: down });
    const { id, ...paused } = await rest(await reading(1));
    expect(paused).toMatchObject({ failed: 0, failedCalls: 8, pause: { cause: 'outage' } });

    shop.script({ review: (_, usual) => (sent().length < 3 ? down() : usual()) });
    await service.client.runs.resume(id);
    expect(await service.client.runs.wait(id)).toMatchObject({ status: 'finished', delivered: 1 });
    expect(sent()).toEqual(['review', 'review', 'review']);
  });

  it('pauses a command at a wrong key, and the same command goes on with the right one', async () => {
    const command = ['reading', shop.file('key.txt', passage(12, 'key')), ...counts(1)];
    const paused = await shop.generate(command, { OPENAI_API_KEY: 'sk-wrong' });
    expect(paused).toMatchObject({ status: 3, failed: 0, pause: { cause: 'credentials' } });
    expect(paused.stderr).toMatch(/Paused: .*OPENAI_API_KEY.*runs resume/);
    expect(await shop.generate(command)).toMatchObject({ status: 0, run: paused.run, delivered: 1 });
  });
});

describe('a retry', () => {
  it('pays only for the step that failed, and the failure stands in the history with its cause', async () => {
    const { runs } = service.client;
    shop.script({ review: (_, usual) => (shop.requests('review').length === 1 ? refused() : usual()) });
    const { id, ...ended } = await rest(await reading(2));
    expect(ended).toMatchObject({ status: 'finished', delivered: 1, retryable: 1 });
    const { slots } = await runs.slots(id);
    expect(await failureOf(slots.find(({ failure }) => failure)!.id)).toMatchObject({
      type: 'AgentFailed',
      message: expect.stringContaining('rejected the request'),
    });
    const made = slots.find(({ item }) => item)!.item!;
    const before = await service.client.items.get(made);

    shop.script({});
    await Promise.allSettled([runs.retry(id), runs.retry(id)]);
    expect(await runs.wait(id)).toMatchObject({ status: 'finished', delivered: 2, failed: 0, shortfalls: [] });
    expect(sent()).toEqual(['review']);
    expect(await service.client.items.get(made)).toEqual(before);
    await expect(runs.retry(id)).rejects.toMatchObject({
      status: 409,
      message: expect.stringMatching(/nothing to retry/),
    });
  });

  it('asks anew for drafts that the checks turned down, whose words stay out of the history', async () => {
    const { runs } = service.client;
    shop.script({ review: (_, usual) => ({ ...usual(), answer: 'none' }) });
    const { id, shortfalls } = await rest(await reading(1, { revisions: 0 }));
    expect(shortfalls).toMatchObject([{ kind: 'rejected' }]);
    const [slot] = (await runs.slots(id)).slots;
    expect(await failureOf(slot!.id)).toMatchObject({
      type: 'NoDraftPassed',
      message: expect.stringMatching(/^No draft passed the checks\. evaluator turned down the last \([\w, ]+\)\.$/),
    });

    shop.script({});
    await runs.retry(id);
    expect(await runs.wait(id)).toMatchObject({ delivered: 1 });
    expect(sent()).toEqual(['question', 'review']);
  });

  it('makes the rest of a cancelled run, and of one whose plan failed', async () => {
    const { runs } = service.client;
    shop.script({ plan: refused });
    const { id, status } = await rest(await reading(2, { concurrency: 1 }));
    expect([status, (await failureOf(id)).type]).toEqual(['failed', 'AgentFailed']);

    shop.script({ review: (_, usual) => (shop.requests('review').length > 1 ? faults.hang() : usual()) });
    await runs.retry(id);
    await vi.waitFor(() => expect(shop.requests('review')).toHaveLength(2), 120_000);
    await expect(runs.retry(id)).rejects.toMatchObject({ status: 409, message: expect.stringMatching(/is running/) });
    await runs.cancel(id);
    // The worker drops the call within a second, and it is then one whose outcome never came.
    await vi.waitFor(async () => expect((await runs.get(id)).unconfirmedTokens).toBeGreaterThan(0), 120_000);

    shop.script({});
    await runs.retry(id);
    const { cost, unconfirmedCost, tokens, delivered } = await runs.wait(id);
    expect([delivered, sent()]).toEqual([2, ['review']]);
    expect(cost).toBeCloseTo((2 * tokens.input + 10 * tokens.output) / 1e6, 8);
    expect(unconfirmedCost).toBeGreaterThan(cost!);
    expect((await runs.list({ limit: 1 })).runs).toMatchObject([{ cost, unconfirmedCost }]);
  });
});

describe('the same request', () => {
  it('gets the same run, however soon it comes, unless it asks for fresh items', async () => {
    const { runs } = service.client;
    const request = await reading(1, { bank: 'twice' });
    const [first, second] = await Promise.all([runs.start(request), runs.start(request)]);
    expect(second.id).toBe(first.id);
    await runs.wait(first.id);
    expect(await runs.start(request, { idempotencyKey: 'new' })).toMatchObject({ id: first.id, repeated: true });
    expect(sent()).toHaveLength(3);

    const fresh = await rest({ ...request, fresh: true });
    expect(fresh.id).not.toBe(first.id);
    expect(fresh).toMatchObject({ reusedCalls: 0, calls: sent().length - 3 });
    expect(fresh.calls).toBeGreaterThan(0);
  });

  it('pays only for the document that is new to it', async () => {
    const [one, other] = [await reading(1), await reading(1)];
    await rest(one);
    const [plan] = shop.requests('plan');
    shop.script({});
    const both = await rest({ ...one, sources: [...one.sources!, ...other.sources!] });
    expect(both).toMatchObject({ delivered: 2, calls: 3, reusedCalls: 3 });
    expect(shop.requests().map(({ text }) => between(text, 'passage'))).not.toContain(between(plan!.text, 'passage'));
  });

  it('names the cause when --out cannot be written, and then writes it unpaid', async () => {
    const command = ['reading', shop.file('out.txt', passage(12, 'out')), ...counts(1), '--bank', 'out', '--out', '.'];
    shop.file('figures', 'A file where a folder is needed.');
    const failed = await shop.run(['generate', ...command], service.env());
    expect(failed.status).toBe(1);
    expect(failed.stderr).toMatch(/Cannot write to \.: a file is in the way.*safe in the bank.*runs follow/);

    const again = await service.generate([...command.slice(0, -1), 'elsewhere']);
    expect(again).toMatchObject({ status: 0, repeated: true, added: 0, stderr: expect.stringContaining('--fresh') });
    expect(JSON.parse(`${shop.read('elsewhere/items.jsonl')}`)).toMatchObject({ type: 'text-based' });
    expect(sent()).toHaveLength(4);
  });
});

it('refuses a cap too low for one call, and at a cap suggests one that finishes the run', async () => {
  const { runs } = service.client;
  const request = await reading(3);
  await expect(runs.start({ ...request, maxCost: 0.01 })).rejects.toMatchObject({
    status: 422,
    message: expect.stringMatching(/too low for one call/),
  });
  const { id, pause } = await rest({ ...request, maxTokens: (await runs.estimate(request)).largestCall.tokens });
  await expect(runs.resume(id)).rejects.toThrow(`One of ${pause!.suggested!.maxTokens} tokens should finish`);
  await runs.resume(id, pause!.suggested);
  expect(await runs.wait(id)).toMatchObject({ status: 'finished', delivered: 3 });
});
