import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { readSettings } from '../../adapters/settings.js';
import { inspectDatabase } from '../../adapters/store/inspect.js';
import { openDatabase } from '../../adapters/store/store.js';
import type { Finding } from '../../services/doctor/finding.js';
import { examineMachine } from '../../services/doctor/local.js';
import { withPriorities } from '../../services/doctor/temporal.js';
import { Machine } from '../../services/machine.js';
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
    expect(findings.temporal).toMatch(/server \d+\.\d+/);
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

  // The words are from github.com/anthropic-experimental/sandbox-runtime/issues/74.
  it('says how to allow a bubblewrap that Ubuntu blocks', async () => {
    const refusal = 'echo "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted" >&2; exit 1';
    const bubblewrap = join(shop.folder, 'bwrap');
    writeFileSync(bubblewrap, `#!/bin/sh\n[ "$1" = --help ] && exit 0\n${refusal}\n`, { mode: 0o755 });
    vi.stubEnv('ITEMWRIGHT_SANDBOX_BUBBLEWRAP', bubblewrap);
    onTestFinished(() => void vi.unstubAllEnvs());
    const { sandbox } = await examine({
      ITEMWRIGHT_SANDBOX_URL: '',
      ITEMWRIGHT_SANDBOX_RUNNER: 'bubblewrap',
      ITEMWRIGHT_SANDBOX_BUBBLEWRAP: bubblewrap,
    });
    expect(sandbox).toMatch(/RTM_NEWADDR.*Ubuntu 24.04.*AppArmor profile/);
  });

  it.each([
    ['1.30.6', 'warning'],
    ['1.9.0', 'warning'],
    ['1.31.0', 'ok'],
    ['2.0.0', 'ok'],
    ['', 'ok'],
  ])('for priorities, finds Temporal "%s" %s', (version, state) => {
    expect(withPriorities('here', version).state).toBe(state);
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
