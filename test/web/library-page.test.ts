// From the library to a bank with no model, in real Chromium.
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { Service } from '../support/service.js';
import { Workshop } from '../support/workshop.js';
import { audit, Pages, PHONE, see } from './browser.js';
import { noBrowser } from './chromium.js';

const press = (page: Page, name: string) => page.getByRole('button', { name }).first().click();
const follow = (page: Page, name: string) => page.getByRole('link', { name }).first().click();
const topOf = async (page: Page, selector: string) => (await page.locator(selector).first().boundingBox())!.y;

describe.skipIf(noBrowser)('the library on the page (needs Chromium)', () => {
  const shop = new Workshop({ temporal: true });
  const service = new Service(shop);
  const pages = new Pages(service);

  test('is browsed, previewed and picked from, and its run has a name and shows its questions first', async () => {
    const page = await pages.open('#/create?bank=Shapes');
    await page.getByRole('radio', { name: 'From the library' }).check();
    await page.getByLabel('Topic', { exact: true }).selectOption('area');
    await page.getByLabel('Grade', { exact: true }).selectOption('6');
    await page.getByLabel('Number of items').fill('2');
    await page.getByLabel('Name (optional)').fill('Friday quiz');
    await page.getByText('Tags for every item').click();
    await page.getByLabel('Tag name').fill('unit');
    await page.getByLabel('Value', { exact: true }).fill('4');
    await audit(page, 'library');

    await press(page, 'Preview Trapezoid');
    const options = page.locator('dialog .options');
    const first = await options.textContent();
    await page.locator('dialog img').waitFor();
    await press(page, 'Other numbers');
    await expect.poll(() => options.textContent(), { timeout: 120_000 }).not.toBe(first);
    await audit(page, 'library preview');
    await press(page, 'Pick this');

    await page.getByText('Model and limits').click();
    expect(await page.getByLabel('Model', { exact: true }).locator('option').allTextContents()).toEqual([
      'scripted (OpenAI)',
      'None: code alone',
    ]);
    await press(page, 'Generate');
    await see(page, '2 of 2 items made');
    await page.locator('.key-line').nth(1).waitFor();
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('Friday quiz');
    expect(await page.locator('.agent-steps').count()).toBe(0);
    await audit(page, 'library run');
    const { items } = await service.client.items.list({ bank: 'Shapes' });
    expect(items).toMatchObject(Array(2).fill({ tags: { unit: ['4'] }, provenance: { itemModel: 'trapezoid' } }));
    expect(shop.requests()).toEqual([]);

    await page.setViewportSize(PHONE);
    await page.locator('.slots a').first().click();
    await page.locator('.item img').waitFor();
    expect(await topOf(page, '.item .stem')).toBeLessThan(await topOf(page, '.item img'));
    expect(await topOf(page, '.item img')).toBeLessThan(await topOf(page, '.item .options'));
    await audit(page, 'figure first');

    const unnamed = await service.client.runs.start({ pipeline: 'math', library: { count: 1, topics: ['circles'] } });
    expect(unnamed.name).toBe('Circles');
  });

  test('a bank shows its keys before its charts, finds phrases, pages both ways and refuses in words', async () => {
    const rows = Array.from({ length: 55 }, (_, id) => ({
      id: `q${id}`,
      question: `Is box ${id} ${id < 2 ? 'dark red' : 'red or dark'}?`,
      options: [`Answer ${id}`, 'No', 'Perhaps'],
      key: 0,
    }));
    const content = rows.map((row) => JSON.stringify(row)).join('\n');
    await service.client.imports.create('Boxes', { name: 'boxes.jsonl', content });
    const page = await pages.open('#/banks/Boxes');
    await see(page, 'Key: Answer 0');
    expect(await topOf(page, '.key-line')).toBeLessThan(await topOf(page, '.tiles'));
    for (const [name, box] of [
      ['Next', 25],
      ['Next', 50],
      ['Previous', 25],
      ['Previous', 0],
    ]) {
      await follow(page, `${name} page`);
      await see(page, `Is box ${box} `);
    }
    await page.getByLabel('Search items').fill('“Dark  red” box');
    await page.getByRole('status').getByText('2 items', { exact: true }).waitFor();
    await audit(page, 'bank with keys');

    await page.goto(`${service.url}/#/create`);
    await page.getByRole('radio', { name: 'From the library' }).check();
    await page.getByLabel('What to ask about').fill('mobile phone tariffs');
    await page.locator('.sums div', { hasText: /^Model calls[1-9]/ }).waitFor();
    await page.getByLabel('Number of items').fill('0');
    await see(page, '“Number of items” must be 1 or more.');
  });
});
