// Real Chromium. ITEMWRIGHT_TEST_SCREENSHOTS names a folder for a picture of every view that is audited.
import { join } from 'node:path';
import axe from 'axe-core';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { startChromium } from './chromium.js';

const WIDE = { width: 1440, height: 900 };
export const PHONE = { width: 360, height: 740 };
/** Nothing is scrolled out of axe's sight. */
const TALL = { width: 1440, height: 2400 };
/** What WCAG asks a page to fit: a small window at 400%. */
const SMALLEST = { width: 320, height: 256 };

const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const RULES_OF_COLOUR = ['color-contrast', 'link-in-text-block'];
const RULES_OF_LAYOUT = ['target-size', 'scrollable-region-focusable', 'button-name', 'link-name'];
const SCREENSHOTS = process.env.ITEMWRIGHT_TEST_SCREENSHOTS;
const PATIENCE_MS = 120_000;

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
  if (SCREENSHOTS)
    await page.screenshot({ path: join(SCREENSHOTS, `${name.replace(/\W+/g, '-')}.png`), fullPage: true });
}

async function violations(page: Page, runOnly: axe.RunOnly): Promise<string[]> {
  const options = JSON.stringify({ runOnly, resultTypes: ['violations'], preload: false });
  const found = await page.evaluate<axe.Result[]>(`axe.run(${options}).then((results) => results.violations)`);
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}: ${node.failureSummary}`));
}

async function photograph(page: Page, name: string): Promise<void> {
  await screenshot(page, name);
  await page.emulateMedia({ colorScheme: 'dark' });
  await screenshot(page, `${name} dark`);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize(PHONE);
  await screenshot(page, `${name} narrow`);
}

/** All of axe's rules in the light theme, and again those that the dark theme or a narrow window can change. */
export async function audit(page: Page, name: string): Promise<void> {
  const viewport = page.viewportSize()!;
  await page.locator('.loading, [aria-busy=true]').first().waitFor({ state: 'detached' });
  if (SCREENSHOTS) await photograph(page, name);
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);

  await page.setViewportSize(TALL);
  expect.soft(await violations(page, { type: 'tag', values: RULES }), name).toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect.soft(await violations(page, { type: 'rule', values: RULES_OF_COLOUR }), `${name}, dark`).toEqual([]);
  await page.emulateMedia({ colorScheme: 'light' });

  await page.setViewportSize(SMALLEST);
  expect.soft(await violations(page, { type: 'rule', values: RULES_OF_LAYOUT }), `${name}, narrow`).toEqual([]);
  const width = await page.evaluate('document.documentElement.scrollWidth');
  expect.soft(width, `${name} scrolls sideways`).toBe(SMALLEST.width);
  await page.setViewportSize(viewport);
  // The page hears of its width with the next frame, and a key pressed before then would act as on a phone.
  await expect.poll(() => page.evaluate('innerWidth'), { timeout: PATIENCE_MS }).toBe(viewport.width);
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
}
