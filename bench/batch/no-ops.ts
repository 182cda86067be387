// What Temporal alone takes for a batch's steps. Each baseline has a fresh server, as the batch had, and is warmed up.
import { fileURLToPath } from 'node:url';
import { DefaultLogger, NativeConnection, Runtime, Worker, type WorkerOptions } from '@temporalio/worker';
import { packagePath } from '../../adapters/package-root.js';
import type { RunInput } from '../../domain/runs/run-input.js';
import type { Machine } from '../../services/machine.js';
import { modelQueue } from '../../workflows/queues.js';
import { inLanes } from './lanes.js';

export const WARM_UP_ITEMS = 50;
const taskQueue = 'no-op';

Runtime.install({
  logger: new DefaultLogger('ERROR'),
  telemetryOptions: { logging: { filter: { core: 'ERROR', other: 'ERROR' } } },
  shutdownSignals: [],
});

async function warmedUp(
  machine: Machine,
  queues: WorkerOptions[],
  items: number,
  time: (count: number, name: string) => Promise<number>,
): Promise<number> {
  const connection = await NativeConnection.connect((await machine.temporal()).connection);
  const workers = await Promise.all(queues.map((queue) => Worker.create({ connection, ...queue })));
  const seconds = time(WARM_UP_ITEMS, 'warm-up').then(() => time(items, 'no-op'));
  await Promise.all(workers.map((worker) => worker.runUntil(seconds))).finally(() => connection.close());
  return seconds;
}

/** The batch's own workflows, with their children, signals and task queues. Each agent only returns a verdict. */
export async function idleAgentsSeconds(machine: Machine, input: RunInput): Promise<number> {
  const client = await machine.client();
  const says = (result: object) => async () => result;
  const activities = {
    preprocessor: says({ sections: [0] }),
    planner: says({}),
    controller: async ({ runId, source }: { runId: string; source: number }) => ({
      assignments: Array.from({ length: input.itemsPerSource }, (_, index) => ({
        slotId: `${runId}/${source}/${index}`,
      })),
    }),
    textBasedQuestionGenerator: says({ verdict: 'written' }),
    lengthDeterminer: says({ verdict: 'even' }),
    evaluator: says({ verdict: 'accepted', sound: true }),
    formatter: says({ verdict: 'delivered' }),
    finishRun: says({ status: 'finished' }),
  };
  const queues = [
    { taskQueue, activities, workflowBundle: { codePath: packagePath('dist', 'workflow-bundle.js') } },
    { taskQueue: modelQueue(taskQueue, 'openai'), activities },
  ];
  return warmedUp(machine, queues, input.items, async (items, runId) => {
    const args = [{ ...input, runId, items, sources: items / input.itemsPerSource, agentQueue: taskQueue }];
    const typedSearchAttributes = await machine.searchAttributes({
      run: runId,
      bank: 'no-op',
      pipeline: 'reading',
      status: 'running',
    });
    return inLanes(1, [runId], (workflowId) =>
      client.workflow.execute('readingRun', { taskQueue, workflowId, args, typedSearchAttributes }),
    );
  });
}

/** A workflow for each item and as many activities, on one queue, with no parent, signal, timer or search attribute. */
export async function flatSeconds(machine: Machine, { items, concurrency }: RunInput, steps: number): Promise<number> {
  const client = await machine.client();
  const workflowsPath = fileURLToPath(new URL('no-op-workflow.ts', import.meta.url));
  const share = (index: number): number =>
    Math.floor((steps * (index + 1)) / items) - Math.floor((steps * index) / items);
  return warmedUp(
    machine,
    [{ taskQueue, workflowsPath, activities: { nothing: async () => {} } }],
    items,
    (count, name) =>
      inLanes(concurrency, [...Array(count).keys()], (index) =>
        client.workflow.execute('noOp', { taskQueue, workflowId: `${name}-${index}`, args: [share(index)] }),
      ),
  );
}
