import { ActivityCancellationType, type ActivityOptions, scheduleActivity } from '@temporalio/workflow';
import type { Result, Step } from '../activities/agent.js';
import type { ItemActivities, RunActivities } from '../activities/index.js';
import type { ItemInput } from './inputs.js';
import { summaryOf } from './summaries.js';

const POLICY: ActivityOptions = {
  // A first call may wait for a model's download. Heartbeats, and the providers' own limits, catch what is stuck.
  startToCloseTimeout: '3 hours',
  heartbeatTimeout: '20 seconds',
  cancellationType: ActivityCancellationType.TRY_CANCEL,
  retry: { initialInterval: '500 ms', backoffCoefficient: 2, maximumInterval: '30 seconds', maximumAttempts: 8 },
};

function call(agent: string, taskQueue: string, args: unknown[]): Promise<Result> {
  return scheduleActivity(agent, args, { ...POLICY, taskQueue, summary: summaryOf(agent) });
}

export function runAgents(taskQueue: string): RunActivities {
  return new Proxy({} as RunActivities, {
    get: (_, agent: string) => (input: unknown) => call(agent, taskQueue, [input]),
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
}

/** An item's agents. Each reads the work at the cursor and writes the next step, so only numbers enter the history. */
export function itemAgents({ runId, slotId }: ItemInput, cursor: Cursor): ItemAgents {
  const run = async (agent: string, rest: unknown[]): Promise<Result> => {
    const step: Step = { runId, slotId, from: cursor.step, to: ++cursor.lastStep, revisions: cursor.revisions };
    const result = await call(agent, cursor.taskQueue, [step, ...rest]);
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
