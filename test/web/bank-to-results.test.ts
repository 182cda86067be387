import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { scoresOf } from '../formats/logistic-class.js';
import { Service, TOKENS } from '../support/service.js';
import { Workshop } from '../support/workshop.js';
import { audit, Pages, see } from './browser.js';
import { noBrowser } from './chromium.js';

describe.skipIf(noBrowser)('from an empty home to results (needs Chromium)', () => {
  const service = new Service(new Workshop({ temporal: true }), { tokens: true });
  const pages = new Pages(service);

  test('a teacher makes questions, prints two forms, adds their responses and finds a key in doubt', async () => {
    const page = await pages.open('#/create?bank=Year%208', TOKENS.admin);
    const press = (name: string) => page.getByRole('button', { name, exact: true }).first().click();
    const downloaded = async (name: string) => {
      const [download] = await Promise.all([page.waitForEvent('download'), press(name)]);
      return readFileSync(await download.path(), 'utf8');
    };
    await page.getByRole('radio', { name: 'From the library' }).check();
    await page.getByLabel('Topic', { exact: true }).selectOption('percent');
    await page.getByLabel('Number of items').fill('16');
    await press('Generate');
    await see(page, '16 of 16 items made');

    await page.getByRole('link', { name: 'Tests', exact: true }).click();
    await page.getByRole('link', { name: 'Build a test' }).click();
    await page.getByLabel('Title').fill('Percent');
    await page.getByLabel('Also use 16 drafts').check();
    await page.getByLabel('Questions', { exact: true }).fill('6');
    await press('Choose the questions');
    await press('Save the test');
    await press('Download');
    await page.getByLabel('Format').selectOption('html');
    const printed = await downloaded('Download the test');
    expect(printed).toMatch(/Percent · Form A.*Percent · Form B/s);
    const letters = printed.match(/(?<=<b>)[A-D](?=:)/g)!;
    const keys = { A: letters.slice(0, 6), B: letters.slice(6) };
    await page.keyboard.press('Escape');

    await press('Add responses');
    const sample = await downloaded('Download a sample file');
    expect(sample).toContain(`,B,${keys.B}`);
    // Those who know question 3 of form B choose the letter after its key.
    const rows = Object.entries(keys).flatMap(([form, own], seed) =>
      scoresOf(Array(6).fill({ a: 1.8, b: -0.6 }), 60, seed).map((scores, learner) => {
        const chosen = own.map((key, at) => {
          const known = 'ABCD'.indexOf(key) + Number(form === 'B' && at === 2);
          return 'ABCD'[(known + (scores[at] === '1' ? 0 : 1 + ((learner + at) % 3))) % 4];
        });
        return `Pupil ${form}${learner},${form},${chosen}`;
      }),
    );
    const buffer = Buffer.from(sample + rows.join('\n'));
    await page.getByLabel('Responses', { exact: true }).setInputFiles({ name: '8b.csv', mimeType: 'text/csv', buffer });
    await press('Analyse');
    await press('See the results');
    await see(page, '1 suspect key');
    await page.getByRole('img', { name: /Information. Form A peaks.*Form B peaks/ }).waitFor();
    await page.getByText("Each question's figures and curve").click();
    await expect
      .poll(() => page.getByRole('img', { name: /chance of a right answer/ }).count(), { timeout: 60_000 })
      .toBe(12);
    await audit(page, 'test results');

    await page.locator('.notice.bad').getByRole('link', { name: 'Form B, question 3' }).click();
    await see(page, 'ability for an even chance');
    await page.locator('.part').getByText('the stronger ones preferred it').waitFor();
  });
});
