import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import type { Locator, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../adapters/package-root.js';
import type { ItemDetail } from '../../client/index.js';
import { seedItems } from '../support/seed-items.js';
import { Service, TOKENS } from '../support/service.js';
import { Workshop } from '../support/workshop.js';
import { audit, Pages, PHONE, see, signIn } from './browser.js';
import { noBrowser } from './chromium.js';
import { otterScript, QUESTIONS, REVISED_STEM } from './otter-script.js';

const OTTERS = packagePath('examples', 'sea-otters.txt');
const EVENTUALLY = { timeout: 120_000 };

const button = (page: Page | Locator, name: string | RegExp) => page.getByRole('button', { name }).first();
const link = (page: Page | Locator, name: string | RegExp) => page.getByRole('link', { name }).first();
const rows = (page: Page) => page.getByRole('region', { name: 'Queue' }).getByRole('listitem');
const pane = (page: Page) => page.getByRole('region', { name: 'Item', exact: true });
const file = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** Until this item is on show and can be decided on. */
async function showing(page: Page, stem: string): Promise<void> {
  await pane(page).locator('.lead .stem', { hasText: stem }).waitFor();
  await page.getByRole('button', { name: 'Approve', disabled: false }).waitFor();
}

describe.skipIf(noBrowser)('the review page (needs Chromium)', () => {
  const workshop = new Workshop({ temporal: true, sandbox: true });
  workshop.env.ITEMWRIGHT_PRICES = JSON.stringify({ 'openai:scripted': { input: 3, output: 15 } });
  const service = new Service(workshop, { tokens: true });
  const pages = new Pages(service);

  /** Imports plain rows, and gives their items. */
  async function bankOf(bank: string, records: object[]): Promise<ItemDetail[]> {
    const content = records.map((record, id) => JSON.stringify({ id: `q${id}`, key: 0, ...record })).join('\n');
    const { items } = await service.client.imports.create(bank, { name: `${bank}.jsonl`, content });
    return Promise.all(items.map(({ id }) => service.client.items.get(id)));
  }
  const otterRows = QUESTIONS.map(({ stem, answers }) => ({
    question: stem,
    options: answers.map(([text]) => text),
    passage: readFileSync(OTTERS, 'utf8'),
  }));

  /** Scripts the otter questions, and holds the Evaluator's replies until the result is called. */
  function holdReviews(): () => void {
    let release!: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    workshop.script({ ...otterScript, review: (...request) => held.then(() => otterScript.review!(...request)) });
    return release;
  }

  test('asks for a token, and says what to do while there is nothing to show', async () => {
    const page = await pages.open('#/review', 'not-the-right-token');
    await see(page, 'does not know this token');
    await audit(page, 'sign in');
    await signIn(page, TOKENS.admin);
    await see(page, 'No drafts are waiting');
    await audit(page, 'empty queue');
    await link(page, 'Runs').click();
    await see(page, 'No runs yet');
    await link(page, 'Banks').click();
    await see(page, 'No banks yet');
    await page.goto(`${service.url}/#/runs/nowhere`);
    await see(page, /no run "nowhere"/);
    await audit(page, 'missing run');
  });

  test('takes a document through generating, revising and approving to an export', async () => {
    const release = holdReviews();
    const page = await pages.open('', TOKENS.admin);
    await page.getByLabel('Drop a chapter here').setInputFiles(file('slides.pptx', 'PK'));
    await see(page, 'slides.pptx was not added');
    const dataTransfer = await page.evaluateHandle(`{
      const dragged = new DataTransfer();
      dragged.items.add(new File([${JSON.stringify(readFileSync(OTTERS, 'utf8'))}], 'sea-otters.txt'));
      dragged;
    }`);
    await page.locator('.drop-zone').dispatchEvent('drop', { dataTransfer });
    for (const [type, count] of Object.entries({ 'Text-based': 2, Inferential: 2, 'Main idea': 1 }))
      await page.getByLabel(type).fill(`${count}`);
    await page.getByLabel('Bank').fill('Coastal ecology');
    await page.locator('.sums div', { hasText: /^Items5$/ }).waitFor();
    expect(workshop.requests()).toEqual([]);
    await audit(page, 'create');

    await button(page, 'Generate').click();
    await page.getByLabel("Show the agents' work").check();
    await see(page, 'Main Idea Question Generator');
    await see(page, '0 of 5 items made');
    await audit(page, 'running');
    await button(page, 'Pause').click();
    await see(page, 'This run is paused');
    await button(page, 'Resume').click();
    await button(page, 'Pause').waitFor();
    release();
    await see(page, '5 of 5 items made');
    await link(page, 'Review 5 items').click();

    await showing(page, QUESTIONS[0]!.stem);
    expect(await page.locator('mark').allTextContents()).toEqual([expect.stringContaining('for their thick fur.')]);
    await page.keyboard.press('v');
    await page.keyboard.type('Ask what drew them there, and avoid "why".');
    await audit(page, 'revision request');
    await page.keyboard.press('Control+Enter');
    await showing(page, REVISED_STEM);
    expect(workshop.requests('question').at(-1)!.text).toContain('Ask what drew them there, and avoid "why".');
    await see(page, 'operator asked for a revision of version 1');
    expect(await page.locator('del').first().textContent()).toMatch(/^removed: Why/);

    for (const [index, key] of [...'ara'].entries()) {
      await page.keyboard.press(key);
      await showing(page, QUESTIONS[index + 1]!.stem);
    }
    await expect
      .poll(
        () =>
          rows(page)
            .getByText(/^(Approved|Rejected)$/)
            .count(),
        EVENTUALLY,
      )
      .toBe(3);
    await page.getByText('checks passed').click();
    await audit(page, 'reading item');
    await rows(page).first().getByRole('link').click();
    await showing(page, REVISED_STEM);
    await page.getByText('What each agent did').click();
    await page.getByText('Evaluator, to').first().click();
    await see(page, 'You are not told the keys');
    await audit(page, 'history and trail');

    await link(pane(page), 'Coastal ecology').click();
    await see(page, 'for each item in use');
    await button(page, 'Export').click();
    await page.getByLabel('Canvas').check();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download 2 items').click()]);
    await see(page, '2 drafts left out');
    await audit(page, 'export');
    expect(download.suggestedFilename()).toMatch(/^Coastal.ecology.*\.zip$/);
    const exported = Object.values(unzipSync(readFileSync(await download.path()))).map((bytes) => strFromU8(bytes));
    const stems = [REVISED_STEM, ...QUESTIONS.map(({ stem }) => stem)];
    expect(stems.filter((stem) => exported.join().includes(stem))).toEqual([REVISED_STEM, QUESTIONS[2]!.stem]);

    await page.keyboard.press('Escape');
    await button(page, 'Export').click();
    await page.getByRole('option', { name: /since the Canvas/ }).waitFor({ state: 'attached' });
    await page.getByLabel('Which items').selectOption({ index: 1 });
    await button(page, 'Download the changes').click();
    await see(page, 'No item is new or changed');
  });

  test('shows a typed problem beside its figure, and says why another gave no item', async () => {
    const page = await pages.open('#/create?bank=Triangles', TOKENS.admin);
    const [problem] = readFileSync(packagePath('examples', 'problems.txt'), 'utf8').split('\n');
    const impossible = 'In triangle ABC, ∠C = 90°, AB = 5 and BC = 8. Find AC.';
    await page.getByLabel('Maths').check();
    await page.getByLabel('Problems', { exact: true }).fill(`${problem}\n\n${impossible}`);
    await page.getByText('Model and limits').click();
    await page.getByLabel('Model', { exact: true }).selectOption('none');
    await page.locator('.sums div', { hasText: /^Model calls0$/ }).waitFor();
    await audit(page, 'create maths');
    await button(page, 'Generate').click();
    await see(page, '1 short');
    await see(page, /givens cannot all be true: No figure satisfies .*AB = 5/);
    expect(await page.locator('q').textContent()).toBe(impossible);
    await link(page, 'Find CD').waitFor();
    await audit(page, 'shortfall');

    await link(page, 'Review 1 item').click();
    await see(page, 'The key was computed');
    const figure = pane(page).getByRole('img');
    await expect.poll(() => figure.evaluate((image) => image.naturalWidth), EVENTUALLY).toBeGreaterThan(100);
    expect(await page.locator('.options .key p').textContent()).toBe('5 cm');
    expect(await link(page, 'Temporal history').getAttribute('href')).toContain('/workflows/math-');
    await page.keyboard.press('a');
    await see(page, 'That was the last draft');
    await audit(page, 'maths item');
  });

  test('keeps text as text, and typesets only what is maths', async () => {
    const markup = (place: string) => `<img src=x onerror=alert(1)><script>alert(2)</script><b id=made>${place}</b>`;
    const bank = '<b id=made>&amp; 50%/#?';
    const prices = 'A pen is $5 and a book is $8, or $5 and $8 with tax';
    const options = [markup('option'), prices, '$\\frac{3}{4}$ of \\(x^2\\)', '$\\href{javascript:alert(3)}{go}$'];
    const [item] = await bankOf(bank, [{ question: markup('stem'), passage: markup('passage'), options }]);
    const decisions = [{ item: item!.id, version: 1, action: 'reject' as const, feedback: markup('note') }];
    await service.client.reviews.wait((await service.client.reviews.send({ decisions })).id);

    const page = await pages.open('#/banks', TOKENS.review);
    await link(page, bank).click();
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(bank);
    await link(page, markup('stem')).click();
    for (const place of ['stem', 'passage', 'option', 'note'])
      await pane(page).getByText(markup(place)).first().waitFor();
    await page.locator('math mfrac').waitFor();
    expect(await page.locator('math').allTextContents()).toEqual(['34', 'x2']);
    expect(await page.locator('.options p').nth(1).textContent()).toBe(prices);
    expect(await page.locator('#made, main img, main script, [href^=javascript]').count()).toBe(0);
    await audit(page, 'formulas');
  });

  test('explains a stale decision, and loses nothing that was typed', async () => {
    const [first, second] = await bankOf('Shared', otterRows.slice(0, 2));
    const editElsewhere = async ({ id }: ItemDetail, changes: object) => {
      const decisions = [{ item: id, version: 1, action: 'edit' as const, changes }];
      await service.client.reviews.wait((await service.client.reviews.send({ decisions })).id);
    };
    const page = await pages.open('#/review?bank=Shared', TOKENS.review);
    await showing(page, first!.stem);
    await editElsewhere(first!, { stem: 'Why did the traders sail there?' });
    await page.keyboard.press('a');
    await see(page, '1 item not approved');
    expect(await page.getByLabel('Messages').textContent()).toContain('operator');
    await rows(page).getByText('Why did the traders sail there?').waitFor();
    expect(await service.client.items.get(first!.id)).toMatchObject({ version: 2, status: 'draft' });
    await button(page, 'Dismiss').click();

    const mine = 'What let sea otters recover after 1911?';
    const stem = page.getByLabel('Question', { exact: true });
    await showing(page, second!.stem);
    await page.keyboard.press('e');
    await stem.fill(mine);
    await button(page, 'Add an option').click();
    await page.getByLabel('Option E', { exact: true }).fill('The end of the hunt');
    await page.getByLabel('E is the key').check();
    await button(page, 'Remove option A').click();
    await page.reload();
    await button(page, 'Go on editing').click();
    await page.route('**/v1/reviews', (route) => route.abort(), { times: 1 });
    await page.keyboard.press('Control+Enter');
    await see(page, 'Cannot reach the server');
    await editElsewhere(second!, { explanation: 'The hunt was banned.' });
    await page.keyboard.press('Control+Enter');
    await see(page, 'became version 2 while you were editing');
    expect(await stem.inputValue()).toBe(mine);
    await audit(page, 'stale edit');
    await page.keyboard.press('Control+Enter');
    await showing(page, mine);
    const saved = await service.client.items.get(second!.id);
    expect(saved).toMatchObject({ version: 3, stem: mine, explanation: 'The hunt was banned.' });
    expect(saved.options.map(({ text }) => text)).toEqual([...otterRows[1]!.options.slice(1), 'The end of the hunt']);
    expect(saved.key).toBe(saved.options.at(-1)!.id);
    expect(saved.versions.at(-1)).toMatchObject({ origin: 'edited', by: 'reviewer' });
  });

  test('decides in bulk, pages a long queue, goes back, and can have its shortcuts turned off', async () => {
    await seedItems(await workshop.machine.store(), 'long', 300);
    const { items, total } = await service.client.items.list({ bank: 'long', status: 'draft' });
    const page = await pages.open('#/review?bank=long', TOKENS.review);
    await showing(page, items[0]!.stem);
    await see(page, `${total} items`);
    expect(await rows(page).count()).toBe(50);
    await button(page, 'Show more').click();
    await rows(page).nth(99).waitFor();

    for (const key of 'xjjx') await page.keyboard.press(key);
    await see(page, '2 selected');
    await showing(page, items[2]!.stem);
    const [passage, evidence] = await Promise.all([
      page.locator('.passage').boundingBox(),
      page.locator('mark').boundingBox(),
    ]);
    expect(await page.locator('.passage').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
    expect(evidence!.y).toBeGreaterThan(passage!.y);
    expect(evidence!.y + evidence!.height).toBeLessThan(passage!.y + passage!.height);
    await button(page, 'Filter').click();
    await audit(page, 'selection');
    await page.keyboard.press('a');
    await button(page, 'Approve 2 items').click();
    await rows(page).getByText('Approved').nth(1).waitFor();
    const statuses = async () =>
      (await Promise.all(items.slice(0, 3).map(({ id }) => service.client.items.get(id)))).map(({ status }) => status);
    expect(await statuses()).toEqual(['approved', 'draft', 'approved']);
    await page.goBack();
    await showing(page, items[1]!.stem);

    await page.keyboard.press('?');
    await page.getByLabel('Use single-key shortcuts').uncheck();
    await audit(page, 'shortcuts');
    await page.keyboard.press('Escape');
    const address = page.url();
    for (const key of 'ja') await page.keyboard.press(key);
    expect(page.url()).toBe(address);
    await page.getByLabel('Search items').fill(items[7]!.stem);
    await showing(page, items[7]!.stem);
    expect(await statuses()).toEqual(['approved', 'draft', 'approved']);
  });

  test("imports a bank and its learners' responses, flags a doubtful key, and reports an export's losses", async () => {
    const page = await pages.open('#/banks', TOKENS.admin);
    const records = otterRows.map((row, id) => JSON.stringify({ id: `q${id}`, key: 0, ...row }));
    await button(page, 'Import').click();
    await page.getByLabel('File').setInputFiles(file('quiz.jsonl', records.join('\n')));
    await page.getByLabel('Bank', { exact: true }).fill('Autumn quiz');
    await button(page.getByRole('dialog'), 'Preview').click();
    await button(page.getByRole('dialog'), 'Import').click();
    await see(page, '5 items added');
    await audit(page, 'import');
    await link(page, 'Open the bank').click();

    // Strong learners choose the key everywhere but in q0, and nobody chooses D in q1.
    const answers = Array.from({ length: 60 }, (_, learner) =>
      learner < 39 ? 'B,A,A,A,A' : ['A,B,B,C,D', 'A,C,C,D,B', 'C,B,D,B,C'][learner % 3],
    );
    const table = ['learner,q0,q1,q2,q3,q4', ...answers.map((row, learner) => `s${learner},${row}`)].join('\n');
    await button(page, 'Add responses').click();
    await page.getByLabel('Responses', { exact: true }).setInputFiles(file('class-7b.csv', table));
    await button(page, 'Analyse').click();
    await see(page, '1 of 5');
    await audit(page, 'responses');
    await link(page, 'Review the flagged items').click();
    await see(page, '65% chose it');
    await see(page, 'the stronger ones preferred it');
    expect(await rows(page).allTextContents()).toEqual([
      expect.stringContaining('Suspect key'),
      expect.stringContaining('Dead distractor'),
    ]);
    await audit(page, 'flagged item');

    await bankOf('Autumn quiz', [{ id: 'odd', question: 'What is $\\nosuch{1}$?', options: ['One', 'Two'] }]);
    await link(pane(page), 'Autumn quiz').click();
    await button(page, 'Export').click();
    await page.getByLabel('QTI 2.1').check();
    await page.getByLabel('Include 6 drafts').check();
    await button(page, 'Download 6 items').click();
    await button(page, 'Keep them in').click();
    await see(page, 'could not carry all of 1 item');
    await see(page, 'could not be typeset');
  });

  test('shows what last night changed, and sends its items back together', async () => {
    workshop.script(otterScript);
    const [source] = await service.client.sources.upload([{ name: 'sea-otters.txt', content: readFileSync(OTTERS) }]);
    const reading = { sources: [{ upload: source!.id }], counts: { 'text-based': 2, inferential: 1, 'main-idea': 0 } };
    await service.client.schedules.set('Unit 4', { cron: '0 2 29 2 *', reading });
    const page = await pages.open('#/banks/Unit%204', TOKENS.admin);
    await button(page, 'Run now').click();
    await page.locator('.changes li', { hasText: QUESTIONS[2]!.stem }).waitFor();
    expect(await page.locator('.changes .badge').allTextContents()).toEqual(['Added', 'Added', 'Added']);
    await see(page, 'The dashed line is chance');
    await audit(page, 'bank');
    await link(page, 'Banks').click();
    await link(page, 'Unit 4').waitFor();
    await audit(page, 'banks');

    await page.goto(`${service.url}/#/review?bank=Unit+4`);
    await showing(page, QUESTIONS[0]!.stem);
    for (const key of '*v') await page.keyboard.press(key);
    await page.getByLabel('What should change in 3 selected items?').fill('Use simpler words.');
    await button(page, 'Send request').click();
    await showing(page, REVISED_STEM);
    const asked = () => workshop.requests('question').filter(({ text }) => text.includes('Use simpler words.'));
    await expect.poll(asked, EVENTUALLY).toHaveLength(3);
  });

  test('offers a reader nothing to decide, on a phone too', async () => {
    const [item] = await bankOf('Library', otterRows.slice(0, 1));
    const page = await pages.open('#/review?bank=Library', TOKENS.read, PHONE);
    const writes: string[] = [];
    page.on('request', (request) => request.method() === 'GET' || writes.push(request.url()));
    await link(page, item!.stem).click();
    await see(page, 'not decide on them');
    await pane(page).getByText(item!.stem).waitFor();
    for (const key of 'arevx') await page.keyboard.press(key);
    expect(
      await page.locator('form, [type=checkbox], button:has-text("Approve"), nav a:has-text("Create")').count(),
    ).toBe(0);
    await audit(page, 'read only');
    await link(page, 'Queue').click();
    await rows(page).first().waitFor();
    await button(page, 'Settings').click();
    await page.getByLabel('Appearance').selectOption('dark');
    await audit(page, 'settings');
    await button(page, 'Sign out').click();
    await page.reload();
    await see(page, 'Sign in to Itemwright');
    expect(writes).toEqual([]);
  });
});
