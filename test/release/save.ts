// `npm run save-release`: saves this version's histories and databases, which later versions must still read.

import { hostname, tmpdir } from 'node:os';
import { historyToJSON } from '@temporalio/common/proto-utils';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../adapters/package-root.js';
import { openDatabase } from '../../adapters/store/store.js';
import { VERSION } from '../../adapters/version.js';
import { resolveSettings } from '../../operations/run-settings.js';
import { startRun } from '../../operations/start-run.js';
import { serveOnLoopback } from '../models/loopback.js';
import { between, nonsense, type Script } from '../scripted-model/script.js';
import { startPostgres } from '../support/postgres.js';
import { Service } from '../support/service.js';
import { passage, Workshop } from '../support/workshop.js';
import { type SavedHistory, writeSaved } from './saved.js';
import { PROBLEM, survey, tour, upload } from './tour.js';

const baseline = (count: number) =>
  Array.from({ length: count }, (_, index) => ({
    question: `Why ${nonsense(2, count, index)}?`,
    answer: 'So',
    wrongAnswers: ['A', 'B', 'C'],
  }));
const EVALUATIONS: Script = {
  baseline_questions: () => ({ 'text-based': baseline(1), inferential: [], 'main-idea': [] }),
  baseline_problem: ({ text }) => ({
    solution: 'Worked.',
    answer: '10',
    question: between(text, 'problem'),
    wrongAnswers: ['1', '2', '3'],
    code: 'pass',
  }),
  rating: () => ({ evidence: 'Read.', answer: 'A', type: 'text-based' }),
  grades: () => ({
    differences: '',
    coherence: 4,
    consistency: 4,
    relevance: 4,
    similarity: 4,
    imageSimilarity: 1,
    sameAnswer: true,
  }),
};

/** `readable` is the content with whatever it encodes laid open. */
function save(name: string, content: string | Buffer, readable = content.toString()): void {
  // A short name turns up by chance in a picture's bytes. Temporal writes it after an @.
  const host = hostname().length > 5 ? hostname() : `@${hostname()}`;
  const leaks = [packagePath(), `${tmpdir()}/`, host].filter((text) => readable.includes(text));
  expect(leaks, `what ${name} tells of this machine`).toEqual([]);
  writeSaved(VERSION, name, content);
}

function anonymous(name: string, value: unknown): unknown {
  if (name === 'stackTrace') return undefined;
  return typeof value === 'string' ? value.replaceAll(`@${hostname()}`, '@host') : value;
}

async function saveHistories(shop: Workshop): Promise<void> {
  const histories: SavedHistory[] = [];
  const { workflow } = await shop.machine.client();
  for await (const { workflowId, runId, type } of workflow.list()) {
    const history = await workflow.getHandle(workflowId, runId).fetchHistory();
    histories.push({ workflowId, type, history: JSON.parse(historyToJSON(history), anonymous) });
  }
  const text = JSON.stringify(histories);
  expect(text).toContain('workflowExecutionContinuedAsNewEventAttributes');
  const payloads = [...text.matchAll(/"data":"([^"]*)"/g)].map(([, data]) => Buffer.from(data!, 'base64'));
  save('histories.json', text, [text, ...payloads].join('\n'));
}

describe('on SQLite', () => {
  const shop = new Workshop({ temporal: 'own', sandbox: true });
  shop.env.ITEMWRIGHT_BATCH_POLL_MS = '100';
  const service = new Service(shop);

  it('saves the database', async () => {
    await tour(service.client);
    const database = await openDatabase(`${shop.home}/itemwright.db`);
    await sql`vacuum into ${`${shop.folder}/copy.db`}`.execute(database).finally(() => database.destroy());
    save('sqlite.db', shop.read('copy.db'));
    save('sqlite-answers.json', JSON.stringify(await survey(service.client)));
  });

  it('saves those histories, and some of each other kind', async () => {
    const { client } = service;
    const temporal = await shop.machine.client();
    for await (const { scheduleId } of temporal.schedule.list())
      await temporal.schedule.getHandle(scheduleId).trigger();
    const ended = async () => (await client.nights.list('nightly')).nights.filter(({ endedAt }) => endedAt);
    await expect.poll(ended, { timeout: 120_000 }).toHaveLength(3);

    // A run that continues as new, one that waits for review, one that is paused, and one that is cancelled.
    const sources = [await upload(client, 'short.txt', passage(8, 'short'))];
    const reading = { pipeline: 'reading' as const, sources, counts: { 'text-based': 1 } };
    const settings = await resolveSettings(shop.machine, { pipeline: 'reading' });
    const long = [1, 2].map((number) => ({ name: `${number}.txt`, content: passage(8, `long ${number}`) }));
    const plan = {
      settings,
      sources: long,
      types: ['text-based', 'main-idea'],
      concurrency: 2,
      eventsPerExecution: 20,
    };
    await client.runs.wait((await startRun(shop.machine, { ...plan, detach: true })).run.id);
    const reviewed = await client.runs.start({ ...reading, waitForReview: true });
    await expect.poll(async () => (await client.runs.get(reviewed.id)).status, { timeout: 120_000 }).toBe('in-review');
    await client.runs.wait((await client.runs.start({ ...reading, model: 'openai:unknown-model', seed: 1 })).id);
    const cancelled = await client.runs.wait(
      (await client.runs.start({ ...reading, model: 'openai:unknown-model', seed: 2 })).id,
    );
    await client.runs.cancel(cancelled.id);

    // A notice, of a run whose calls go through a vendor's batch.
    await client.webhooks.add({ url: (await serveOnLoopback((_, response) => response.end())).url });
    await client.runs.wait((await client.runs.start({ ...reading, vendorBatch: true, seed: 3 })).id);
    const notices = async () => (await client.webhooks.list()).webhooks[0]!.deliveries;
    await expect.poll(notices, { timeout: 120_000 }).toMatchObject([{ state: 'delivered' }]);

    shop.script(EVALUATIONS);
    const labelled = { id: 1, passage: passage(2), question: 'Why?', answer: 'So.', label: 'inferential' };
    const problem = {
      problem_index: '1',
      question: PROBLEM,
      answer: '10',
      metadata: { subject: 'Plane', subfield: 'Length' },
    };
    for (const [name, file] of [
      ['requesta', shop.file('chapter.txt', passage(16, 'evaluated'))],
      ['vista', shop.file('problems.json', [problem])],
      ['rater', shop.file('labelled.jsonl', labelled)],
    ] as const) {
      expect(await shop.json(['eval', name, file])).toMatchObject({ finished: 1 });
    }
    await saveHistories(shop);
  });
});

describe('on PostgreSQL', async () => {
  const postgres = await startPostgres();
  const url = await postgres.createDatabase();
  const shop = new Workshop({ temporal: 'own', sandbox: true });
  shop.env.ITEMWRIGHT_DATABASE_URL = url;
  const service = new Service(shop);

  it('saves the database', async () => {
    onTestFinished(postgres.close);
    await tour(service.client);
    const dump = await postgres.tool('pg_dump', ['--no-owner', '--no-privileges', url]);
    // Comments name the server's build, and psql's guards are understood only by versions as new as this one.
    const text = dump.replace(/^(--|\\(un)?restrict ).*\n/gm, '');
    const files = [...text.matchAll(/\\\\x([\da-f]+)/g)].map(([, hex]) => Buffer.from(hex!, 'hex'));
    save('postgres.sql', text, [text, ...files].join('\n'));
    save('postgres-answers.json', JSON.stringify(await survey(service.client)));
  });
});
