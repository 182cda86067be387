import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import type { ItemDetail, NewDecision } from '../../client/index.js';
import { Service, TOKENS } from '../support/service.js';
import { passage, Workshop } from '../support/workshop.js';
import { audit, Pages, PHONE, see } from './browser.js';
import { noBrowser } from './chromium.js';

const EVENTUALLY = { timeout: 60_000 };
const PASSAGE = 'Urchins graze on kelp. Otters eat urchins. Storms move the sand.';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, disabled: false }).first();
const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });

describe.skipIf(noBrowser)('reviewing on the page (needs Chromium)', () => {
  const workshop = new Workshop({ temporal: true, sandbox: true });
  const service = new Service(workshop, { tokens: true });
  const pages = new Pages(service);

  const read = ({ id }: { id: string }): Promise<ItemDetail> => service.client.items.get(id);
  const statuses = async (bank: string) => (await service.client.banks.get(bank)).statuses;

  async function bankOf(bank: string, count: number): Promise<ItemDetail[]> {
    const row = (index: number) => ({
      stem: `What do urchins eat at reef ${bank}${index}?`,
      options: ['Kelp', 'Sand', 'Otters'].map((text, place) => ({
        text,
        feedback: place ? `Wrong: ${text}.` : 'Right.',
      })),
      key: 0,
      explanation: 'They graze on kelp.',
      passage: PASSAGE,
    });
    const content = Array.from({ length: count }, (_, index) => JSON.stringify(row(index))).join('\n');
    const { items } = await service.client.imports.create(bank, { name: `${bank}.jsonl`, content });
    return Promise.all(items.slice(0, 3).map(read));
  }

  /** As the operator, in another window. */
  async function elsewhere(
    { id, version }: ItemDetail,
    decision: Omit<NewDecision, 'item' | 'version'>,
  ): Promise<void> {
    const { reviews } = service.client;
    await reviews.wait((await reviews.send({ decisions: [{ item: id, version, ...decision }] })).id);
  }

  async function showing(page: Page, { stem }: ItemDetail): Promise<void> {
    await page.locator('.lead .stem', { hasText: stem }).waitFor();
    await button(page, 'Approve').waitFor();
  }

  test('tells the second reviewer, decides once on a double click, and knows the last draft', async () => {
    const [first, second, third] = await bankOf('twice', 3);
    const page = await pages.open('#/review?bank=twice', TOKENS.review);
    await showing(page, first!);
    await elsewhere(first!, { action: 'reject', feedback: 'Two answers fit.' });
    await button(page, 'Approve').click();
    await see(page, /rejected by operator since you saw it as a draft.*Two answers fit/);

    await showing(page, second!);
    await button(page, 'Approve').dblclick({ delay: 100 });
    await showing(page, third!);
    await expect.poll(() => statuses('twice'), EVENTUALLY).toMatchObject({ rejected: 1, approved: 1, draft: 1 });
    expect((await read(third!)).decisions).toEqual([]);

    await elsewhere(second!, { action: 'reopen', status: 'approved' });
    await page.getByLabel('Search items').fill('twice2');
    await see(page, /^1 item$/);
    await button(page, 'Approve').click();
    await page.getByRole('link', { name: 'Review the 1 other draft' }).click();
    await showing(page, second!);
    await button(page, 'Approve').click();
    await see(page, 'That was the last draft in twice');
  });

  test('says what a bulk decision will do, spares the rejected, reaches all that match, and undoes it', async () => {
    const [first, second, third] = await bankOf('many', 15);
    const page = await pages.open('#/runs', TOKENS.review);
    // Short pages, so that a small bank has items that are not listed.
    await page.route(/\/v1\/items\?(?!.*limit)/, (route) =>
      route.continue({ url: `${route.request().url()}&limit=13` }),
    );
    await page.goto(`${service.url}/#/review?bank=many`);
    for (const item of [first, second]) {
      await showing(page, item!);
      await page.keyboard.press('r');
    }
    await showing(page, third!);
    await page.locator('.queue li .badge', { hasText: 'Rejected' }).nth(1).waitFor();
    await page.getByLabel('Select all listed items').check();
    await see(page, '11 selected');
    await button(page, 'Select all that match').click();
    await see(page, '13 selected');
    await page.getByLabel(`Select: ${first!.stem}`).check();
    await button(page, 'Approve').dblclick();
    await see(page, 'Left as they are: 1 rejected.');
    await audit(page, 'bulk decision');
    await button(page, 'Approve 13 items').click();
    await see(page, '13 items approved');
    expect(await statuses('many')).toMatchObject({ approved: 13, rejected: 2 });

    await elsewhere(third!, { action: 'reject', status: 'approved' });
    await button(page, 'Undo').click();
    await see(page, '12 items put back');
    await see(page, '1 item not put back');
    expect(await statuses('many')).toMatchObject({ draft: 12, rejected: 3 });
  });

  test('on a phone, decides on the open item and not on ticked rows, and shows a failed save', async () => {
    const [first, second, third] = await bankOf('phone', 3);
    const page = await pages.open('#/review?bank=phone', TOKENS.review, PHONE);
    await page.getByLabel(`Select: ${first!.stem}`).check();
    await page.getByRole('link', { name: second!.stem }).click();
    await showing(page, second!);
    await button(page, 'Approve').click();
    await expect.poll(async () => (await read(second!)).status, EVENTUALLY).toBe('approved');
    expect((await read(first!)).decisions).toEqual([]);

    await showing(page, third!);
    await button(page, 'Edit').click();
    await page.keyboard.type(' Why?');
    await page.route('**/v1/reviews', (route) => route.abort(), { times: 1 });
    await page.keyboard.press('Control+Enter');
    const error = page.getByRole('alert').filter({ hasText: 'The edit was not saved' });
    await error.waitFor();
    const { y, height } = (await error.boundingBox())!;
    expect(y).toBeGreaterThan(0);
    expect(y + height).toBeLessThan(PHONE.height);
  });

  test("merges an edit with another's by option, shows the clash, blocks stale parts, and restores", async () => {
    const [item] = await bankOf('both', 1);
    const [kelp, sand, otters] = item!.options.map(({ id }) => ({ id }));
    const page = await pages.open('#/review?bank=both', TOKENS.review);
    await showing(page, item!);
    await page.keyboard.press('e');
    await field(page, 'Option A').fill('Sea grass');
    await field(page, 'Feedback for B').fill('Mine.');
    const options = [kelp!, { ...sand, text: 'Mud', feedback: 'Theirs.' }, otters!];
    await elsewhere(item!, { action: 'edit', changes: { options, key: otters!.id } });
    await page.keyboard.press('Control+Enter');
    await page.getByRole('group', { name: 'Feedback for B' }).getByText('Theirs.').waitFor();
    await audit(page, 'clash');
    await button(page, 'Keep theirs').click();
    await page.getByLabel('Otters eat urchins.').check();
    await button(page, 'Save and check again').click();

    await see(page, 'Check these parts before you approve');
    expect(await read(item!)).toMatchObject({
      version: 3,
      options: [{ text: 'Sea grass' }, { text: 'Mud', feedback: 'Theirs.' }, { text: 'Otters' }],
      key: otters!.id,
      evidence: [{ quote: 'Otters eat urchins.', sentence: 2 }],
      stale: [`feedback:${kelp!.id}`, `feedback:${otters!.id}`, 'explanation'],
    });
    await button(page, 'Approve').click();
    await see(page, 'the feedback for A, the feedback for C and the explanation may no longer fit');
    await audit(page, 'stale parts');
    await button(page, 'Confirm all').click();
    await see(page, 'Confirmed: the feedback for A');
    await button(page, 'Approve').click();
    await see(page, '1 item approved');

    await button(page, 'Restore version 1').click();
    await see(page, 'Version 1 restored');
    const { options: old, key, evidence } = item!;
    expect(await read(item!)).toMatchObject({ version: 5, status: 'draft', options: old, key, evidence });
  });

  test('solves and explains a maths problem again when a number is changed', async () => {
    const stem = (a: number, b: number): string => `In triangle ABC, ∠C = 90°, AC = ${a} and BC = ${b}. Find AB.`;
    const row = { kind: 'math', stem: stem(3, 4), options: ['5', '7', '12'], key: 0, explanation: 'AB = 5.' };
    await service.client.imports.create('sums', { name: 'sums.jsonl', content: JSON.stringify(row) });
    const page = await pages.open('#/review?bank=sums', TOKENS.review);
    await button(page, 'Edit').click();
    await field(page, 'Question').fill(stem(8, 15));
    await page.keyboard.press('Control+Enter');
    await see(page, 'The key was computed');
    expect(await page.locator('.lead .options .key p').textContent()).toBe('17');
    expect(await page.locator('.lead .explanation').textContent()).toContain('The answer is 17.');
  });

  test('cancels a revision while the model hangs', async () => {
    const { sources, runs, items } = service.client;
    const [source] = await sources.upload([{ name: 'text.txt', content: passage(8) }]);
    const counts = { 'text-based': 1, inferential: 0, 'main-idea': 0 };
    await runs.wait((await runs.start({ pipeline: 'reading', sources: [source!.id], counts, bank: 'hangs' })).id);
    const item = await read((await items.list({ bank: 'hangs' })).items[0]!);
    let answer = (): void => {};
    workshop.script({ question: (_, usual) => new Promise((resolve) => (answer = () => resolve(usual()))) });

    const page = await pages.open('#/review?bank=hangs', TOKENS.review);
    await showing(page, item);
    await page.keyboard.press('v');
    await page.keyboard.type('Simpler');
    await page.keyboard.press('Control+Enter');
    await expect.poll(() => workshop.requests('question'), EVENTUALLY).toHaveLength(1);
    await button(page, 'Cancel the revision').click();
    await button(page, 'Approve').click();
    await see(page, '1 item approved');
    answer();
    const { decisions, version } = await read(item);
    expect([version, ...decisions.map(({ result }) => result)]).toEqual([1, 'not-revised', 'applied', 'applied']);
  });
});
