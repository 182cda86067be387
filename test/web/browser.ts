// Real Chromium. ITEMWRIGHT_TEST_SCREENSHOTS names a folder for a picture of every view that is audited.
import { join } from 'node:path';
import axe from 'axe-core';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { startChromium } from './chromium.js';

const WIDE = { width: 1440, height: 900 };
/** The narrowest that WCAG asks a page to fit. */
export const NARROW = { width: 320, height: 700 };

const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const RULES_OF_COLOUR = ['color-contrast', 'link-in-text-block'];
const RULES_OF_LAYOUT = ['target-size', 'scrollable-region-focusable', 'button-name', 'link-name'];
const PATIENCE_MS = Number(process.env.ITEMWRIGHT_TEST_PATIENCE_MS ?? 120_000);

/** A test fails if its page throws, breaks its content policy or asks anything of another server. */
export class Pages {
  private browser!: Browser;
  private faults: string[] = [];

  constructor(private readonly server: { url: string }) {
    beforeAll(async () => {
      this.browser = await startChromium();
    });
    afterEach(async ({ task }) => {
      for (const context of this.browser.contexts()) {
        if (task.result?.state === 'fail') await screenshot(context.pages()[0]!, `failed ${task.name}`);
        await context.close();
      }
      expect(this.faults.splice(0)).toEqual([]);
    });
    afterAll(() => this.browser?.close());
  }

  /** A new visitor, with nothing stored. With a token, they sign in first. */
  async open(address: string, token?: string, viewport = WIDE): Promise<Page> {
    const page = await (await this.browser.newContext({ viewport, reducedMotion: 'reduce' })).newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('dialog', (dialog) => this.faults.push(`A script opened a dialog: ${dialog.message()}`));
    page.on('console', (message) => {
      if (message.type() === 'error' && !message.text().startsWith('Failed to load')) this.faults.push(message.text());
    });
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== this.server.url) this.faults.push(`It asked for ${request.url()}`);
    });
    await page.goto(`${this.server.url}/${address}`);
    if (token) await signIn(page, token);
    return page;
  }
}

export async function signIn(page: Page, token: string): Promise<void> {
  await page.getByLabel('Access token').fill(token);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

export function see(page: Page, text: string | RegExp): Promise<void> {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

async function screenshot(page: Page, name: string): Promise<void> {
  const folder = process.env.ITEMWRIGHT_TEST_SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name.replace(/\W+/g, '-')}.png`), fullPage: true });
}

async function violations(page: Page, runOnly: axe.RunOnly): Promise<string[]> {
  const options = JSON.stringify({ runOnly, resultTypes: ['violations'], preload: false });
  const found = await page.evaluate<axe.Result[]>(`axe.run(${options}).then((results) => results.violations)`);
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}: ${node.failureSummary}`));
}

/** All of axe's rules in the light theme, and again those that the dark theme or a narrow window can change. */
export async function audit(page: Page, name: string): Promise<void> {
  await page.locator('.loading, [aria-busy=true]').first().waitFor({ state: 'detached' });
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  await screenshot(page, name);
  expect.soft(await violations(page, { type: 'tag', values: RULES }), name).toEqual([]);

  await page.emulateMedia({ colorScheme: 'dark' });
  await screenshot(page, `${name} dark`);
  expect.soft(await violations(page, { type: 'rule', values: RULES_OF_COLOUR }), `${name}, dark`).toEqual([]);
  await page.emulateMedia({ colorScheme: 'light' });

  const viewport = page.viewportSize()!;
  await page.setViewportSize(NARROW);
  await screenshot(page, `${name} narrow`);
  expect.soft(await violations(page, { type: 'rule', values: RULES_OF_LAYOUT }), `${name}, narrow`).toEqual([]);
  expect
    .soft(await page.evaluate('document.documentElement.scrollWidth'), `${name} scrolls sideways`)
    .toBe(NARROW.width);
  await page.setViewportSize(viewport);
}
