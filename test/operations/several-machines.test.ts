// The API and a worker as processes with no home in common, on PostgreSQL and a Temporal server of their own.
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Client, createClient } from '../../client/index.js';
import { examineServer } from '../../services/doctor/remote.js';
import { tour } from '../release/tour.js';
import { noPostgres, type Postgres, startPostgres } from '../support/postgres.js';
import { type Serving, serving } from '../support/serving.js';
import { Workshop } from '../support/workshop.js';

const TOKEN = 'token-of-the-operator';

describe.skipIf(noPostgres)('services that run apart', () => {
  const shop = new Workshop({ temporal: true, sandbox: true });
  let postgres: Postgres;
  let api: Serving;
  let worker: Serving | undefined;
  let client: Client;
  let shared: Record<string, string | undefined>;

  const serve = (service: string) =>
    serving(
      shop.start(['serve', service, '--port', '0', '--json'], {
        ...shared,
        ITEMWRIGHT_HOME: join(shop.folder, service),
      }).child,
    );
  const monitor = (path: string) => fetch(worker!.addresses.monitor + path);
  const states = async (of = client) =>
    Object.fromEntries((await examineServer(of)).map(({ part, state }) => [part, state]));

  beforeAll(async () => {
    postgres = await startPostgres();
    shared = {
      ITEMWRIGHT_DATABASE_URL: await postgres.createDatabase(),
      ITEMWRIGHT_API_TOKENS: `operator:admin:${TOKEN}`,
      TEMPORAL_ADDRESS: (await shop.machine.temporal()).connection.address,
    };
    api = await serve('api');
    client = createClient({ url: api.addresses.api!, token: TOKEN });
  });
  afterAll(async () => {
    await Promise.all([api?.stop(), worker?.stop()]);
    await postgres?.close();
  });

  it('are told by the doctor that they have no worker, and that a token is wrong', async () => {
    const run = await shop.run(['doctor', '--server', api.addresses.api!], { ITEMWRIGHT_TOKEN: TOKEN });
    expect(run).toMatchObject({ status: 1, stdout: expect.stringMatching(/^workers +failed .*serve worker/m) });
    expect(await states(createClient({ url: api.addresses.api!, token: 'wrong' }))).toEqual({ token: 'failed' });
  });

  it('generate, import, review, export and run nights, and the worker counts its calls', async () => {
    worker = await serve('worker');
    await tour(client);

    expect(await states()).toEqual({ server: 'ok', token: 'ok', database: 'ok', temporal: 'ok', workers: 'ok' });
    const metrics = await (await monitor('/metrics')).text();
    expect(metrics).toContain(
      `itemwright_model_calls_total{model="openai:scripted",outcome="complete"} ${shop.requests().length}\n`,
    );
    expect(metrics).toMatch(/^itemwright_agent_runs_total\{agent="planner",.*\} [1-9]/m);
    expect(metrics).toMatch(/^process_resident_memory_bytes \d/m);
  });

  it('stay alive but not ready while PostgreSQL is down, and carry on when it is back', async () => {
    const before = await client.items.list();
    await postgres.stop('crash');
    const ready = await monitor('/readyz');
    expect([ready.status, await ready.json()]).toEqual([503, { database: false, temporal: true }]);
    expect((await monitor('/healthz')).status).toBe(200);
    await expect(client.items.list()).rejects.toMatchObject({ status: 503 });
    await expect.poll(() => states(), { timeout: 30_000 }).toEqual({ database: 'failed' });

    await postgres.start();
    await expect.poll(async () => (await monitor('/readyz')).status, { timeout: 30_000 }).toBe(200);
    expect(await client.items.list()).toEqual(before);
    expect(await Promise.all([api.stop(), worker!.stop()])).toEqual([0, 0]);
  });
});
