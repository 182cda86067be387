import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Service, TOKENS } from '../support/service.js';
import { Workshop } from '../support/workshop.js';
import { audit, Pages, see } from './browser.js';
import { noBrowser } from './chromium.js';

const rows = (metal: string): string =>
  [
    'id,question,A,B,C,key,topic,difficulty',
    `tin,Which is a metal?,Tin,Oak,Ice,${metal},Materials,easy`,
    'glass,Which lets light through?,Brick,Glass,Lead,B,Materials,hard',
    'moon,What goes round the Earth?,Mars,Venus,The Moon,C,Space,easy',
  ].join('\n');

describe.skipIf(noBrowser)('tags and keeping on the page (needs Chromium)', () => {
  const service = new Service(new Workshop({ temporal: true }), { tokens: true });
  const pages = new Pages(service);

  test('filters by tag, tags and exports what matches, and renames and deletes the bank', async () => {
    const { imports, reviews, items, banks } = service.client;
    await imports.create('Science', { name: 'year-7.csv', content: rows('A') });
    await reviews.wait((await reviews.send({ decisions: [{ item: 'tin', version: 1, action: 'approve' }] })).id);
    await imports.create('Science', { name: 'year-7.csv', content: rows('B') });
    const page = await pages.open('#/banks/Science', TOKENS.admin);
    const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();

    await page.getByLabel('Tagged').selectOption('topic=Materials');
    await page.getByRole('status').getByText('2 items').waitFor();
    await press('Tag these');
    await page.getByLabel('Tag name').fill('Unit');
    await page.getByLabel('Value').fill('4');
    await press('Add');
    await see(page, '2 items changed');
    await press('Close');
    await see(page, 'Unit: 4');
    await audit(page, 'a bank by tag');
    expect(await items.get('tin')).toMatchObject({ version: 1, status: 'approved', tags: { unit: ['4'] } });

    await press('Download these');
    await page.getByLabel('GIFT').check();
    await page.getByLabel('Include 1 draft').check();
    await press('Download 2 items');
    await see(page, 'The key is in doubt: 1 item');
    const [download] = await Promise.all([page.waitForEvent('download'), press('Leave them out')]);
    expect(readFileSync(await download.path(), 'utf8').match(/\[id:\w+/g)).toEqual(['[id:glass']);
    await press('Close');

    await page.getByRole('link', { name: 'Which lets light through?' }).click();
    await press('Remove Difficulty: hard');
    await page.getByText('Difficulty: hard').waitFor({ state: 'detached' });
    await page.getByLabel('Select all listed items').check();
    await audit(page, 'a selection and its tags');

    await page.getByRole('link', { name: 'Science', exact: true }).click();
    await press('Manage');
    await page.getByLabel('New name').fill('Year 7');
    await press('Rename');
    await page.getByRole('heading', { name: 'Year 7', exact: true }).waitFor();
    await press('Manage');
    await page.getByLabel('What to do with this bank').selectOption('delete');
    await see(page, 'This deletes 3 items (1 approved)');
    await page.getByLabel("Type the bank's name").fill('Year 7');
    await audit(page, 'deleting a bank');
    await press('Delete the bank');
    await see(page, 'Year 7 was deleted');
    expect((await banks.list()).banks).toEqual([]);
  });
});
