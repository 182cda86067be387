import { ActivityCancellationType, type ActivityOptions, scheduleActivity } from '@temporalio/workflow';
import type { Result, Step } from '../activities/agent.js';
import type { ItemActivities, RunActivities } from '../activities/index.js';
import type { Providers } from '../domain/runs/run-input.js';
import type { ItemInput } from './inputs.js';
import { providerNow, throughPauses } from './pauses.js';
import { modelQueue, PRIORITY_KEYS } from './queues.js';
import { summaryOf } from './summaries.js';
import { throughBatches } from './vendor-batches.js';

const POLICY: ActivityOptions = {
  // A first call may wait for a model's download. Heartbeats, and the providers' own limits, catch what is stuck.
  startToCloseTimeout: '3 hours',
  heartbeatTimeout: '20 seconds',
  cancellationType: ActivityCancellationType.TRY_CANCEL,
  // About an hour, to ride out an outage of ours. The worker gives up far sooner on any other failure.
  retry: { initialInterval: '500 ms', backoffCoefficient: 2, maximumInterval: '30 seconds', maximumAttempts: 125 },
};

function call(
  agent: string,
  args: unknown[],
  queue: string,
  providers: Providers = {},
  options?: ActivityOptions,
): Promise<Result> {
  return throughPauses(() => {
    const provider = providerNow(agent, providers);
    const taskQueue = provider ? modelQueue(queue, provider) : queue;
    return throughBatches(() =>
      scheduleActivity(agent, args, { ...POLICY, ...options, taskQueue, summary: summaryOf(agent) }),
    );
  });
}

export function runAgents(taskQueue: string, providers?: Providers, options?: ActivityOptions): RunActivities {
  return new Proxy({} as RunActivities, {
    get: (_, agent: string) => (input: unknown) => call(agent, [input], taskQueue, providers, options),
  });
}

export type ItemAgents = {
  [Agent in keyof ItemActivities]: ItemActivities[Agent] extends (step: Step, ...rest: infer Rest) => infer Returned
    ? (...rest: Rest) => Returned
    : never;
};

/** Where an item's work stands. Moving `step` back resumes from an earlier draft. */
export interface Cursor {
  step: number;
  lastStep: number;
  revisions: number;
  taskQueue: string;
  /** A person is waiting, so the work goes ahead of the item's own batch. */
  forReviewer?: boolean;
}

/** An item's agents. Each reads the work at the cursor and writes the next step, so only numbers enter the history. */
export function itemAgents({ runId, slotId, providers }: ItemInput, cursor: Cursor): ItemAgents {
  const run = async (agent: string, rest: unknown[]): Promise<Result> => {
    const step: Step = { runId, slotId, from: cursor.step, to: ++cursor.lastStep, revisions: cursor.revisions };
    const options = cursor.forReviewer ? { priority: { priorityKey: PRIORITY_KEYS.interactive } } : undefined;
    const result = await call(agent, [step, ...rest], cursor.taskQueue, providers, options);
    cursor.step = step.to;
    if (result.verdict === 'revise') cursor.revisions++;
    return result;
  };
  return new Proxy({} as ItemAgents, {
    get:
      (_, agent: string) =>
      (...rest: unknown[]) =>
        run(agent, rest),
  });
}
