import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { keyText } from '../../domain/items/item.js';
import { PNG } from '../formats/bank.js';
import { Service, TOKENS } from '../support/service.js';
import { Workshop } from '../support/workshop.js';
import { audit, Pages, see } from './browser.js';
import { noBrowser } from './chromium.js';

const press = (page: Page, name: string) => page.getByRole('dialog').getByRole('button', { name }).click();
const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(content),
});

describe.skipIf(noBrowser)('importing on the page (needs Chromium)', () => {
  const service = new Service(new Workshop({ temporal: true, sandbox: true }), { tokens: true });
  const pages = new Pages(service);
  const itemsOf = async (bank: string) => (await service.client.items.list({ bank })).items;

  test('offers a sample, shows what will happen first, and takes each choice that it asks for', async () => {
    const page = await pages.open('#/banks', TOKENS.admin);
    await page.getByRole('button', { name: 'Import' }).first().click();
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download a sample')]);
    const sample = readFileSync(await download.path(), 'utf8');
    await page.getByLabel('File', { exact: true }).setInputFiles(file('sample.csv', sample));
    await page.getByLabel('Bank', { exact: true }).fill('Science');
    await press(page, 'Preview');
    await see(page, '4 items will be added');
    await expect(itemsOf('Science')).rejects.toThrow('There is no bank');
    await press(page, 'Import');
    await see(page, '4 items added');

    const corrected = [
      'question,A,B,C,D,key,image,hint',
      'Which gas do plants take in to make sugar?,Oxygen,Nitrogen,Carbon dioxide,Argon,3,,',
      'What is in the picture?,A dot,A line,A ring,A star,1,pictures/dot.png,Look closely',
      'Which is a metal?,Tin,Oak,Ice,Air,Iron,,',
    ];
    await page.getByLabel('File', { exact: true }).setInputFiles(file('more.csv', corrected.join('\n')));
    await press(page, 'Preview');
    await see(page, 'could mean');
    await page.getByLabel('How its keys are written').selectOption('from-1');
    await page.getByLabel('Pictures').setInputFiles(file('dot.png', PNG));
    await press(page, 'Preview');
    await see(page, 'skip the bad rows.');
    await page.getByLabel('Skip the bad rows').check();
    await press(page, 'Preview');
    await see(page, '2 items will be added');
    await see(page, 'The column "hint" is not imported.');
    await page.getByLabel('What to do with line 2').selectOption('replace');
    await see(page, '1 to change, 1 skipped');
    await audit(page, 'import preview');
    await press(page, 'Import');
    await see(page, '1 item added');

    const items = await itemsOf('Science');
    expect(items.map((item) => [item.version, keyText(item), !!item.figure])).toEqual([
      [2, 'Carbon dioxide', false],
      [1, 'False', false],
      [1, '144', false],
      [1, 'The tide was rising', false],
      [1, 'A dot', true],
    ]);
  });

  test("a reviewer can keep a key that a file doubts, and the item's approval stands", async () => {
    const send = (key: string) =>
      service.request(
        'POST',
        '/v1/banks/Capitals/imports?name=q.csv',
        `id,question,A,B,key\nperu,What is the capital of Peru?,Lima,Cusco,${key}`,
      );
    await send('A');
    const approval = await service.client.reviews.send({
      decisions: [{ item: 'peru', action: 'approve', version: 1 }],
    });
    await service.client.reviews.wait(approval.id);
    await send('B');
    const page = await pages.open('#/review?item=peru', TOKENS.admin);
    await page.getByRole('button', { name: "This item's key is right" }).click();
    await see(page, 'Its key was confirmed.');
    const kept = await service.client.items.get('peru');
    expect(kept).toMatchObject({ version: 1, status: 'approved', flags: [] });
    expect(kept.warnings.map(({ rule }) => rule)).not.toContain('other_key');
    expect((await service.client.items.list({ bank: 'Capitals', flagged: true })).items).toEqual([]);
  });
});
