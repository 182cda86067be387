import { join } from 'node:path';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import type { NewRun, RunEvent } from '../../client/index.js';
import { createClient } from '../../client/index.js';
import { startApi } from '../../services/api/start.js';
import { PNG } from '../formats/bank.js';
import { freePort } from '../support/free-port.js';
import { Service, TOKENS } from '../support/service.js';
import { passage, Workshop } from '../support/workshop.js';
import { expectProblem } from './problem.js';

const shop = new Workshop({ temporal: true, sandbox: true });
shop.env.ITEMWRIGHT_API_MAX_UPLOAD_MB = '1';
shop.env.ITEMWRIGHT_PRICES = JSON.stringify({ 'openai:scripted': { input: 1, output: 4 } });
const service = new Service(shop, { tokens: true });
const PATIENTLY = { timeout: 100_000, interval: 50 };

async function upload(name: string, content: string | Buffer = passage(12, name)): Promise<string> {
  return (await service.client.sources.upload([{ name, content }]))[0]!.id;
}

async function reading(name: string, more: Partial<NewRun> = {}): Promise<NewRun> {
  return { pipeline: 'reading', sources: [await upload(name)], counts: { 'text-based': 1 }, ...more };
}

async function runIds(): Promise<string[]> {
  return (await service.client.runs.list({ limit: 1000 })).runs.map(({ id }) => id);
}

async function all(events: AsyncIterable<RunEvent>): Promise<RunEvent[]> {
  const found = [];
  for await (const event of events) found.push(event);
  return found;
}

const stepsIn = (events: RunEvent[]) => events.flatMap(({ event, data }) => (event === 'step' ? [data] : []));

/** Holds back the Evaluator's replies until it is called. */
function holdReviews(): () => void {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  shop.script({ review: (_, usual) => released.then(usual) });
  return release;
}

describe('a run', () => {
  it('is estimated, started, followed and reported, and its bad source fails alone', async () => {
    const { runs } = service.client;
    const raw = await service.request('POST', '/v1/sources?name=unit/één.txt', passage(12, 'raw'));
    const sources = [
      { id: (await raw.json()).sources[0].id, counts: { 'text-based': 2 } },
      await upload('broken.pdf', 'not a PDF'),
    ];
    const request: NewRun = { pipeline: 'reading', sources, counts: { inferential: 1 }, bank: 'unit/1' };
    expect(await runs.estimate(request)).toMatchObject({ items: 3, warnings: [expect.stringContaining('broken.pdf')] });
    expect([await runIds(), shop.requests()]).toEqual([[], []]);

    const { id } = await runs.start(request);
    const events = await all(runs.events(id));
    expect(events[0]?.event).toBe('progress');
    expect(events.at(-1)).toMatchObject({ event: 'end', data: { status: 'finished', delivered: 2, failed: 1 } });

    const report = await runs.get(id);
    expect(report).toMatchObject({ calls: shop.requests().length, shortfalls: [{ source: 'broken.pdf', count: 1 }] });
    expect(report.cost).toBeGreaterThan(0);
    expect(report.costPerAcceptedItem).toBeCloseTo(report.cost! / 2, 7);
    expect(report.historyUrl).toContain(`/workflows/${id}`);
    expect((await runs.list({ bank: 'unit/1' })).runs).toMatchObject([
      { id, firstSources: ['unit/één.txt', 'broken.pdf'] },
    ]);

    const page = await runs.slots(id, { limit: 2 });
    expect(page.slots).toMatchObject([{ item: expect.any(String) }, { item: expect.any(String) }]);
    expect(await runs.slots(id, { cursor: page.nextCursor! })).toMatchObject({
      slots: [{ type: 'inferential', failure: { kind: 'input' } }],
      nextCursor: null,
    });
    const first = await runs.steps(id, { limit: 3 });
    const { steps: rest } = await runs.steps(id, { cursor: first.nextCursor! });
    expect(stepsIn(await all(runs.events(id)))).toEqual([...first.steps, ...rest]);
    expect(stepsIn(await all(runs.events(id, { after: first.steps[2]!.id })))).toEqual(rest);
    expect(stepsIn(await all(runs.events(id, { steps: false })))).toEqual([]);
  });

  it('is followed across a restart of the API, with no step lost or repeated', async () => {
    const release = holdReviews();
    const place = { port: await freePort(), mode: 'apart' } as const;
    const api = await startApi(shop.machine, place);
    const { runs } = createClient({ url: api.url, token: TOKENS.admin });
    const { id } = await runs.start(await reading('restart.txt'));
    const seen: RunEvent[] = [];
    const following = (async () => {
      for await (const event of runs.events(id)) seen.push(event);
    })();
    await vi.waitFor(() => expect(stepsIn(seen).length).toBeGreaterThan(2), PATIENTLY);
    await api.stop();
    release();
    await service.client.runs.wait(id);
    const again = await startApi(shop.machine, place);
    await following.finally(again.stop);
    const { steps } = await service.client.runs.steps(id);
    expect(stepsIn(seen)).toEqual(steps.slice(0, stepsIn(seen).length));
    expect(stepsIn(seen).map(({ verdict }) => verdict)).toContain('delivered');
  });

  it('pauses at its cap, goes on under a higher one, and then can be neither paused nor resumed', async () => {
    const { runs } = service.client;
    const request = await reading('capped.txt');
    const { id } = await runs.start({ ...request, maxTokens: (await runs.estimate(request)).largestCall.tokens });
    expect(await runs.wait(id)).toMatchObject({ status: 'paused', pause: { cause: 'cap' } });
    await runs.resume(id, { maxTokens: 10_000_000 });
    expect(await runs.wait(id)).toMatchObject({ status: 'finished', delivered: 1 });
    await expectProblem(service.request('POST', `/v1/runs/${id}/pause`), 409);
    await expectProblem(service.request('POST', `/v1/runs/${id}/resume`), 409);
  });

  it('says who paused it, keeps a quiet stream alive, and ends it when cancelled', async () => {
    const release = holdReviews();
    const { runs } = service.client;
    const { id } = await runs.start(await reading('stopped.txt'));
    expect(await runs.pause(id)).toMatchObject({ status: 'paused', pause: { reason: 'operator paused it' } });
    vi.useFakeTimers({ toFake: ['setInterval'] });
    const stream = await service.request('GET', `/v1/runs/${id}/events`);
    vi.advanceTimersByTime(15_000);
    vi.useRealTimers();
    expect(await runs.cancel(id)).toMatchObject({ status: 'cancelled', delivered: 0 });
    expect(await stream.text()).toMatch(/\n: keep-alive\n\n.*event: end\ndata: \{.*"cancelled".*\}\n\n$/s);
    release();
  });
});

describe('an Idempotency-Key', () => {
  const start = (key: string, body: object) => service.request('POST', '/v1/runs', body, { 'idempotency-key': key });

  it('gives one run to requests that come at once, in any order of fields, or after its end', async () => {
    const [request, before] = [await reading('once.txt'), await runIds()];
    const answers = await Promise.all([1, 2, 3, 4].map(() => start('once', request)));
    expect(answers.filter(({ headers }) => !headers.has('idempotent-replayed'))).toHaveLength(1);
    const [{ id }, ...others] = await Promise.all(answers.map((answer) => answer.json()));
    expect(others).toMatchObject([{ id }, { id }, { id }]);
    await service.client.runs.wait(id);

    const reordered = Object.fromEntries(Object.entries(request).reverse());
    expect(await (await start('once', reordered)).json()).toMatchObject({ id, status: 'finished' });
    await expectProblem(start('once', { ...request, seed: 1 }), 422, 'Idempotency-Key');
    expect(await runIds()).toEqual([id, ...before]);
    expect(shop.requests('plan')).toHaveLength(1);
  });

  it('is not spent by a refusal, and completes a start that broke half-way', async () => {
    const [request, before] = [await reading('crash.txt'), await runIds()];
    await expectProblem(start('crash', { ...request, model: 'acme:big' }), 422, 'model');
    vi.spyOn((await shop.machine.store()).runs, 'create').mockRejectedValueOnce(new Error('before the row'));
    expect(await expectProblem(start('crash', request), 500)).not.toContain('before the row');
    vi.spyOn((await shop.machine.client()).workflow, 'start').mockRejectedValueOnce(new Error('before the workflow'));
    await expectProblem(start('crash', request), 500);
    const { id } = await (await start('crash', request)).json();
    expect(await service.client.runs.wait(id)).toMatchObject({ status: 'finished', delivered: 1 });
    expect(await runIds()).toEqual([id, ...before]);
  });
});

it('an estimate warns of a text that is too short, in the words of its run', async () => {
  const { runs } = service.client;
  const request = await reading('short.txt', { counts: { 'text-based': 13 } });
  const { warnings, calls } = await runs.estimate(request);
  const { shortfalls } = await runs.wait((await runs.start(request)).id);
  expect([warnings, calls]).toEqual([[shortfalls[0]!.reason], 0]);
});

describe('bad input', () => {
  let good: NewRun;
  beforeAll(async () => {
    good = await reading('good.txt');
  });

  it.each([
    [{ pipeline: 'poetry' }, 400, 'pipeline'],
    [{ maxtokens: 5 }, 400, 'maxtokens'],
    [{ maxCost: '5' }, 400, 'maxCost'],
    [{ counts: { 'text-based': 501 } }, 400, 'counts.text-based'],
    [{ counts: { riddle: 1 } }, 400, 'counts.riddle'],
    [{ sources: [{ id: 'x', counts: { inferential: -1 } }] }, 400, 'sources[0].counts.inferential'],
    [{ bank: 'a\0b' }, 400, 'bank'],
    [{ bank: '..' }, 400, 'bank'],
    [{ pages: 'three' }, 422, 'pages'],
    [{ counts: {} }, 422, 'counts'],
    [{ counts: { 'text-based': 500, inferential: 1 } }, 422, 'counts'],
    [{ variants: 500 }, 400, 'variants'],
    [{ sources: [] }, 422, 'sources'],
    [{ sources: ['nothing'] }, 422, 'sources[0]'],
    [{ variants: 2 }, 422, 'variants'],
    [{ agentModels: { poet: 'openai:x' } }, 422, 'agentModels'],
    [{ model: 'none' }, 422, 'model'],
    [{ model: 'openai:unpriced', maxCost: 1 }, 422, 'maxCost'],
  ])('%j is refused by its field, and starts nothing', async (change, status, field) => {
    const before = await runIds();
    await expectProblem(service.request('POST', '/v1/runs', { ...good, ...change }), status, field);
    expect(await runIds()).toEqual(before);
  });

  it('a body that is not JSON, and ids that name nothing', async () => {
    const json = { 'content-type': 'application/json' };
    await expectProblem(service.request('POST', '/v1/runs', '{"pipeline":', json), 400, 'body');
    await expectProblem(service.request('POST', '/v1/runs', 'pipeline=math'), 415, 'Content-Type');
    await expectProblem(service.request('POST', '/v1/runs', `"${'x'.repeat(17 * 2 ** 20)}"`, json), 413, 'body');
    for (const path of ['runs/x', 'runs/x/events', 'runs/x/slots', 'runs/x/steps', 'figures/x'])
      await expectProblem(service.request('GET', `/v1/${path}`), 404, 'id');
    for (const verb of ['cancel', 'pause', 'resume'])
      await expectProblem(service.request('POST', `/v1/runs/x/${verb}`, undefined, json), 404, 'id');
    await expectProblem(service.request('GET', '/v1/runs?limit=0'), 400, 'limit');
    await expectProblem(service.request('GET', '/v1/runs?cursor=x'), 400, 'cursor');
    await expectProblem(service.request('GET', '/v1/runs/%zz'), 400, 'url');
    await expectProblem(service.request('GET', '/v1/nothing'), 404);
  });

  it('an upload that is too large, empty, unnamed or cut off keeps none of its files', async () => {
    const stored = vi.spyOn((await shop.machine.store()).uploads, 'add');
    const form = (...contents: string[]) => {
      const body = new FormData();
      for (const content of contents) body.append('file', new Blob([content]), 'a.txt');
      return service.request('POST', '/v1/sources', body);
    };
    const large = 'x'.repeat(8 * 2 ** 20);
    expect(await expectProblem(form('Fine.', large), 413, 'file')).toContain('1 MB');
    await expectProblem(form('Fine.', ''), 422, 'file');
    await expectProblem(form(), 400, 'file');
    await expectProblem(service.request('POST', '/v1/sources?name=a.txt', large), 413, 'body');
    await expectProblem(service.request('POST', '/v1/sources', 'Fine.'), 400, 'name');
    const cut = '--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\nFi';
    const type = { 'content-type': 'multipart/form-data; boundary=b' };
    await expectProblem(service.request('POST', '/v1/sources', cut, type), 400, 'body');
    expect(stored).not.toHaveBeenCalled();
  });

  it("a caller's paths never reach the server's disk", async () => {
    const picture = join(shop.folder, shop.file('private.png', PNG));
    const rows = [picture, 'private.png', 'sent.png'].map((image, index) => ({ problem: `Find x${index}.`, image }));
    const sources = [await upload(join(shop.folder, 'p.json'), JSON.stringify(rows))];
    const images = [await upload(join(shop.folder, 'sent.png'), PNG)];
    const { warnings } = await service.client.runs.estimate({ pipeline: 'math', sources, images });
    expect(warnings).toEqual([1, 2].map(() => expect.stringContaining('private.png was not sent')));

    const local = `local:${join(shop.folder, shop.file('private.gguf', 'GGUF'))}`;
    await expectProblem(service.request('POST', '/v1/runs', { ...good, model: local }), 422, 'model');
    const agentModels = { planner: ` ${local}` };
    await expectProblem(service.request('POST', '/v1/runs', { ...good, agentModels }), 422, 'agentModels.planner');
    shop.env.ITEMWRIGHT_API_MODELS = local;
    expect(await service.client.runs.estimate({ ...good, model: local })).toMatchObject({ model: local });
    await expectProblem(service.request('POST', '/v1/runs', { ...good, model: 'openai:other' }), 422, 'model');
    delete shop.env.ITEMWRIGHT_API_MODELS;
  });
});
