// npm run faults -- [ITEMS] [ROUNDS]. A batch goes on while each part is killed ROUNDS times and one call in five goes wrong.
// npm run faults -- small is for CI: it leaves out what takes long to notice, which is a hung call and a lost Temporal.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient, type NewRun } from '../client/index.js';
import { seededRandom } from '../domain/random.js';
import { isOpen } from '../domain/runs/run.js';
import { passage, scriptedReplies } from '../test/scripted-model/script.js';
import { faults, type Respond, startScriptedModel } from '../test/scripted-model/server.js';
import { audit, type Kill, marker } from './faults/audit.js';
import { PARTS, startCluster, WORKERS } from './faults/cluster.js';

const small = process.argv[2] === 'small';
const [items = 1000, rounds = 3] = small ? [24, 1] : process.argv.slice(2).map(Number);
if (!(items >= 20 && items <= 20_000 && rounds >= 1))
  throw new Error('Give 20 to 20,000 items, and at least one round.');
const LATENCY_MS = small ? 300 : 1000;
const DOWN_MS = small ? 200 : 3000;
const KILLED: readonly Kill['part'][] = small ? ['worker 1', 'PostgreSQL', 'API'] : PARTS;
/** Once, each goes for longer than heartbeats, leases and the usual tries would allow. */
const LONG_OUTAGES_MS: Partial<Record<Kill['part'], number>> = {
  PostgreSQL: 75_000,
  Temporal: 30_000,
  sandbox: 75_000,
};
/** A small run is soon over, so its kills begin when the first worker has a call in flight, or after this many. */
const CALLS_BEFORE_KILLS = 12;
const STALLED_MS = 300_000;

const random = seededRandom('faults');
const trouble = [
  faults.rateLimit(1),
  faults.overloaded(),
  faults.refusal(),
  faults.brokenJson(),
  ...(small ? [] : [faults.hang()]),
];
const usual = scriptedReplies();
const respond: Respond = (request) =>
  (random() < 0.2 && trouble[Math.floor(random() * trouble.length)]) || usual(request);
const mark = marker();
const models = await Promise.all(WORKERS.map(() => startScriptedModel({ respond, mark, latencyMs: LATENCY_MS })));
const folder = mkdtempSync(join(tmpdir(), 'itemwright-faults-'));
const cluster = await startCluster(
  folder,
  models.map(({ env }) => env),
);
const client = createClient({ url: cluster.apiUrl });

// A fifth are maths items, for the sandbox to draw.
const chapters = Math.round(items * 0.08);
const problems = Array.from({ length: items - 10 * chapters }, (_, index) => {
  const [first, second] = [30 + (index % 50), 35 + Math.floor(index / 50) / 2];
  return `In triangle ABC, angle A = ${first}° and angle B = ${second}°. Find angle C.`;
});
const files = Array.from({ length: chapters }, (_, index) => ({
  name: `chapter-${index + 1}.txt`,
  content: passage(24, `${index}`),
}));
const requests: NewRun[] = [
  { pipeline: 'reading', sources: (await client.sources.upload(files)).map(({ id }) => id), concurrency: 48 },
  { pipeline: 'math', problems, concurrency: 12 },
];
const start = (): Promise<string[]> =>
  Promise.all(
    requests.map(
      async (run) =>
        (await client.runs.start({ ...run, bank: 'faults', priority: 'batch' }, { idempotencyKey: run.pipeline })).id,
    ),
  );

/** Follows the runs through the API until that many items have ended, and says whether any is still open. */
async function untilEnded(runIds: string[], count: number): Promise<boolean> {
  for (let last = { ended: -1, atMs: Date.now() }; Date.now() - last.atMs < STALLED_MS; await sleep(500)) {
    const page = await client.runs.list().catch(() => undefined);
    const runs = page?.runs.filter(({ id }) => runIds.includes(id));
    if (!runs) continue;
    const ended = runs.reduce((sum, { delivered, failed }) => sum + delivered + failed, 0);
    const open = runs.some(({ status }) => isOpen(status));
    if (ended >= count || !open) return open;
    if (ended > last.ended) last = { ended, atMs: Date.now() };
  }
  throw new Error(`The batch has stalled. The logs are in ${folder}.`);
}

async function untilCalling(): Promise<void> {
  const due = (): boolean =>
    !!models[0]?.requests.some(({ outcome }) => !outcome) ||
    models.flatMap((model) => model.requests).length >= CALLS_BEFORE_KILLS;
  for (const startedMs = Date.now(); !due(); await sleep(20)) {
    if (Date.now() - startedMs > STALLED_MS) throw new Error(`The model is not called. The logs are in ${folder}.`);
  }
}

try {
  const startedMs = Date.now();
  const runIds = await start();
  const plan = Array.from({ length: rounds }, (_, round) => KILLED.map((part) => ({ part, round }))).flat();
  const kills: Kill[] = [];
  for (const [index, { part, round }] of plan.entries()) {
    if (small && index === 0) await untilCalling();
    if (!small && !(await untilEnded(runIds, (0.7 * items * (index + 1)) / plan.length))) break;
    const atMs = Date.now();
    await cluster.kill(part, (round === 1 && LONG_OUTAGES_MS[part]) || DOWN_MS);
    kills.push({ part, atMs, backAtMs: Date.now() });
    console.error(
      `${Math.round((atMs - startedMs) / 1000)} s: killed ${part}, back after ${Math.round((Date.now() - atMs) / 1000)} s`,
    );
    // A client that cannot tell whether its request arrived sends it again.
    if (part === 'API') await start();
  }
  await untilEnded(runIds, Number.POSITIVE_INFINITY);

  const calls = WORKERS.flatMap((worker, index) =>
    (models[index]?.requests ?? []).map((call) => ({ ...call, worker })),
  );
  const faulty = calls.filter(({ outcome }) => outcome?.fault).length;
  const shares = models.map((model) => model.requests.length).join(' and ');
  console.log(
    `${Math.round((Date.now() - startedMs) / 1000)} s. The workers sent ${shares} calls, and ${faulty} went wrong.`,
  );
  const claims = await audit(cluster.machine.settings.env.ITEMWRIGHT_DATABASE_URL ?? '', items, calls, kills);
  claims.unshift([`${kills.length} of ${plan.length} kills fell within the batch`, kills.length === plan.length]);
  for (const [words, holds] of claims) console.log(`  ${holds ? 'ok  ' : 'MISS'} ${words}`);
  if (claims.some(([, holds]) => !holds)) process.exitCode = 1;
} finally {
  await Promise.all([cluster.close(), ...models.map((model) => model.close())]);
}
if (process.exitCode) console.error(`The logs are in ${folder}.`);
else rmSync(folder, { recursive: true, force: true });
