import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { beforeAll, describe, expect, it } from 'vitest';
import { faults } from '../scripted-model/server.js';
import { counts, passage, Workshop } from '../support/workshop.js';

const shop = new Workshop({ temporal: true });
const reading = ['generate', 'reading', shop.file('chapter.txt', passage(24))];
let closedPort = 0;

beforeAll(async () => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  closedPort = (server.address() as AddressInfo).port;
  await once(server.close(), 'close');
});

async function expectOneLine(args: string[], status: number, cause: RegExp, env?: Record<string, string | undefined>) {
  const finished = await shop.run(args, env);
  const lines = finished.stderr.trim().split('\n');
  expect(lines.filter((line) => !/^(?:Started |Downloading | {2}run: )/.test(line))).toEqual([
    expect.stringMatching(cause),
  ]);
  expect(finished).toMatchObject({ status, stdout: '' });
}

describe('bad input gets one line and an exit status', () => {
  it.each([
    ['a missing file', ['generate', 'reading', 'nowhere.txt'], /nowhere.txt: no such file/],
    ['an empty file', ['generate', 'reading', shop.file('empty.txt', '')], /empty.txt.*empty/],
    [
      'a text too short',
      ['generate', 'reading', shop.file('tiny.txt', passage(3))],
      /tiny.txt is too short for 10.*at most 3/,
    ],
    ['an unknown flag', [...reading, '--sead', '1'], /unknown option '--sead'.*--seed/],
    ['a count that is no number', [...reading, '--text-based', 'four'], /--text-based.*whole number/],
    ['an unknown provider', [...reading, '--model', 'acme:big'], /no model provider "acme"/],
    ['an unknown agent', [...reading, '--agent-model', 'poet=openai:x'], /"poet".*planner/],
    ['an output folder that is a file', [...reading, '--out', 'chapter.txt'], /Cannot write to chapter.txt/],
    ['no document', ['generate', 'reading'], /--manifest/],
    ['a cap too low for one call', [...reading, '--max-tokens', '10'], /10 tokens is too low for one call/],
    ['a cost cap with no price', [...reading, '--max-cost', '1'], /ITEMWRIGHT_PRICES/],
    ['no problem', ['generate', 'math'], /--problem/],
    ['broken JSON', ['generate', 'math', shop.file('broken.json', '{"objects": [')], /broken.json/],
    [
      'a picture that is none',
      ['generate', 'math', '--problem', 'Find x.', '--image', 'chapter.txt'],
      /not a readable PNG/,
    ],
    ['an unknown item', ['review', 'approve', 'nothing'], /no item "nothing"/],
    ['an unknown run', ['runs', 'show', 'nothing'], /no run "nothing"/],
  ])('%s', (_, args, cause) => expectOneLine(args, 2, cause));

  it('a missing key', () =>
    expectOneLine(reading, 2, /OPENAI_API_KEY/, { OPENAI_API_KEY: undefined, OPENAI_BASE_URL: undefined }));
  it('an unreachable model', () =>
    expectOneLine(reading, 1, /127\.0\.0\.1/, { OPENAI_BASE_URL: `http://127.0.0.1:${closedPort}/v1` }));
  it('an unreachable Temporal', () =>
    expectOneLine(reading, 1, /TEMPORAL_ADDRESS/, { TEMPORAL_ADDRESS: `127.0.0.1:${closedPort}` }));

  it('an unreachable server', () =>
    expectOneLine(['runs', '--server', `127.0.0.1:${closedPort}`], 1, /Cannot reach the server at http.*ECONNREFUSED/));

  it('a spent quota, which pauses the run and is not retried', async () => {
    shop.script({ plan: () => faults.quota() });
    expect(await shop.run(reading)).toMatchObject({
      status: 3,
      stdout: '',
      stderr: expect.stringMatching(/Paused: .*(?:limit|quota|credit).* go on with `itemwright runs resume /i),
    });
    expect(shop.requests()).toHaveLength(1);
  });

  it('a bad row of a large manifest fails alone, and the paused run is resumed by its id', async () => {
    const manifest = shop.file('list.csv', 'file,text-based\nnowhere.txt,300\nchapter.txt,\n');
    const paused = await shop.generate([
      'reading',
      '--manifest',
      manifest,
      ...counts(1),
      '--model',
      'anthropic:unknown-model',
    ]);
    expect(paused).toMatchObject({ status: 3, delivered: 0, shortfalls: [{ source: 'list.csv, line 2', count: 300 }] });
    const resumed = await shop.run(['runs', 'resume', paused.run, '--model', 'openai:scripted', '--out', 'large']);
    expect(resumed).toMatchObject({ status: 3, stderr: expect.stringMatching(/of 301 made.*Delivered 1 of 301/s) });
    expect(resumed.stderr).not.toContain('evaluator');
    expect(JSON.parse(`${shop.read('large/items.jsonl')}`)).toMatchObject({ type: 'text-based' });
  });

  it('an error is JSON too, when JSON was asked for', async () => {
    expect(await shop.json(['extract', 'nowhere.txt'])).toMatchObject({
      status: 2,
      error: { message: expect.stringContaining('nowhere.txt') },
    });
  });
});
