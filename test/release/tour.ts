// A little of everything that a caller of the API does, and all that can then be read back.
import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import type { Client, NewDecision, NewRun } from '../../client/index.js';
import { passage } from '../support/workshop.js';

export const PROBLEM = 'In triangle ABC, ∠C = 90°, AC = 6 and BC = 8. Find AB.';
const IMPORTED = {
  id: 'otters',
  question: 'Wo schläft der Seeotter? 🦦',
  options: ['Im Tang', 'An Land', 'Im Eis'],
  key: 0,
};
const RESPONSES = ['student,otters', ...Array.from({ length: 40 }, (_, index) => `s${index},B`)].join('\n');

export async function upload(client: Client, name: string, content: string): Promise<string> {
  return (await client.sources.upload([{ name, content }]))[0]!.id;
}

async function generate(client: Client): Promise<void> {
  const sources = [await upload(client, 'chapter.txt', passage(12))];
  const capped: NewRun = { pipeline: 'reading', bank: 'tour', sources, counts: { 'text-based': 2, inferential: 1 } };
  const requests: NewRun[] = [
    { ...capped, maxTokens: (await client.runs.estimate(capped)).largestCall.tokens },
    { pipeline: 'math', bank: 'tour', problems: [PROBLEM] },
  ];
  const [reading, math] = await Promise.all(
    requests.map((run) => client.runs.start(run, { idempotencyKey: run.pipeline })),
  );
  expect(await client.runs.wait(reading!.id)).toMatchObject({ status: 'paused' });
  await client.runs.resume(reading!.id, { maxTokens: 1_000_000 });
  expect(await client.runs.wait(reading!.id)).toMatchObject({ status: 'finished', delivered: 3 });
  expect(await client.runs.wait(math!.id)).toMatchObject({ status: 'finished', delivered: 1 });
}

async function importAndReview(client: Client): Promise<void> {
  const file = { name: 'old.jsonl', content: JSON.stringify(IMPORTED) };
  expect(await client.imports.create('tour', file)).toMatchObject({ added: 1 });
  await client.responses.analyse('tour', { name: 'answers.csv', content: RESPONSES });
  expect((await client.items.list({ flagged: true })).items).toMatchObject([{ stem: IMPORTED.question }]);

  const [first, second, third] = (await client.items.list({ bank: 'tour', kind: 'reading' })).items;
  const [math] = (await client.items.list({ bank: 'tour', kind: 'math' })).items;
  const decisions: NewDecision[] = [
    { item: first!.id, version: 1, action: 'reject' },
    { item: second!.id, version: 1, action: 'edit', changes: { explanation: 'The passage says so.' } },
    { item: third!.id, version: 1, action: 'revise', feedback: 'Ask it more plainly.' },
    { item: math!.id, version: 1, action: 'approve' },
  ];
  const review = await client.reviews.wait((await client.reviews.send({ decisions, by: 'reviewer' })).id);
  expect(review.decisions.map(({ result }) => result)).toEqual(['applied', 'edited', 'revised', 'applied']);
  expect(await (await client.exports.download('tour', { format: 'moodle' })).text()).toContain(math!.id);
}

/** The second night finds new sentences beside the evidence, and so has the item checked again. */
async function twoNights(client: Client): Promise<void> {
  const night = async () => client.nights.wait('nightly', (await client.schedules.trigger('nightly')).night.id);
  const text = passage(8, 'night');
  const reading = {
    sources: [{ upload: await upload(client, 'night.txt', text) }],
    counts: { 'text-based': 1 },
  };
  await client.schedules.set('nightly', { cron: '0 0 29 2 *', reading });
  expect(await night()).toMatchObject({ status: 'finished', counts: { added: 1 } });
  const longer = text.replace(/\.(?=\s)/g, (_, place) => `. Nobody came in ${1500 + place}.`);
  await client.schedules.replaceSources('nightly', [await upload(client, 'night.txt', longer)]);
  expect(await night()).toMatchObject({
    status: 'finished',
    counts: { added: 0, retired: 0 },
    sources: { changed: 1 },
  });
}

/** Enough items for one workflow to record their review. */
async function libraryToTest(client: Client): Promise<void> {
  const bank = 'library';
  const { id } = await client.runs.start({ pipeline: 'math', bank, library: { count: 26 }, tags: { unit: ['4'] } });
  expect(await client.runs.wait(id)).toMatchObject({ delivered: 26 });
  const { items } = await client.items.list({ bank });
  const decisions = items.map(({ id: item }): NewDecision => ({ item, version: 1, action: 'approve' }));
  await client.reviews.wait((await client.reviews.send({ decisions })).id);
  await client.tests.assemble({ name: 'unit-4', bank, blueprint: { forms: 2, sections: [{ count: 3 }] } });
}

export async function tour(client: Client): Promise<void> {
  await Promise.all([generate(client).then(() => importAndReview(client)), twoNights(client), libraryToTest(client)]);
}

async function each<T, U>(values: T[], read: (value: T) => Promise<U>): Promise<U[]> {
  return Promise.all(values.map(read));
}

/** What the API says of the store, less what depends on where and when it is asked. */
export async function survey(client: Client): Promise<Record<string, unknown[]>> {
  const { items } = await client.items.list({ limit: 200 });
  const { runs } = await client.runs.list({ limit: 200 });
  const { nights } = await client.nights.list('nightly');
  const figures = items.flatMap(({ figure }) => figure?.file ?? []);
  const digest = async (blob: Blob) =>
    createHash('sha256')
      .update(Buffer.from(await blob.arrayBuffer()))
      .digest('hex');
  const found = {
    banks: await each((await client.banks.list()).banks, ({ name }) => client.banks.get(name)),
    items: await each(items, ({ id }) => client.items.get(id)),
    trails: await each(items, ({ id }) => client.items.trail(id)),
    figures: await each(figures, async (id) => digest(await client.figures.get(id))),
    runs: await each(runs, ({ id }) => client.runs.get(id)),
    steps: await each(runs, ({ id }) => client.runs.steps(id)),
    blueprints: (await client.schedules.list()).schedules.map(({ blueprint }) => blueprint),
    tests: await each((await client.tests.list()).tests, ({ test }) => client.tests.get(test)),
    nights,
    changes: await each(nights, ({ id }) => client.nights.changes('nightly', id)),
  };
  return JSON.parse(
    JSON.stringify(found, (name, value) => (/^(historyUrl|measuredAt)$/.test(name) ? undefined : value)),
  );
}
