// npm run bench -- catalogue [ITEMS] [sqlite|postgres]: how long a page of a large bank takes, through the API.
import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings } from '../adapters/settings.js';
import { createClient, type ItemQuery } from '../client/index.js';
import { keyText } from '../domain/items/item.js';
import { startApi } from '../services/api/start.js';
import { Machine } from '../services/machine.js';
import { noPostgres, startPostgres } from '../test/support/postgres.js';
import { seededContent, seededWord, seedItems } from '../test/support/seed-items.js';

const [size = '100000', only] = process.argv.slice(2);
const REQUESTS = 60;
/** Each filter is paged this far and then begun again, so that a fifth of the requests also count the matches. */
const PAGES = 5;
const bank = 'bench';

function filters(run: string | undefined): Record<string, ItemQuery> {
  return {
    'every bank': {},
    bank: { bank },
    'bank, newest first': { bank, order: 'newest' },
    status: { bank, status: 'draft' },
    'status, every bank': { status: 'rejected' },
    'kind and type': { bank, kind: 'math', type: 'function' },
    verification: { bank, verification: 'unverified' },
    flagged: { bank, flagged: true },
    'no match': { bank, kind: 'math', type: 'main-idea' },
    run: { run },
    'run and status': { bank, run, status: 'retired' },
    'search, common word': { bank, q: seededWord(20) },
    'search, rare word': { bank, q: seededWord(25_000) },
    'search, no match': { bank, q: 'otter' },
  };
}

async function timed(times: number, work: (turn: number) => Promise<unknown>): Promise<object> {
  const durations: number[] = [];
  const before = process.cpuUsage();
  for (let turn = 0; turn < times; turn++) {
    const started = performance.now();
    await work(turn);
    durations.push(performance.now() - started);
  }
  const at = (share: number): number =>
    Number(durations.sort((a, b) => a - b)[Math.ceil(share * times) - 1]?.toFixed(1));
  const { user, system } = process.cpuUsage(before);
  // Of the client and the API, and of SQLite but not PostgreSQL. Unlike the times, it holds on a busy machine.
  const cpu = Number(((user + system) / 1000 / times).toFixed(1));
  return { 'p50 ms': at(0.5), 'p95 ms': at(0.95), 'mean CPU ms': cpu, load: Number(loadavg()[0]?.toFixed(1)) };
}

async function measure(name: string, databaseUrl?: string): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'itemwright-bench-'));
  const machine = new Machine(readSettings({ ITEMWRIGHT_HOME: home, ITEMWRIGHT_DATABASE_URL: databaseUrl }), () => {});
  try {
    const store = await machine.store();
    const started = performance.now();
    const runs = await seedItems(store, bank, Number(size));
    console.log(`${name}: seeded ${size} items in ${((performance.now() - started) / 1000).toFixed(0)} s.`);
    const api = await startApi(machine, { port: 0, mode: 'apart' });
    const client = createClient({ url: api.url });
    await timed(REQUESTS, () => client.items.list({ bank }));

    const results: Record<string, object> = {};
    for (const [filter, query] of Object.entries(filters(runs.at(-1)))) {
      let cursor: string | undefined;
      results[filter] = await timed(REQUESTS, async (turn) => {
        cursor =
          (await client.items.list({ ...query, cursor: turn % PAGES === 0 ? undefined : cursor })).nextCursor ??
          undefined;
      });
    }
    results['list of banks'] = await timed(REQUESTS, () => client.banks.list());
    results['bank report, first'] = await timed(1, () => client.banks.get(bank));
    results['bank report, kept'] = await timed(REQUESTS, () => client.banks.get(bank));
    const slot = { ...(await store.runs.slot(`${runs[0]}/item-1`)), itemId: undefined };
    results['duplicate check'] = await timed(REQUESTS, (turn) => {
      const content = seededContent(Number(size) + 5 * turn);
      return store.items.nearDuplicate(bank, slot, { stem: content.stem, key: keyText(content), passage: '' });
    });
    console.table(results);
    await api.stop();
  } finally {
    await machine.stop();
    rmSync(home, { recursive: true, force: true });
  }
}

if (only !== 'postgres') await measure('SQLite');
if (only !== 'sqlite' && noPostgres) console.log('PostgreSQL is not installed, so it was not measured.');
else if (only !== 'sqlite') {
  const postgres = await startPostgres();
  await measure('PostgreSQL', await postgres.createDatabase()).finally(() => postgres.close());
}
