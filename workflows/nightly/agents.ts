import { type ActivityOptions, scheduleActivity, workflowInfo } from '@temporalio/workflow';
import type { RunActivities } from '../../activities/index.js';
import { summaryOf } from '../summaries.js';

const POLICY: ActivityOptions = {
  startToCloseTimeout: '6 hours',
  // The commit of a large bank is one transaction, during which SQLite does not yield to the heartbeat.
  heartbeatTimeout: '1 minute',
  retry: { initialInterval: '1 second', backoffCoefficient: 2, maximumInterval: '1 minute', maximumAttempts: 65 },
};

/** The night's own steps. They call no model, and outlast an hour without the database. */
export const agents: RunActivities = new Proxy({} as RunActivities, {
  get: (_, agent: string) => (input: unknown) =>
    scheduleActivity(agent, [input], { ...POLICY, taskQueue: workflowInfo().taskQueue, summary: summaryOf(agent) }),
});
