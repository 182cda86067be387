// npm run bench -- batch [latency|throughput|scale] [ITEMS]. Linux only. The model is scripted.
import type { RunInput } from '../domain/runs/run-input.js';
import { runProgress, runReport } from '../operations/run-report.js';
import { historySizes } from '../test/support/histories.js';
import { inLanes } from './batch/lanes.js';
import { flatSeconds, idleAgentsSeconds, WARM_UP_ITEMS } from './batch/no-ops.js';
import { CALLS_AT_ONCE, type Rig, withRig } from './batch/rig.js';

const LATENCY_MS = 5000;
const ITEM_HISTORIES_READ = 100;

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

async function throughput(items: number): Promise<void> {
  const { report, seconds, input } = await withRig(0, async ({ batch, machine }) => {
    await batch(WARM_UP_ITEMS);
    const timed = await batch(items);
    return { ...timed, input: (await (await machine.store()).runs.input(timed.report.run)) as RunInput };
  });
  // Four agents an item, three a source, and one to close the run.
  const steps = 4 * input.items + 3 * input.sources + 1;
  const attempts = report.agents.reduce((sum, agent) => sum + agent.attempts, 0);
  console.log(
    `${report.delivered} items, ${steps} steps in ${attempts} attempts, an instant model: ${(steps / seconds).toFixed(1)} steps a second`,
  );
  const baselines = {
    'the same workflows with agents that do nothing': await withRig(0, ({ machine }) =>
      idleAgentsSeconds(machine, input),
    ),
    'flat no-op workflows with as many activities': await withRig(0, ({ machine }) =>
      flatSeconds(machine, input, steps),
    ),
  };
  for (const [name, taken] of Object.entries(baselines)) {
    verdict(
      `${Math.round((100 * taken) / seconds)}% of ${name} (${(steps / taken).toFixed(1)} a second), against at least 70%`,
      taken / seconds >= 0.7,
    );
  }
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

const PARTS: Record<string, (items?: number) => Promise<void>> = {
  latency: (items = 1000) => withRig(LATENCY_MS, (rig) => latency(rig, items)),
  throughput: (items = 1000) => throughput(items),
  scale: (items = 10_000) => withRig(0, (rig) => scale(rig, items)),
};
const [name, size] = process.argv.slice(2);
const parts = Object.entries(PARTS).filter(([part]) => name === undefined || name === part);
if (parts.length === 0 || (size !== undefined && !(Number(size) >= 10))) {
  throw new Error(`Name one of ${Object.keys(PARTS).join(', ')}, and then at least 10 items if not the full size.`);
}
for (const [, measure] of parts) await measure(size === undefined ? undefined : Number(size));
