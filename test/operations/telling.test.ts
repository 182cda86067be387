// What an operator's own systems are sent: webhooks and traces.
import { buffer } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../client/index.js';
import { emptySummary } from '../../domain/nightly/report.js';
import type { NoticeType } from '../../domain/notices.js';
import { attemptDelivery } from '../../operations/webhooks.js';
import { serveOnLoopback } from '../models/loopback.js';
import { faults } from '../scripted-model/server.js';
import { serving } from '../support/serving.js';
import { counts, passage, Workshop } from '../support/workshop.js';

const shop = new Workshop({ temporal: true, sandbox: true });
const PATIENTLY = { timeout: 200_000, interval: 100 };

/** Answers with `statuses` in turn, and then 200. */
async function receiver(statuses: number[] = []) {
  const received: { headers: Record<string, string>; body: Buffer }[] = [];
  const { url } = await serveOnLoopback(async (request, response) => {
    received.push({ headers: request.headers as Record<string, string>, body: await buffer(request) });
    response.writeHead(statuses.shift() ?? 200, { location: '/elsewhere' }).end();
  });
  return { url, received };
}

async function addHook(url: string, events: NoticeType[]) {
  const store = await shop.machine.store();
  const hook = await store.webhooks.add(url, events);
  onTestFinished(() => store.webhooks.remove(hook.id));
  return { ...hook, store };
}

test('a server signs a notice, sends it again after a failure, and traces a request to its model calls', async () => {
  const [hooks, collector] = [await receiver([503]), await receiver()];
  const env = { OTEL_EXPORTER_OTLP_ENDPOINT: collector.url };
  const server = await serving(shop.start(['serve', '--port', '0', '--json'], env).child);
  onTestFinished(async () => void (await server.stop()));
  const client = createClient({ url: server.addresses.api! });
  await expect(client.webhooks.add({ url: 'ftp://127.0.0.1/' })).rejects.toThrow('http:// or https://');
  const { id, secret } = await client.webhooks.add({ url: hooks.url, events: ['run.ended'] });

  const text = passage(12);
  const [source] = await client.sources.upload([{ name: 'chapter.txt', content: text }]);
  const trace = 'feedc0de'.repeat(4);
  const started = await fetch(`${server.addresses.api}/v1/runs`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', traceparent: `00-${trace}-${'1'.repeat(16)}-01` },
    body: JSON.stringify({ pipeline: 'reading', sources: [source!.id], counts: { 'text-based': 1 }, bank: 'told' }),
  });
  const { id: run } = (await started.json()) as { id: string };
  const deliveries = async () => (await client.webhooks.list()).webhooks[0]!.deliveries;
  await expect.poll(deliveries, PATIENTLY).toMatchObject([{ state: 'delivered', attempts: 2, answer: 'status 200' }]);
  expect(new Set(hooks.received.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
  for (const { body, headers } of hooks.received)
    expect(new Webhook(secret).verify(`${body}`, headers)).toMatchObject({
      type: 'run.ended',
      data: { run, bank: 'told', status: 'finished', asked: 1, delivered: 1 },
    });
  expect(JSON.stringify(await client.webhooks.list())).not.toContain(secret);
  await client.webhooks.remove(id);

  await server.stop();
  // In OTLP's protobuf, a span starts with its trace's id, and its name follows within 30 bytes.
  const sent = Buffer.concat(collector.received.map(({ body }) => body)).toString('latin1');
  const spans = sent.split(Buffer.from(trace, 'hex').toString('latin1')).slice(1);
  for (const name of ['POST /v1/runs', 'StartWorkflow:readingRun', 'RunActivity:planner', 'chat openai:scripted'])
    expect(
      spans.some((span) => span.slice(0, 30 + name.length).includes(name)),
      name,
    ).toBe(true);
  expect(sent).not.toContain(text.slice(0, 30));
});

test('a command with no server tells of its pause as it ends', async () => {
  const { url, received } = await receiver();
  await addHook(url, ['run.paused', 'run.ended']);
  shop.script({ plan: () => faults.quota() });
  const { run } = await shop.generate(['reading', shop.file('other.txt', passage(12, 'other')), ...counts(1)]);
  expect(received.map(({ body }) => JSON.parse(`${body}`))).toMatchObject([
    { type: 'run.paused', data: { run, pause: { cause: 'quota' } } },
  ]);
});

test('a night that holds a change says so once, a redirect is not followed, and 410 ends the attempts', async () => {
  const { url, received } = await receiver([307, 410]);
  const { id, store } = await addHook(url, ['night.held']);
  for (const [night, held, dryRun] of [
    ['quiet', 0, false],
    ['dry', 3, true],
    ['held', 3, false],
    ['held', 3, false],
  ] as const) {
    await store.nights.open({ id: night, bank: 'nightly', trigger: 'manual', dryRun });
    await store.nights.end(night, held ? 'held' : 'finished', { ...emptySummary(), held });
  }
  const [delivery, ...others] = await store.webhooks.waiting();
  expect(others).toEqual([]);
  for (const ended of [false, true, true])
    expect(await attemptDelivery(shop.machine, delivery!)).toMatchObject({ ended, delivered: false });
  expect(received).toHaveLength(2);
  expect(JSON.parse(`${received[0]!.body}`).data).toMatchObject({ night: 'held', bank: 'nightly', held: 3 });
  expect(await store.webhooks.latest(id, 5)).toMatchObject([{ state: 'failed', answer: 'status 410' }]);
});
