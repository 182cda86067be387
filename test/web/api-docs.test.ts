import { expect, test } from 'vitest';
import type { OpenApiDocument } from '../../services/api/openapi.js';
import { Service } from '../support/service.js';
import { Workshop } from '../support/workshop.js';
import { Pages, see } from './browser.js';
import { noBrowser } from './chromium.js';

const service = new Service(new Workshop({ temporal: true }), { tokens: true, worker: false });
const pages = noBrowser ? undefined : new Pages(service);

test.skipIf(!pages)('/docs shows every route with no token, and needs nothing from elsewhere', async () => {
  const { paths } = (await (await fetch(`${service.url}/openapi.json`)).json()) as OpenApiDocument;
  const page = await pages!.open('docs');
  await page.getByText('Follow a run, as server-sent events').click();
  await see(page, 'last-event-id');
  expect(await page.locator('.opblock').count()).toBe(Object.values(paths).flatMap(Object.keys).length);
});
