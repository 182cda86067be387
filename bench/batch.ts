// npm run bench -- batch [latency|throughput|scale] [ITEMS]. Linux only. The model is scripted.
import { fileURLToPath } from 'node:url';
import { DefaultLogger, NativeConnection, Runtime, Worker } from '@temporalio/worker';
import { runProgress, runReport } from '../services/api/operations/run-report.js';
import { historySizes } from '../test/support/histories.js';
import { CALLS_AT_ONCE, type Rig, withRig } from './batch/rig.js';

const LATENCY_MS = 5000;
const WARM_UP_ITEMS = 20;
const ITEM_HISTORIES_READ = 100;

/** Gives the seconds that it took. */
async function inLanes<T>(lanes: number, tasks: T[], work: (task: T) => Promise<unknown>): Promise<number> {
  const started = performance.now();
  const rest = tasks.values();
  await Promise.all(
    Array.from({ length: lanes }, async () => {
      for (const task of rest) await work(task);
    }),
  );
  return (performance.now() - started) / 1000;
}

function verdict(claim: string, holds: boolean): void {
  console.log(`  ${holds ? 'ok  ' : 'MISS'} ${claim}`);
  if (!holds) process.exitCode = 1;
}

/** The loop sends the batch's own requests again, in any order, and does nothing with the replies. */
async function latency({ batch, model }: Rig, items: number): Promise<void> {
  const { report, seconds } = await batch(items);
  const bodies = model.requests.splice(0).map(({ body }) => JSON.stringify(body));
  const headers = { authorization: `Bearer ${model.env.OPENAI_API_KEY}` };
  const bare = await inLanes(CALLS_AT_ONCE, bodies, async (body) => {
    const response = await fetch(`${model.url}/v1/chat/completions`, { method: 'POST', headers, body });
    if (!response.ok) throw new Error(await response.text());
    await response.json();
  });
  console.log(
    `${report.delivered} items, ${bodies.length} calls of ${LATENCY_MS / 1000} s, ${CALLS_AT_ONCE} at a time: ${seconds.toFixed(1)} s; a bare loop ${bare.toFixed(1)} s`,
  );
  verdict(`${(seconds / bare).toFixed(3)} times as long, against at most 1.10`, seconds / bare <= 1.1);
}

/** The same number of workflows and of activities, on the same server. They do nothing, and nothing waits for review. */
async function noOpSeconds({ machine }: Rig, workflows: number, steps: number): Promise<number> {
  Runtime.install({
    logger: new DefaultLogger('ERROR'),
    telemetryOptions: { logging: { filter: { core: 'ERROR', other: 'ERROR' } } },
  });
  const client = await machine.client();
  const connection = await NativeConnection.connect((await machine.temporal()).connection);
  const taskQueue = 'no-op';
  const workflowsPath = fileURLToPath(new URL('batch/no-op-workflow.ts', import.meta.url));
  const worker = await Worker.create({ connection, taskQueue, workflowsPath, activities: { nothing: async () => {} } });
  const share = (index: number): number =>
    Math.floor((steps * (index + 1)) / workflows) - Math.floor((steps * index) / workflows);
  const run = (count: number, name: string): Promise<number> =>
    inLanes(2 * CALLS_AT_ONCE, [...Array(count).keys()], (index) =>
      client.workflow.execute('noOp', { taskQueue, workflowId: `${name}-${index}`, args: [share(index)] }),
    );
  return worker
    .runUntil(() => run(WARM_UP_ITEMS, 'warm-up').then(() => run(workflows, 'no-op')))
    .finally(() => connection.close());
}

async function throughput(rig: Rig, items: number): Promise<void> {
  await rig.batch(WARM_UP_ITEMS);
  const { report, seconds } = await rig.batch(items);
  const steps = report.agents.reduce((sum, { attempts }) => sum + attempts, 0);
  const noOp = await noOpSeconds(rig, report.delivered, steps);
  console.log(
    `${report.delivered} items, ${steps} steps, an instant model: ${(steps / seconds).toFixed(1)} steps a second; no-op workflows ${(steps / noOp).toFixed(1)}`,
  );
  verdict(`${Math.round((100 * noOp) / seconds)}% of their throughput, against at least 70%`, noOp / seconds >= 0.7);
}

async function checkHistories({ machine }: Rig, runId: string): Promise<void> {
  const slots = await (await machine.store()).runs.slots(runId);
  const stride = Math.ceil(slots.length / ITEM_HISTORIES_READ);
  const sample = slots.filter((_, index) => index % stride === 0).map(({ id }) => id);
  const { executions, mostEvents, largestPayloadBytes } = await historySizes(await machine.client(), [
    runId,
    ...sample,
  ]);
  console.log(
    `  Read the run's ${executions - sample.length} executions, and the histories of ${sample.length} items.`,
  );
  verdict(`the longest history has ${mostEvents} events, against at most 5,000`, mostEvents <= 5000);
  verdict(
    `the largest payload has ${largestPayloadBytes} bytes, against at most 65,536`,
    largestPayloadBytes <= 65_536,
  );
}

async function scale(rig: Rig, items: number): Promise<void> {
  const megabytes: number[] = [];
  const watch = setInterval(() => {
    megabytes.push(rig.workerMegabytes());
    rig.model.requests.length = 0;
  }, 500);
  const { report, seconds } = await rig.batch(items).finally(() => clearInterval(watch));
  const tenths = [...Array(10).keys()].map((tenth) =>
    Math.round(Math.max(0, ...megabytes.filter((_, index) => Math.floor((10 * index) / megabytes.length) === tenth))),
  );
  console.log(
    `${report.delivered} items in ${seconds.toFixed(0)} s. The worker's peak in each tenth, in MB: ${tenths.join(', ')}`,
  );
  verdict(`its peak is ${Math.max(...tenths)} MB, against under 1,024`, Math.max(...tenths) < 1024);
  await checkHistories(rig, report.run);
  for (const read of [runProgress, runReport]) {
    const started = performance.now();
    await read(await rig.machine.store(), report.run);
    console.log(`  ${read.name} takes ${Math.round(performance.now() - started)} ms`);
  }
  const fromOne = Math.min(items, 500);
  console.log(`${fromOne} items from one source:`);
  await checkHistories(rig, (await rig.batch(fromOne, Array(fromOne).fill('text-based'))).report.run);
}

const PARTS = {
  latency: { measure: latency, items: 1000, latencyMs: LATENCY_MS },
  throughput: { measure: throughput, items: 1000, latencyMs: 0 },
  scale: { measure: scale, items: 10_000, latencyMs: 0 },
};
const [name, size] = process.argv.slice(2);
const parts = Object.entries(PARTS).filter(([part]) => name === undefined || name === part);
if (parts.length === 0 || (size !== undefined && !(Number(size) >= 10))) {
  throw new Error(`Name one of ${Object.keys(PARTS).join(', ')}, and then at least 10 items if not the full size.`);
}
for (const [, { measure, items, latencyMs }] of parts)
  await withRig(latencyMs, (rig) => measure(rig, Number(size ?? items)));
