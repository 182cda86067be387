import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { madeUpBank, storeBank } from '../assembly/made-up-bank.js';
import { Service, TOKENS } from '../support/service.js';
import { passage, Workshop } from '../support/workshop.js';
import { audit, Pages, see } from './browser.js';
import { noBrowser } from './chromium.js';

describe.skipIf(noBrowser)('building a test (needs Chromium)', () => {
  const shop = new Workshop({ temporal: true });
  const service = new Service(shop, { tokens: true });
  const pages = new Pages(service);

  test('a teacher chooses, swaps and reorders questions, and downloads what they saw', async () => {
    const items = madeUpBank(80).map((item) => ({ ...item, parameters: undefined, givesAway: [] }));
    await storeBank(join(shop.home, 'itemwright.db'), 'Year 8', items);
    const page = await pages.open('#/tests', TOKENS.admin);
    const press = (name: string) => page.getByRole('button', { name, exact: true }).first().click();
    const shown = async () =>
      (await page.locator('.paper .asked > p').allTextContents()).map((stem) => /q\d+/.exec(stem)![0]);
    await page.getByRole('link', { name: 'Build a test' }).click();
    await page.getByLabel('Title').fill('Circles / week 2');
    await page.getByLabel('Topic').selectOption('circles');
    await page.getByLabel('Questions', { exact: true }).fill('12');
    await press('Choose the questions');
    await see(page, 'Section 1 lacks 4 questions');
    await audit(page, 'test plan');
    await page.getByLabel('Questions', { exact: true }).fill('3');
    await press('Choose the questions');
    await see(page, '3 questions, 3 marks');
    const [first, second, third] = await shown();

    await press('Move question 1 down');
    await expect.poll(shown, { timeout: 60_000 }).toEqual([second, first, third]);
    await press('Swap question 3');
    await press('Use this question');
    await expect.poll(shown, { timeout: 60_000 }).not.toContain(third);
    const chosen = await shown();
    await page.reload();
    await see(page, '3 questions, 3 marks');
    await audit(page, 'test questions');
    await press('Save the test');
    await press('Download');
    await page.getByLabel('Format').selectOption('html');
    await page.getByLabel('Forms', { exact: true }).selectOption('A');
    const [download] = await Promise.all([page.waitForEvent('download'), press('Download the test')]);
    expect(readFileSync(await download.path(), 'utf8').match(/(?<=Which way is )q\d+/g)).toEqual(chosen);
    expect(chosen.slice(0, 2)).toEqual([second, first]);
  });

  test('the command exits with 3 when a section is short, and a fill makes maths and reading for it', async () => {
    const [source] = await service.client.sources.upload([{ name: 'otters.txt', content: passage(16) }]);
    const run = await service.client.runs.start({
      pipeline: 'reading',
      bank: 'new',
      sources: [source!.id],
      counts: { 'text-based': 1 },
    });
    await service.client.runs.wait(run.id);
    const sections = [{ count: 1, type: 'text-based' }];
    const short = await shop.run(
      [
        'assemble',
        shop.file('plan.json', JSON.stringify({ forms: 2, sections })),
        '--bank',
        'new',
        '--name',
        'n',
        '--include-drafts',
        '--json',
      ],
      service.env(),
    );
    expect([short.status, JSON.parse(short.stdout).shortfalls]).toMatchObject([3, [{ section: 1, lacks: 1 }]]);

    const blueprint = { forms: 2, sections: [...sections, { count: 1, tags: { topic: 'equations' } }] };
    const request = { name: 'n', bank: 'new', blueprint, includeDrafts: true, fill: true, withItems: true };
    await expect(service.as('review').tests.assemble(request)).rejects.toThrow('admin');
    const { forms } = await service.client.tests.assemble(request);
    const [a, b] = forms.map(({ questions }) => questions.map(({ item }) => item!));
    expect([a!, b!].flat().map(({ kind }) => kind)).toEqual(['reading', 'math', 'reading', 'math']);
    expect(a![1]!.provenance.itemModel).toBe(b![1]!.provenance.itemModel);
    await service.client.tests.delete('n');
    expect((await service.client.tests.list({ bank: 'new' })).tests).toEqual([]);
  });
});
