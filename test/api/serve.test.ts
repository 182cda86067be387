import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createClient } from '../../client/index.js';
import { freePort } from '../support/free-port.js';
import { noPostgres, startPostgres } from '../support/postgres.js';
import { counts, passage, Workshop } from '../support/workshop.js';
import { expectProblem } from './problem.js';

const shop = new Workshop({ temporal: 'own' });
const PATIENTLY = { timeout: 100_000, interval: 100 };

async function serve(args: string[], env = {}) {
  const command = shop.start(['serve', ...args, '--port', '0', '--json'], env);
  onTestFinished(() => void command.child.kill('SIGKILL'));
  const addresses: Record<string, string> = await vi.waitFor(() => JSON.parse(command.output.stdout), PATIENTLY);
  return { ...command, addresses };
}

/** A way to the workshop's Temporal that can be shut. */
async function temporalDoor() {
  const target = Number((await shop.machine.temporal()).connection.address?.split(':')[1]);
  const port = await freePort();
  const sockets = new Set<Socket>();
  const server = createServer((caller) => {
    const temporal = connect(target, '127.0.0.1');
    for (const socket of [caller, temporal]) sockets.add(socket.on('error', () => {}));
    caller.pipe(temporal).pipe(caller);
  });
  const shut = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(shut);
  return { address: `127.0.0.1:${port}`, open: () => once(server.listen(port, '127.0.0.1'), 'listening'), shut };
}

it('serve runs everything, and a stop ends its streams and exits with 0', async () => {
  const { addresses, child, finished } = await serve([]);
  const { runs, sources } = createClient({ url: addresses.api! });
  const [source] = await sources.upload([{ name: 'a.txt', content: passage(12) }]);
  const { id } = await runs.start({
    pipeline: 'reading',
    sources: [source!.id],
    counts: { 'text-based': 1 },
    model: 'openai:unknown-model',
  });
  expect((await runs.wait(id)).status).toBe('paused');
  expect(await (await fetch(`${addresses.api}/metrics`)).text()).toContain('itemwright_agent_runs_total{');

  const stream = await fetch(`${addresses.api}/v1/runs/${id}/events`);
  child.kill('SIGTERM');
  expect(await stream.text()).not.toContain('event: end');
  expect((await finished).status).toBe(0);
});

it.skipIf(noPostgres)('an API with no keys says 503 while Temporal or the database is down, and recovers', async () => {
  const [postgres, door] = await Promise.all([startPostgres(), temporalDoor()]);
  onTestFinished(postgres.close);
  const database = { ITEMWRIGHT_DATABASE_URL: await postgres.createDatabase(), ITEMWRIGHT_TASK_QUEUE: 'apart' };
  await postgres.stop();
  const keyless = { OPENAI_API_KEY: undefined, OPENAI_BASE_URL: undefined, TEMPORAL_ADDRESS: door.address };
  const url = (await serve(['api'], { ...database, ...keyless })).addresses.api!;
  const { runs, sources } = createClient({ url });
  const until = (path: string) => vi.waitFor(async () => expect((await fetch(url + path)).status).toBe(200), PATIENTLY);
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  expect(await expectProblem(fetch(`${url}/v1/runs`), 503)).toMatch(/^The database/);

  await postgres.start();
  await until('/v1/runs');
  const [source] = await sources.upload([{ name: 'a.txt', content: passage(12) }]);
  const start = () => runs.start({ pipeline: 'reading', sources: [source!.id], counts: { 'text-based': 1 } });
  await expect(start()).rejects.toMatchObject({ status: 503, message: expect.stringMatching(/^Temporal/) });
  await expectProblem(fetch(`${url}/readyz`), 503);
  expect((await runs.list()).runs).toEqual([]);

  await door.open();
  await until('/readyz');
  const { id } = await start();
  door.shut();
  await expect(runs.cancel(id)).rejects.toMatchObject({ status: 503 });
  await postgres.stop();
  await expect(runs.get(id)).rejects.toMatchObject({ status: 503 });

  await Promise.all([postgres.start(), door.open()]);
  const worker = await serve(['worker'], database);
  expect((await fetch(`${worker.addresses.monitor}/readyz`)).status).toBe(200);
  await until('/readyz');
  expect(await runs.wait(id)).toMatchObject({ status: 'finished', delivered: 1 });
});

it('the count of workers leaves out those that have stopped, and commands that make their own items', async () => {
  const env = { ITEMWRIGHT_TASK_QUEUE: 'counted' };
  const client = createClient({ url: (await serve(['api'], env)).addresses.api! });
  const count = async (): Promise<number> => (await client.workers()).workers;
  const generated = await shop.generate(['reading', shop.file('counted.txt', passage(12)), ...counts(1)], env);
  await shop.run(['review', 'approve', generated.items[0]!.id], env);
  expect(await count()).toBe(0);

  const worker = await serve(['worker'], env);
  await expect.poll(count, PATIENTLY).toBe(1);
  worker.child.kill('SIGTERM');
  await worker.finished;
  expect(await count()).toBe(0);
});
