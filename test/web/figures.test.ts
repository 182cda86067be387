// A figure that code draws, from a machine that can run no drawing code, to everywhere that it is shown.
import { unzipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Item } from '../../domain/items/item.js';
import { Service, TOKENS } from '../support/service.js';
import { Workshop } from '../support/workshop.js';
import { Pages } from './browser.js';
import { noBrowser } from './chromium.js';

const LADDER =
  'A 13-foot ladder leans against a wall with its foot 5 feet from the wall. How high up the wall does it reach?';
const shop = new Workshop({ temporal: true });
beforeAll(() => void Object.assign(shop.env, { ITEMWRIGHT_SANDBOX_URL: '', ITEMWRIGHT_SANDBOX_RUNNER: 'none' }));
const service = new Service(shop, { tokens: true });

let item: Item;
let record: { path: string; svg?: string; alt: string };
beforeAll(async () => {
  const run = await service.generate(['math', '--problem', LADDER, '--model', 'none', '--bank', 'ladders']);
  record = run.items[0]!.figure!;
  item = await service.client.items.get(run.items[0]!.id);
});

async function exported(format: string): Promise<Buffer> {
  const response = await service.request('GET', `/v1/banks/ladders/export?format=${format}&includeDrafts=true`);
  return Buffer.from(await response.arrayBuffer());
}

test('the output folder has it as PNG and SVG, and the preview shows the SVG', () => {
  expect(record.alt).toContain('The ladder is labeled 13 ft');
  expect(shop.read(`out/${record.path}`).toString('latin1', 1, 4)).toBe('PNG');
  expect(`${shop.read(`out/${record.svg}`)}`).toContain('>13 ft</text>');
  expect(`${shop.read('out/index.html')}`).toContain(`src="${record.svg}"`);
  expect(item.warnings).toEqual([]);
});

test('the API serves the SVG so that nothing in it can run, and no other text that it holds', async () => {
  const response = await service.request('GET', `/v1/figures/${item.figure!.svg}`);
  expect(response.headers.get('content-type')).toBe('image/svg+xml');
  expect(response.headers.get('content-security-policy')).toBe("default-src 'none'; sandbox");
  const other = await (await shop.machine.store()).files.put('<svg xmlns="http://www.w3.org/2000/svg"></svg>');
  expect((await service.request('GET', `/v1/figures/${other}`)).status).toBe(404);
});

test.each([
  ['qti21', 'svg'],
  ['qti30', 'svg'],
  ['canvas', 'png'],
  ['docx', 'png'],
])('%s packs it as %s', async (format, extension) => {
  const names = Object.keys(unzipSync(await exported(format)));
  expect(names.flatMap((name) => /\.(svg|png)$/.exec(name)?.[1] ?? [])).toEqual([extension]);
});

test('printed HTML has the SVG, Moodle the PNG, and JSON Lines both', async () => {
  expect(`${await exported('html')}`).toContain('src="data:image/svg+xml;base64,');
  expect(`${await exported('moodle')}`).toMatch(/<file name="[^"]+\.png"/);
  expect(JSON.parse(`${await exported('jsonl')}`).figure).toEqual({
    path: expect.stringMatching(/^data:image\/png/),
    svg: expect.stringMatching(/^data:image\/svg\+xml/),
    alt: record.alt,
  });
});

describe.skipIf(noBrowser)('on the page (needs Chromium)', () => {
  const pages = new Pages(service);

  test('the SVG is shown, at its own size', async () => {
    const page = await pages.open('#/review?bank=ladders', TOKENS.review);
    const image = page.getByRole('img', { name: record.alt });
    const [, width] = /width="(\d+)"/.exec(`${shop.read(`out/${record.svg}`)}`)!;
    await expect
      .poll(() => image.evaluate((shown) => (shown as unknown as { naturalWidth: number }).naturalWidth))
      .toBe(Number(width));
  });
});
