import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import type { NewRun } from '../../client/index.js';
import { column, makePdf } from '../readers/make-pdf.js';
import { faults } from '../scripted-model/server.js';
import { Service } from '../support/service.js';
import { passage, Workshop } from '../support/workshop.js';
import { audit, Pages, see } from './browser.js';
import { noBrowser } from './chromium.js';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

describe.skipIf(noBrowser)("a run's page (needs Chromium)", () => {
  const shop = new Workshop({ temporal: true, sandbox: true });
  shop.env.ITEMWRIGHT_PRICES = JSON.stringify({ 'openai:scripted': { input: 3, output: 15 } });
  shop.env.ITEMWRIGHT_API_MODELS = 'openai:scripted, anthropic:unknown-model, compatible:gone';
  const service = new Service(shop);
  const pages = new Pages(service);

  async function reading(name: string): Promise<NewRun> {
    const [source] = await service.client.sources.upload([{ name, content: passage(12, name) }]);
    return { pipeline: 'reading', sources: [source!.id], counts: { 'text-based': 1 } };
  }
  const open = async (request: NewRun) => pages.open(`#/runs/${(await service.client.runs.start(request)).id}`);

  test('takes another model for an unknown one, says why calls fail, and tries a failed item again', async () => {
    let fail!: (error: Error) => void;
    const held = new Promise<never>((_, reject) => (fail = reject));
    shop.script({ review: () => (shop.requests('review').length === 1 ? faults.disconnect() : held) });
    const page = await open({ ...(await reading('tides.txt')), model: 'anthropic:unknown-model' });
    await see(page, 'Paused: there is no such model');
    await page.getByLabel('Model').selectOption('openai:scripted');
    await press(page, 'Resume');

    await see(page, 'A step is failing, and is being tried again');
    await see(page, /^The connection to openai:scripted/);
    await expect.poll(() => shop.requests('review').length, { timeout: 120_000 }).toBe(2);
    fail(new Error('Not this one.'));
    await see(page, '1 item could not be made');
    await see(page, 'Try failed items again');
    await see(page, 'Confirmed cost');
    await see(page, /If the vendor bills them, that is up to .* more in cost/);
    await audit(page, 'failed run');

    shop.script({});
    await press(page, 'Try failed items again');
    await see(page, '1 of 1 item made');
    await page.getByLabel("Show the agents' work").check();
    await see(page, 'Formatter');
    expect(shop.requests()).toHaveLength(1);
  });

  test('asks for the password of a PDF that could not be read', async () => {
    const content = makePdf([column(passage(8, 'locked').split(/(?<=\.) /), 40, 700, 8)], 'nectar');
    const [locked] = await service.client.sources.upload([{ name: 'locked.pdf', content }]);
    const page = await open({ pipeline: 'reading', sources: [locked!.id], counts: { 'text-based': 1 } });
    await page.getByLabel("The PDF's password").fill('nectar');
    await press(page, 'Try failed items again');
    await see(page, '1 of 1 item made');
  });

  test('offers a cap that would finish the run, and cancels it', async () => {
    shop.script({ review: () => faults.hang() });
    const request = await reading('kelp.txt');
    const maxTokens = (await service.client.runs.estimate(request)).largestCall.tokens;
    const page = await open({ ...request, maxTokens });
    const suggested = Number(await page.getByLabel('Pause at these tokens').inputValue());
    expect(suggested).toBeGreaterThan(maxTokens);
    await audit(page, 'paused at a cap');
    await press(page, 'Raise and resume');
    await page.getByLabel("Show the agents' work").check();
    await see(page, 'Length Determiner');
    await press(page, 'Cancel run');
    await audit(page, 'cancelling');
    await press(page, 'Cancel the run');
    await see(page, 'Cancelled');
    expect((await service.client.runs.list()).runs[0]).toMatchObject({ status: 'cancelled', maxTokens: suggested });
    await page.getByRole('link', { name: 'Runs' }).first().click();
    await page.getByRole('link', { name: 'kelp.txt' }).waitFor();
    await audit(page, 'runs');
  });

  test('says that the model is down when Generate is pressed, and keeps what was typed', async () => {
    const gone = createServer().listen(0, '127.0.0.1');
    await once(gone, 'listening');
    shop.env.ITEMWRIGHT_COMPATIBLE_BASE_URL = `http://127.0.0.1:${(gone.address() as AddressInfo).port}/v1`;
    await once(gone.close(), 'close');
    const problem = 'In triangle ABC, angle A = 50° and angle B = 60°. Find angle C.';

    const page = await pages.open('#/create');
    await page.getByRole('radio', { name: /Maths/ }).check();
    await page.locator('textarea').fill(problem);
    await page.getByText('Model and limits').click();
    await page.getByLabel('Model', { exact: true }).selectOption('compatible:gone');
    const answer = page.waitForResponse((response) => response.status() >= 500);
    await press(page, 'Generate');
    expect((await answer).status()).toBe(503);
    await see(page, /^Cannot reach the model server at/);
    expect(await page.locator('textarea').inputValue()).toBe(problem);
  });
});
