import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { inspectDatabase } from '../../adapters/store/inspect.js';
import { openDatabase } from '../../adapters/store/store.js';
import type { Finding } from '../../services/doctor/finding.js';
import { examineMachine } from '../../services/doctor/local.js';
import { Machine } from '../../services/embedded/machine.js';
import { readSettings } from '../../services/embedded/settings.js';
import { freePort } from '../support/free-port.js';
import { Workshop } from '../support/workshop.js';

const shop = new Workshop({ temporal: true, sandbox: true });

function byPart(findings: Finding[]): Record<string, string> {
  return Object.fromEntries(findings.map(({ part, state, detail }) => [part, `${state}: ${detail}`]));
}

async function examine(changes: NodeJS.ProcessEnv = {}): Promise<Record<string, string>> {
  const machine = new Machine(readSettings({ ...shop.env, ...changes }), () => {});
  return byPart(await examineMachine(machine).finally(() => machine.stop()));
}

describe('doctor', () => {
  it('finds a working machine well, without calling the model or making the database', async () => {
    const findings = await examine();

    expect(Object.values(findings).filter((finding) => !finding.startsWith('ok'))).toEqual([]);
    expect(findings.sandbox).toMatch(/drew a figure, and its limits hold/);
    expect(shop.requests()).toEqual([]);
    expect(existsSync(join(shop.home, 'itemwright.db'))).toBe(false);
  });

  it('says what a new machine will download, and downloads nothing', async () => {
    const cache = join(shop.folder, 'new-cache');
    const unset = { ITEMWRIGHT_MODEL: '', ITEMWRIGHT_SANDBOX_URL: '', ITEMWRIGHT_SANDBOX_RUNNER: 'bubblewrap' };
    const findings = await examine({ ...unset, ITEMWRIGHT_CACHE: cache });

    expect(findings.model).toMatch(/^warning: .*downloads its weights/);
    expect(findings.sandbox).toMatch(/^warning: .*downloads matplotlib/);
    expect(existsSync(cache)).toBe(false);
  });

  it('finds a page of a database that has been overwritten', async () => {
    const path = join(shop.folder, 'damaged.db');
    const database = await openDatabase(join(shop.folder, 'whole.db'));
    await sql`vacuum into ${path}`.execute(database).finally(() => database.destroy());
    writeFileSync(path, readFileSync(path).fill('x', 8 * 4096, 9 * 4096));

    expect(await inspectDatabase(join(shop.folder, 'whole.db'))).toEqual({ pending: [], unknown: [] });
    expect((await examine({ ITEMWRIGHT_DATABASE_URL: path })).database).toMatch(/^failed: .* is damaged .*Restore/);
  });

  it('names the setting to mend for every part that is wrong, and exits with 1', async () => {
    const closed = `127.0.0.1:${await freePort()}`;
    const run = await shop.json<{ ok: boolean; findings: Finding[] }>(['doctor'], {
      ITEMWRIGHT_CACHE: join(shop.folder, shop.file('a-file', ''), 'cache'),
      ITEMWRIGHT_DATABASE_URL: `postgres://user:hunter2@${closed}/bank`,
      TEMPORAL_ADDRESS: (await shop.machine.temporal()).connection.address,
      TEMPORAL_NAMESPACE: 'mistyped',
      OPENAI_BASE_URL: `http://${closed}/v1`,
      ITEMWRIGHT_PRICES: '{',
      ITEMWRIGHT_SANDBOX_TOKEN: 'hunter2',
      ITEMWRIGHT_API_TOKENS: 'me:admin:hunter2',
    });

    expect(run).toMatchObject({ status: 1, ok: false });
    expect(byPart(run.findings)).toMatchObject({
      home: expect.stringMatching(/^ok/),
      cache: expect.stringMatching(/^failed: .*ITEMWRIGHT_CACHE/),
      database: expect.stringMatching(/^failed: .*ITEMWRIGHT_DATABASE_URL/),
      temporal: expect.stringMatching(/^failed: .*TEMPORAL_NAMESPACE/),
      model: expect.stringMatching(/^failed: .*OPENAI_BASE_URL/),
      limits: expect.stringMatching(/^failed: ITEMWRIGHT_PRICES/),
      sandbox: expect.stringMatching(/^failed: .*ITEMWRIGHT_SANDBOX_TOKEN/),
      tokens: expect.stringMatching(/^failed: .*ITEMWRIGHT_API_TOKENS/),
    });
    expect(run.stdout + run.stderr).not.toContain('hunter2');
  });
});
