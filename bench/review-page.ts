// npm run bench -- review-page [ITEMS]: how long the page takes to answer a person, on a large bank.
import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { readSettings } from '../adapters/settings.js';
import { startApi } from '../services/api/start.js';
import { Machine } from '../services/machine.js';
import { seededWord, seedItems } from '../test/support/seed-items.js';
import { startChromium } from '../test/web/chromium.js';

const [size = '100000'] = process.argv.slice(2);
const LONG_QUEUE = 1000;
const ROWS = "document.querySelectorAll('.queue li').length";

/** Runs `act` in the page, and gives the time until the frame after `done` holds. `before` is the hash at the start. */
function timeInPage(page: Page, act: string, done: string): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    const [started, before, rows] = [performance.now(), location.hash, ${ROWS}];
    const has = (selector) => document.querySelector(selector);
    const press = (key) => document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    const look = () => requestAnimationFrame(
      (${done}) && !has('[aria-busy=true], .loading') ? () => resolve(performance.now() - started) : look,
    );
    ${act};
    requestAnimationFrame(look);
  })`);
}

async function measure(page: Page): Promise<void> {
  const results: Record<string, object> = {};
  const timed = async (name: string, times: number, step: (turn: number) => Promise<number>): Promise<void> => {
    const durations: number[] = [];
    for (let turn = 0; turn < times; turn++) durations.push(Math.round(await step(turn)));
    durations.sort((a, b) => a - b);
    const load = Number(loadavg()[0]?.toFixed(1));
    results[name] = { times, 'median ms': durations[times >> 1], 'worst ms': durations.at(-1), load };
  };
  const visit = async (address: string, shows: string): Promise<number> => {
    await timeInPage(page, "location.hash = '#/nowhere'", "!has('.queue, .listing')");
    return timeInPage(page, `location.hash = '${address}'`, `has('${shows}')`);
  };
  const nextItem = (): Promise<number> => timeInPage(page, "press('j')", 'location.hash !== before');

  await timed('open the bank, with its charts', 5, () => visit('#/banks/bench', '.listing'));
  await timed('search for a rare word', 5, (turn) =>
    visit(`#/review?q=${seededWord(20_000 + turn)}`, '.item, .pane .empty'),
  );
  await timed('open the queue and its first item', 5, () => visit('#/review?bank=bench', '.item'));
  await timed('next item', 30, nextItem);
  await timed('50 more rows', LONG_QUEUE / 50 - 1, () =>
    timeInPage(page, "has('.more button').click()", `${ROWS} > rows`),
  );
  await timed(`next item, with ${LONG_QUEUE} rows listed`, 30, nextItem);
  console.table(results);
}

const home = mkdtempSync(join(tmpdir(), 'itemwright-bench-'));
const machine = new Machine(readSettings({ PATH: process.env.PATH, ITEMWRIGHT_HOME: home }), () => {});
try {
  await seedItems(await machine.store(), 'bench', Number(size));
  const api = await startApi(machine, { port: 0, mode: 'together' });
  const browser = await startChromium();
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${api.url}/#/nowhere`);
  await page.getByRole('navigation').waitFor({ timeout: 0 });
  await measure(page).finally(() => Promise.all([browser.close(), api.stop()]));
} finally {
  await machine.stop();
  rmSync(home, { recursive: true, force: true });
}
