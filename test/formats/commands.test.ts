import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Workshop } from '../support/workshop.js';
import { jsonLines, MIXED, PNG } from './bank.js';

const workshop = new Workshop();

test('a bank is imported, reviewed, exported with its figures, and analysed', async () => {
  const imported = await workshop.json(['import', workshop.file('bank.jsonl', jsonLines(MIXED)), '--bank', 'unit']);
  expect(imported).toMatchObject({ status: 0, added: MIXED.length });
  expect(existsSync(join(workshop.home, 'temporal'))).toBe(false);

  const toCsv = ['export', '--bank', 'unit', '--format', 'csv', '--out', 'new/unit.csv'];
  expect(await workshop.run(toCsv)).toMatchObject({ status: 2, stderr: expect.stringContaining('--include-drafts') });
  expect(readdirSync(workshop.folder)).not.toContain('new');

  expect(await workshop.run(['review', 'approve', '7', 'whole'])).toMatchObject({ status: 0 });
  expect(await workshop.json(toCsv)).toMatchObject({ items: 2, draftsLeftOut: MIXED.length - 2, losses: [] });
  expect(workshop.read(join('new', /figures\/[^,]+/.exec(workshop.read('new/unit.csv').toString())![0]))).toEqual(PNG);
  expect(await workshop.json(['import', 'new/unit.csv', '--bank', 'unit'])).toMatchObject({ unchanged: 2 });

  const answers = workshop.file('answers.csv', 'student,7,whole\na,B,47\nb,A,47°');
  const { stdout } = await workshop.run(['responses', answers, '--bank', 'unit']);
  expect(stdout).toMatch(/^7 +2 +50.0%.*\nwhole +2 +100.0%/m);
  expect(workshop.requests()).toEqual([]);
});

test("a figure outside the file's folder is not read", async () => {
  mkdirSync(join(workshop.folder, 'inner'));
  workshop.file('outside.png', PNG);
  const list = workshop.file('inner/items.jsonl', { ...MIXED[3], figure: { path: '../outside.png', alt: 'A dot' } });
  expect(await workshop.run(['import', list])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/not in the file's folder/),
  });
});

test('a bank cannot take a name that no route could reach', async () => {
  const finished = await workshop.run(['import', workshop.file('dot.gift', 'Otters swim.{T}'), '--bank', '.']);
  expect(finished).toMatchObject({ status: 2, stderr: expect.stringContaining('not a folder') });
});

test('skipped questions are named, and the exit status says that fewer came in', async () => {
  const finished = await workshop.run(['import', workshop.file('quiz.gift', 'Otters swim.{T}\n\nDiscuss.{}')]);
  expect(finished).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('line 3: skipped, because it is an essay'),
  });
});
