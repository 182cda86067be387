// npm run bench -- everyday. Linux only.
// One problem from a new home; then, on a server, approving 1,000 items and holding 500 quiet event streams.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packagePath } from '../adapters/package-root.js';
import { createClient, type NewDecision } from '../client/index.js';
import { freePort } from '../test/support/free-port.js';
import { cleanEnvironment, cpuSeconds, end, serve } from './batch/service.js';

const [ITEMS, STREAMS, QUIET_SECONDS] = [1000, 500, 10];
const PROBLEM = 'In triangle ABC, ∠C = 90°, AC = 6 and BC = 8. Find AB.';
const folder = mkdtempSync(join(tmpdir(), 'itemwright-bench-'));
const env = { ...cleanEnvironment(), ITEMWRIGHT_HOME: join(folder, 'home'), ITEMWRIGHT_MODEL: 'none' };

const started = performance.now();
execFileSync(process.execPath, [packagePath('bin', 'itemwright.js'), 'generate', 'math', '--problem', PROBLEM], {
  env,
  cwd: folder,
  stdio: 'ignore',
});
console.log(`One problem from a new home: ${((performance.now() - started) / 1000).toFixed(1)} s`);

const port = await freePort();
const server = await serve(['--port', `${port}`], env, join(folder, 'serve.log'));
const url = `http://127.0.0.1:${port}`;
const client = createClient({ url });
const ours = readdirSync('/proc').filter(
  (pid) =>
    pid === `${server.pid}` || (/^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(folder)),
);

/** Of the server and its Temporal. */
async function cpuDuring(work: () => Promise<unknown>): Promise<number> {
  const used = (): number => ours.reduce((sum, pid) => sum + cpuSeconds(pid, 'own'), 0);
  const before = used();
  await work();
  return used() - before;
}

await client.runs.wait(
  (
    await client.runs.start({
      pipeline: 'math',
      bank: 'b',
      library: { count: ITEMS, topics: ['number', 'ratio', 'equations'] },
    })
  ).id,
);
const { items } = await client.items.list({ bank: 'b', limit: ITEMS });
const decisions = items.map(({ id }): NewDecision => ({ item: id, version: 1, action: 'approve' }));
const approving = await cpuDuring(async () => {
  await client.reviews.wait((await client.reviews.send({ decisions })).id);
  // Their workflows are looked for after the answer.
  await sleep(3000);
});
console.log(`Approving ${items.length} library items: ${approving.toFixed(1)} CPU seconds`);

const { id } = await client.runs.start({
  pipeline: 'math',
  problems: [PROBLEM.replace('6', '15')],
  waitForReview: true,
});
const streams = await Promise.all(Array.from({ length: STREAMS }, () => fetch(`${url}/v1/runs/${id}/events`)));
await sleep(QUIET_SECONDS * 1000);
const quiet = await cpuDuring(() => sleep(QUIET_SECONDS * 1000));
console.log(`${STREAMS} quiet event streams: ${((100 * quiet) / QUIET_SECONDS).toFixed(1)}% of a core`);

await Promise.all(streams.map(({ body }) => body?.cancel()));
await end(server);
rmSync(folder, { recursive: true, force: true });
