import { expect, it, vi } from 'vitest';
import type { World } from '../../activities/agent.js';
import { bulkVariants } from '../../activities/bulk/bulk-variants.js';
import type { NewRun } from '../../client/index.js';
import type { Item } from '../../domain/items/item.js';
import { untilRunEnds } from '../../operations/end-run.js';
import { planRun } from '../../operations/plan-run.js';
import { Bank, decide, service, shop, times, WAIT } from '../nightly/bank.js';

/** It has as many problems as `prices` has values. */
const model = (id: string, prices: string, each = 3): string => `id: ${id}
topic: equations
standards: 6.EE.B.7
grade: 6
difficulty: easy
slots:
  price: ${prices}
  bill: ${each}*price
stem: Ana pays \${bill} for ${each} tickets at the same price. How many dollars does one ticket cost?
spec:
  constraints: ${each}*p = {bill}
  ask: value(p)
key: price
`;

const modelsOf = (items: Item[]): (string | undefined)[] => items.map(({ provenance }) => provenance.itemModel).sort();

async function run(request: Omit<NewRun, 'pipeline'>, files: Record<string, string> = {}) {
  const { client } = service;
  const named = Object.entries(files).map(([name, text]) => ({ name, content: Buffer.from(text) }));
  const sources = named.length > 0 ? (await client.sources.upload(named)).map(({ id }) => id) : [];
  const { id } = await client.runs.start({ pipeline: 'math', sources, ...request });
  await untilRunEnds(shop.machine, id);
  return { ...(await client.runs.get(id)), items: await (await shop.machine.store()).items.list({ runId: id }) };
}

it('fills a count from the library with no input and no model call, and then with other problems', async () => {
  const request = { bank: 'shelf', library: { count: 4, standards: ['8.G.B.7'] } };
  const [first, second] = [await run(request), await run(request)];

  expect([first.added, second.added, shop.requests().length]).toEqual([4, 4, 0]);
  for (const { tags, provenance, verification } of first.items) {
    expect(tags).toMatchObject({ standard: expect.arrayContaining(['8.G.B.7']), grade: [expect.any(String)] });
    expect([typeof provenance.itemModel, verification]).toEqual(['string', 'computed']);
  }
  expect(new Set(first.items.map(({ options, key }) => options.findIndex(({ id }) => id === key))).size).toBe(4);
  // A small run's items can be signalled as any others.
  const [item] = first.items;
  await (await shop.machine.client()).workflow.getHandle(item!.provenance.workflowId).signal('approve');
  await vi.waitFor(async () => expect((await service.client.items.get(item!.id)).status).toBe('approved'), WAIT);

  const estimate = (library: NewRun['library']) => service.client.runs.estimate({ pipeline: 'math', library });
  expect(await estimate({ count: 1200 })).toMatchObject({ items: 1200, calls: 0 });
  await expect(estimate({ count: 1, standards: ['8.G.B.77'] })).rejects.toThrow(/8\.G\.B\.77.*8\.G/);
});

it("gives a spent model's turns to the others, and says why the rest were not made", async () => {
  const files = { 'few.yaml': model('few', '4..5'), 'more.yaml': model('more', '11..16', 7) };
  const made = await run({ bank: 'spent', library: { count: 10 } }, files);

  expect(modelsOf(made.items)).toEqual([...times(2, 'few'), ...times(6, 'more')]);
  expect(made.shortfalls).toMatchObject([{ count: 2, reason: expect.stringContaining('no more problems') }]);
  const broken = { 'wrong.yaml': model('wrong', '4..9').replace('key: price', 'key: bill'), ...files };
  await expect(run({ library: { count: 3 } }, broken)).rejects.toThrow(/wrong\.yaml: key/);
});

it('meets "different numbers" from the item model, within its ranges and with its own steps', async () => {
  const own = `${model('own', '[11, 47, 95]')}steps: Share the bill, {bill} ÷ 3 = {price}.\n`;
  let [item] = (await run({ bank: 'refill', model: 'none', library: { count: 1 } }, { 'own.yaml': own })).items;
  for (const version of [2, 3]) {
    const before = item!;
    await decide(before, 'revise', { feedback: 'Use different numbers' });
    [item] = await (await shop.machine.store()).items.list({ bank: 'refill' });
    const price = Number(item!.options.find(({ id }) => id === item!.key)!.text);
    expect([11, 47, 95]).toContain(price);
    expect(item).toMatchObject({ version, verification: 'computed', provenance: { itemModel: 'own' } });
    expect(item!.stem).toBe(before.stem.replace(/\d+/, String(3 * price)));
    expect(item!.stem).not.toBe(before.stem);
    expect(item!.explanation).toContain(`Share the bill, ${3 * price} ÷ 3 = ${price}.`);
  }
});

it('makes a large run in few activities, and starts the workflow of an item only for a decision', async () => {
  const made = await run({ bank: 'large', library: { count: 101 } }, { 'many.yaml': model('many', '11..400') });
  const [byApi, bySignal] = made.items;
  const { workflow } = await shop.machine.client();

  expect(new Set(made.items.map(({ stem }) => stem)).size).toBe(101);
  expect(new Set(await shop.agents(made.id))).toEqual(new Set(['bulkIntake', 'bulkVariants', 'finishRun']));
  expect(await workflow.getHandle(made.id).query('progress')).toMatchObject({ delivered: 101 });
  await expect(workflow.getHandle(byApi!.provenance.workflowId).describe()).rejects.toThrow(/not found/);
  await decide(byApi!, 'reject');
  const { taskQueue } = shop.machine.settings;
  const { workflowId } = bySignal!.provenance;
  await (await workflow.signalWithStart('mathItem', { workflowId, taskQueue, signal: 'approve' })).result();
  const statuses = (await (await shop.machine.store()).items.list({ runId: made.id })).map(({ status }) => status);
  expect(statuses.slice(0, 3)).toEqual(['rejected', 'approved', 'draft']);
});

it('stores a batch once, however many workers attempt it, and none once its run is cancelled', async () => {
  const store = await shop.machine.store();
  const files = [{ name: 'once.yaml', bytes: Buffer.from(model('once', '11..400')) }];
  const options = { pipeline: 'math', bank: 'once', library: { count: 60 } } as const;
  const findPicture = () => Promise.reject(new Error('It names no picture.'));
  const plan = await planRun(shop.machine, options, { files, unreadable: [] }, { findPicture, checkModels: false });
  const runId = `${shop.machine.settings.taskQueue}-once`;
  await store.openRun(runId, { ...plan, agentQueue: 'none' });
  const attempt = (from: number) => bulkVariants({ store } as World, { runId, source: 0, from, ticket: `${from}` });

  const [first, ...others] = [...(await Promise.all([attempt(0), attempt(0)])), await attempt(0)];
  expect(others).toEqual([first, first]);
  await store.runs.close(runId, 'cancelled', 'the run was cancelled');
  expect(await attempt(1)).toMatchObject({ delivered: 0, next: [] });
  expect(await store.items.list({ bank: 'once' })).toHaveLength(first!.delivered);

  await service.client.runs.retry(runId);
  await untilRunEnds(shop.machine, runId);
  expect(new Set((await store.items.list({ bank: 'once' })).map(({ stem }) => stem)).size).toBe(60);
});

it('keeps a bank of library items from night to night, and rotates their numbers', async () => {
  const bank = new Bank('nightly-library');
  const library = { count: 3, grades: [7, 8] };
  await run({ bank: bank.name, library: { ...library, count: 1 } });
  await bank.set({ math: { library } });
  expect((await bank.night()).said).toEqual(['added new', 'added new', 'kept adopted']);
  expect((await bank.night()).changes).toEqual([]);

  const before = await bank.items();
  await bank.set({ math: { library }, rotate: { variants: true } });
  expect((await bank.night()).said).toEqual(times(3, 'changed rotated'));
  const after = new Map((await bank.items()).map((item) => [item.id, item]));
  for (const { id, spec, provenance } of before) {
    expect(after.get(id)!.provenance.itemModel).toBe(provenance.itemModel);
    expect(after.get(id)!.spec).not.toEqual(spec);
  }
});

it("reads a user's item models each night, and keeps their items while one cannot be read", async () => {
  const bank = new Bank('nightly-models');
  bank.write('a.yaml', model('a', '11..40'));
  bank.write('b.yaml', model('b', '11..40', 7));
  bank.write('settings.yaml', 'theme: dark\n');
  await bank.set({ math: { sources: [{ path: bank.folder }], library: { count: 4 } } });
  expect(await bank.night()).toMatchObject({ said: times(4, 'added new'), troubles: [] });

  bank.write('b.yaml', 'stem: [');
  expect(await bank.night()).toMatchObject({ changes: [], troubles: [{ kind: 'unreadable' }] });
  bank.write('b.yaml', model('b', '11..40', 9));
  expect((await bank.night()).said).toEqual([...times(2, 'added new'), ...times(2, 'retired problem-changed')]);
});
