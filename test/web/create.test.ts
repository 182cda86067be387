// Starting a run, signing out and adding responses, in real Chromium.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { column, makePdf } from '../readers/make-pdf.js';
import { makeXlsx } from '../readers/make-xlsx.js';
import { Service, TOKENS } from '../support/service.js';
import { passage, Workshop } from '../support/workshop.js';
import { audit, Pages, see, signIn } from './browser.js';
import { noBrowser } from './chromium.js';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first();
const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(content),
});

describe.skipIf(noBrowser)('the page (needs Chromium)', () => {
  const service = new Service(new Workshop({ temporal: true, sandbox: true }), { tokens: true });
  const pages = new Pages(service);
  const runsOf = async (bank: string) => (await service.client.runs.list({ bank })).runs;
  const addDocument = (page: Page, name: string, content: string | Buffer) =>
    page.getByLabel('Drop a chapter here').setInputFiles(file(name, content));

  async function oneQuestionEach(bank: string): Promise<Page> {
    const page = await pages.open(`#/create?bank=${bank}`, TOKENS.admin);
    for (const [type, count] of Object.entries({ 'Text-based': 1, Inferential: 0, 'Main idea': 0 }))
      await page.getByLabel(type).fill(`${count}`);
    return page;
  }

  test('Generate waits for an upload, asks for the password of a locked PDF, and can put the files back', async () => {
    const page = await oneQuestionEach('waits');
    await addDocument(page, 'first.txt', passage(8, 'first'));
    await button(page, 'Remove first.txt').waitFor();
    let release!: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    await page.route('**/v1/sources', (route) => held.then(() => route.continue()));
    await addDocument(
      page,
      'locked.pdf',
      makePdf([column(passage(8, 'locked').split(/(?<=\.) /), 40, 700, 8)], 'nectar'),
    );
    await button(page, 'Generate').click();
    await see(page, 'Waiting for the upload');
    release();
    await page
      .getByRole('alert')
      .filter({ hasText: /did not start.*password-protected.*"PDF password"/ })
      .waitFor();
    expect(await runsOf('waits')).toEqual([]);
    await audit(page, 'create locked');

    await page.getByLabel('PDF password').fill('nectar');
    await button(page, 'Generate').click();
    await see(page, '2 of 2 items made');
    expect(await page.evaluate('JSON.stringify([localStorage, sessionStorage])')).not.toContain('nectar');
    await page.goto(`${service.url}/#/create`);
    await button(page, "Put back the last run's documents").click();
    expect(await page.locator('.files li span').allTextContents()).toEqual(['first.txt', 'locked.pdf']);
  });

  test('a refused run keeps its input, and a lost answer starts one run, even after a reload', async () => {
    const page = await oneQuestionEach('lost');
    await addDocument(page, 'chapter.txt', passage(8, 'lost'));
    await page.getByText('Model and limits').click();
    await page.getByLabel('Pause at this cost').fill('0');
    await button(page, 'Generate').click();
    await see(page, 'The run did not start');
    await page.getByLabel('Pause at this cost').fill('');
    await page.getByLabel('Make fresh items').check();

    await page.route('**/v1/runs', async (route) => {
      if (route.request().postDataJSON()?.dryRun) return route.continue();
      await route.fetch();
      await route.abort();
    });
    await button(page, 'Generate').click();
    await see(page, 'The run may have started');
    expect(await page.getByText('The run did not start').count()).toBe(0);
    await page.unrouteAll();
    await page.reload();
    await see(page, 'The run may have started');
    await button(page, 'Generate').click();
    await see(page, '1 of 1 item');
    expect(await runsOf('lost')).toHaveLength(1);
  });

  test('signing out signs out the other tabs, also one that is on another page', async () => {
    const page = await pages.open('#/banks', TOKENS.admin);
    const [open, away] = [await page.context().newPage(), await page.context().newPage()];
    for (const tab of [open, away]) {
      await tab.goto(`${service.url}/#/banks`);
      await signIn(tab, TOKENS.admin);
      await tab.getByRole('heading', { name: 'Banks' }).first().waitFor();
    }
    await away.goto(`${service.url}/healthz`);
    await button(page, 'Settings').click();
    await button(page, 'Sign out').click();
    await see(open, 'Sign in to Itemwright');
    await away.goBack();
    await see(away, 'Sign in to Itemwright');
    for (const tab of [open, away])
      expect(await tab.evaluate('JSON.stringify(sessionStorage)')).not.toContain(TOKENS.admin);

    await signIn(open, TOKENS.admin);
    await open.getByRole('heading', { name: 'Banks' }).first().waitFor();
    await open.reload();
    await open.getByRole('heading', { name: 'Banks' }).first().waitFor();
  });

  test('responses have a sample, a control for each question asked, and can be taken out again', async () => {
    const questions = ['q2', 'q1'].map((id, key) => ({
      id,
      question: `What of ${id}?`,
      options: ['Kelp', 'Sand', 'Silt'],
      key,
    }));
    await service.client.imports.create('quiz', { name: 'quiz.json', content: JSON.stringify(questions) });
    const page = await pages.open('#/banks/quiz', TOKENS.admin);
    await button(page, 'Add responses').click();
    const [sample] = await Promise.all([page.waitForEvent('download'), button(page, 'Download a sample file').click()]);
    expect(readFileSync(await sample.path(), 'utf8')).toContain('learner,q2@1,q1@1\r\nExample learner,A,B');

    const choose = (name: string, content: string | Buffer) =>
      page.getByLabel('Responses', { exact: true }).setInputFiles(file(name, content));
    await choose(
      '7a.xlsx',
      makeXlsx({
        One: [
          ['name', 'Q1', 'Q2'],
          ['Ann', 1, 2],
          ['Bob', 2, 2],
        ],
      }),
    );
    for (const [control, choice] of [
      ['Headings such as Q1 are', 'numbers'],
      ['The cells hold', 'from-1'],
    ] as const) {
      await button(page, 'Analyse').click();
      await see(page, `Answer "${control}" above`);
      expect(await page.getByRole('dialog').textContent()).not.toContain('--');
      await page.getByLabel(control).selectOption(choice);
    }
    await button(page, 'Analyse').click();
    await button(page, 'Remove 7a.xlsx').waitFor();
    await choose('7b.csv', 'name,What of q2?,What of q1?\nCy,Silt,Sand');
    await button(page, 'Analyse').click();
    await see(page, 'In all classes');
    await button(page, 'Remove 7b.csv').click();
    await audit(page, 'responses pooled');
    await button(page, 'Take its answers out').click();
    await button(page, 'Remove 7b.csv').waitFor({ state: 'detached' });
    expect((await service.client.items.get('q2')).statistics).toMatchObject({
      learners: 2,
      difficulty: 0.5,
      source: '7a.xlsx',
    });
  });
});
