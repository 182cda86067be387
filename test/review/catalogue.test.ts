// The routes that list items and banks, on both databases.

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { DIRECT_AGENTS } from '../../activities/direct.js';
import { OutputFolder } from '../../adapters/exporters/output-folder.js';
import { readSettings } from '../../adapters/settings.js';
import type { Store } from '../../adapters/store/store.js';
import { localClient } from '../../cli/with-client.js';
import type { Client, ItemQuery, ListedItem } from '../../client/index.js';
import { importBank } from '../../operations/import-bank.js';
import { Machine } from '../../services/machine.js';
import { noPostgres, type Postgres, startPostgres } from '../support/postgres.js';
import { seedItems } from '../support/seed-items.js';

const SIZE = 1200;
const GIF = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');
const ROWS = [
  { id: 'cafe', question: 'Why is the CAFÉ 100% full?', options: ['Rain', 'A sale!'], key: 0 },
  { id: 'snake', question: "What's in snake_case?", options: ['a\\b', '1000 lines'], key: 1 },
  {
    id: 'half',
    question: 'What is $\\frac{1}{2}$ of <b>$5 and $8</b>?',
    options: ['$x^2$', '6.5'],
    key: 1,
    figure: { path: 'a.gif', alt: 'A dot' },
  },
];

describe.each(noPostgres ? ['SQLite'] : ['SQLite', 'PostgreSQL'])('the catalogue on %s', (database) => {
  const home = mkdtempSync(join(tmpdir(), 'itemwright-catalogue-'));
  let postgres: Postgres | undefined;
  let machine: Machine;
  let store: Store;
  let client: Client;
  let run: string | undefined;
  let seeded: ListedItem[];

  async function all(query: ItemQuery): Promise<ListedItem[]> {
    const items: ListedItem[] = [];
    for await (const item of client.items.all({ passages: false, ...query })) items.push(item);
    return items;
  }
  const ids = (items: { id: string }[]): string[] => items.map(({ id }) => id);

  beforeAll(async () => {
    postgres = database === 'PostgreSQL' ? await startPostgres() : undefined;
    machine = new Machine(
      readSettings({ ITEMWRIGHT_HOME: home, ITEMWRIGHT_DATABASE_URL: await postgres?.createDatabase() }),
      () => {},
    );
    [store, client] = await Promise.all([machine.store(), localClient(machine)]);
    [run] = await seedItems(store, 'big', SIZE);
    await seedItems(store, 'evaluation:one', 3);
    const bytes = Buffer.from(ROWS.map((row) => JSON.stringify(row)).join('\n'));
    await importBank({ store: async () => store, agents: DIRECT_AGENTS }, { name: 'odd.jsonl', bytes }, 'Odd/ones', {
      beside: () => GIF,
    });
    seeded = await all({ bank: 'big' });
  });
  afterAll(async () => {
    await machine.stop();
    await postgres?.close();
    rmSync(home, { recursive: true });
  });

  it('pages through every filter in order, with nothing missed or repeated, and counts on the first page', async () => {
    expect(ids(seeded)).toEqual(Array.from({ length: SIZE }, (_, index) => `big-${index}`));
    const cases: [ItemQuery, (item: ListedItem) => boolean][] = [
      [{ status: 'rejected' }, ({ status }) => status === 'rejected'],
      [{ kind: 'math', type: 'function' }, ({ type }) => type === 'function'],
      [
        { verification: 'computed', status: 'approved' },
        (item) => item.verification === 'computed' && item.status === 'approved',
      ],
      [{ flagged: true }, ({ flags }) => flags.length > 0],
      [
        { q: 'triangle 12' },
        (item) =>
          item.kind === 'math' &&
          [item.stem, item.id, ...item.options.map(({ text }) => text)].join(' ').includes('12'),
      ],
    ];
    for (const [query, holds] of cases) {
      const expected = ids(seeded.filter(holds));
      expect(expected.length).toBeGreaterThan(5);
      expect(ids(await all({ ...query, bank: 'big', limit: 5 }))).toEqual(expected);
      expect(ids(await all({ ...query, run, order: 'newest', limit: 40 }))).toEqual(expected.toReversed());
      for (const scope of [{ bank: 'big' }, { run }])
        expect(await client.items.list({ ...query, ...scope, limit: 2 })).toMatchObject({
          total: expected.length,
          totalIsExact: true,
        });
    }
    expect(await client.items.list({ q: 'big-' })).toMatchObject({ total: 1000, totalIsExact: false });
  });

  it.each([
    ['cafe  WHY', ['cafe']],
    ['100%', ['cafe']],
    ['_', ['snake']],
    ['!', ['cafe']],
    ['a\\b', ['snake']],
    ['what’s', ['snake']],
    ["' or 1=1 --", []],
  ])('searches for %s as plain text', async (q, found) => {
    expect(ids(await all({ bank: 'Odd/ones', q }))).toEqual(found);
  });

  it("leaves an evaluation's bank out unless it is named", async () => {
    expect((await client.items.list()).total).toBe(SIZE + ROWS.length);
    expect((await client.items.list({ bank: 'evaluation:one' })).total).toBe(3);
    const first = await client.banks.list({ limit: 1 });
    expect(first.banks).toMatchObject([{ name: 'Odd/ones', items: 3 }]);
    expect(await client.banks.list({ cursor: first.nextCursor! })).toMatchObject({
      banks: [{ name: 'big' }],
      nextCursor: null,
    });
  });

  it('reports on a bank, and says when it sampled', async () => {
    const inUse = seeded.filter(({ status }) => status === 'draft' || status === 'approved');
    const bank = await client.banks.get('big');
    expect(bank).toMatchObject({
      items: SIZE,
      flagged: inUse.filter(({ flags }) => flags.length > 0).length,
      statuses: { retired: seeded.filter(({ status }) => status === 'retired').length },
      guessability: { items: 1000, sampled: true, chance: 0.25 },
      spending: { calls: 0, cost: 0, costPerAcceptedItem: null },
    });
    expect(bank.types).toContainEqual({
      kind: 'math',
      type: 'geometry',
      count: inUse.filter(({ type }) => type === 'geometry').length,
    });
    expect((await client.banks.get('Odd/ones')).guessability).toMatchObject({ items: 3, sampled: false });
    expect((await client.items.get('big-7')).statistics).toMatchObject({
      learners: 40,
      flags: [{ rule: 'suspect_key' }],
    });
  });

  it('names what it cannot find or read', async () => {
    const cases: [ItemQuery, number, string][] = [
      [{ bank: 'none' }, 404, 'bank'],
      [{ run: 'none' }, 404, 'run'],
      [{ cursor: 'abc' }, 400, 'cursor'],
      [{ run, cursor: (await client.items.list()).nextCursor! }, 400, 'cursor'],
      [{ limit: 1001 }, 400, 'limit'],
    ];
    for (const [query, status, field] of cases)
      await expect(client.items.list(query)).rejects.toMatchObject({ problem: { status, errors: [{ field }] } });
    for (const call of [client.items.get, client.items.trail, client.banks.get, client.reviews.get])
      await expect(call('none')).rejects.toMatchObject({ status: 404 });
  });

  it("writes an imported item's picture under its own extension, and typesets its LaTeX", async () => {
    const out = join(home, 'out');
    await new OutputFolder(out, store.files).write([await client.items.get('half')]);
    const page = readFileSync(join(out, 'index.html'), 'utf8');

    expect(readFileSync(join(out, 'figures', 'half.gif'))).toEqual(GIF);
    expect(page).toContain('src="figures/half.gif"');
    expect(page).toMatch(/<mfrac>.*<\/math> of &lt;b&gt;\$5 and \$8/);
    expect(page).toContain('<msup>');
  });
});
