// The command line and the packaged client against a server, from a folder with no data of its own.
import { execFile } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import type { ItemRecord } from '../../adapters/exporters/item-record.js';
import { packagePath } from '../../adapters/package-root.js';
import type { ExportReport, ResponseReport } from '../../client/index.js';
import { jsonLines, PNG } from '../formats/bank.js';
import { faults } from '../scripted-model/server.js';
import { Service } from '../support/service.js';
import { counts, passage, Workshop } from '../support/workshop.js';
import { expectProblem } from './problem.js';

const shop = new Workshop({ temporal: true, sandbox: true });
const service = new Service(shop, { tokens: true });
const linesOf = (name: string): ItemRecord[] =>
  `${shop.read(name)}`
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

it('generate uploads problems with their pictures, and writes the items with their figures', async () => {
  mkdirSync(join(shop.folder, 'sheet'));
  shop.file('sheet/one.png', PNG);
  const problem = 'PA is tangent to circle O at A. OA = 5 and OP = 13. Find PA.';
  const rows = [
    { problem, image: 'one.png' },
    { problem: 'Find y.', image: 'gone.png' },
  ];
  const args = ['math', shop.file('sheet/p.jsonl', jsonLines(rows)), '--model', 'none', '--out', 'maths'];
  const made = await shop.generate(args, service.env());
  expect(made).toMatchObject({ status: 3, asked: 2, shortfalls: [{ reason: expect.stringContaining('gone.png') }] });
  const [item] = linesOf('maths/items.jsonl');
  const stored = await (await shop.machine.store()).items.find(item!.id);
  expect(item).toEqual({ ...JSON.parse(JSON.stringify(stored)), figure: expect.anything() });
  expect(shop.read(join('maths', item!.figure!.path)).subarray(1, 4).toString()).toBe('PNG');
});

it("a manifest's bad rows fail alone, and a paused run is resumed and shown", async () => {
  shop.file('a.txt', passage(12, 'a'));
  const manifest = shop.file('m.csv', '\uFEFFFile;Text Based;Notes\r\na.txt;2;First\r\nlost.txt;3;\r\na.txt;many;\r\n');
  shop.script({ plan: () => faults.quota() });
  const paused = await shop.generate(['reading', '--manifest', manifest, ...counts(1)], service.env());
  expect(paused).toMatchObject({ status: 3, asked: 6, delivered: 0 });
  expect(paused.stderr).toContain(`runs resume ${paused.run} --out out\``);
  expect(paused.stderr).toMatch(
    /not used: Notes.*3 not made: m.csv, line 3: lost.txt.*1 not made: m.csv, line 4: text-based/s,
  );

  shop.script({});
  await shop.run(['runs', 'resume', paused.run, '--out', 'out'], service.env());
  expect(linesOf('out/items.jsonl').map(({ provenance }) => provenance.workflowId.split('/').at(-1))).toEqual([
    'text-based-1',
    'text-based-2',
  ]);
  const { stdout } = await shop.run(['runs', 'show', paused.run, '--steps', '2'], service.env('read'));
  expect(stdout).toMatch(/more step\(s\).*\nevaluator +2 +0 +[1-9]\d* .*The run is finished.*History: http/s);
  const refused = await shop.run(['runs', 'cancel', paused.run], service.env('read'));
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('role "admin"') });
});

it('a bank goes in with its figure, comes out as it does locally, and is analysed', async () => {
  shop.file('sheet/q.png', PNG);
  const question = { options: ['Kelp', 'Sand', 'Ice'], key: 0 };
  const rows = [
    { id: 'q1', question: 'What is shown?', ...question, figure: { path: 'q.png', alt: 'A plant' } },
    { id: 'q2', question: 'What do urchins eat?', ...question },
  ];
  const bank = 'Año 1/β';
  const imported = await shop.json(
    ['import', shop.file('sheet/q.jsonl', jsonLines(rows)), '--bank', bank],
    service.env(),
  );
  expect(imported).toMatchObject({ status: 0, added: 2 });

  const args = ['export', '--bank', bank, '--format', 'csv', '--include-drafts', '--out'];
  const [there, here] = await Promise.all([
    shop.json<ExportReport>([...args, 'there/b.csv'], service.env('read')),
    shop.json<ExportReport>([...args, 'here/b.csv']),
  ]);
  expect(there).toMatchObject({ status: 0, items: 2, losses: here.losses });
  expect(shop.read('there/b.csv')).toEqual(shop.read('here/b.csv'));
  expect(shop.read(join('there', /figures\/[^,]+/.exec(`${shop.read('there/b.csv')}`)![0]))).toEqual(PNG);

  const { exports, responses, imports } = service.client;
  const download = await exports.download(bank, { format: 'csv', includeDrafts: true });
  expect(decodeURIComponent(download.headers.get('content-disposition')!)).toContain("UTF-8''Año 1_β.csv");
  expect(await download.text()).toContain('What is shown?');
  expect((await exports.report(bank, { format: 'csv', includeDrafts: true })).losses).toHaveLength(1);
  const path = `/v1/banks/${encodeURIComponent(bank)}/export`;
  await expectProblem(service.request('GET', `${path}?format=csv`), 422, 'includeDrafts');
  await expectProblem(service.request('GET', `${path}?format=pdf`), 422, 'format');
  await expectProblem(service.request('GET', '/v1/banks/none/export?format=csv'), 404, 'bank');

  const bad = {
    name: 'bad.jsonl',
    content: jsonLines([{ question: 'Is it new?', ...question }, { question: 'No key' }]),
  };
  await expect(imports.create(bank, bad)).rejects.toMatchObject({
    status: 422,
    message: expect.stringContaining('line 2'),
  });
  expect((await exports.report(bank, { format: 'gift', includeDrafts: true })).items).toBe(2);
  const analysis: ResponseReport = await responses.analyse(bank, {
    name: 'r.csv',
    content: 'learner,q1,q2\n1,A,B\n2,A,A\n',
  });
  expect(analysis.items.map(({ difficulty }) => difficulty)).toEqual([1, 0.5]);
});

it('the example makes and exports a bank, and pays nothing when it is run again', async () => {
  const args = [packagePath('examples', 'pipeline.mjs'), shop.file('job.txt', passage(16, 'job')), 'job', 'job.xml'];
  const job = () => promisify(execFile)(process.execPath, args, { cwd: shop.folder, env: service.env() });
  const { stdout } = await job();
  expect(stdout).toContain('made 3 of 3');
  expect(`${shop.read('job.xml')}`.match(/type="multichoice"/g)).toHaveLength(3);
  shop.script({});
  expect((await job()).stdout).toBe(stdout);
  expect(shop.requests()).toEqual([]);
});
