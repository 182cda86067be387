import type { Client } from '@temporalio/client';
import type { Needs } from './host.js';

/** A worker asks for work at least once a minute, and Temporal remembers it for five. */
const SILENT_SECONDS = 90;
const PATIENCE_MS = 10_000;
/** A command that makes its own items asks only for workflow tasks here, and would do nobody else's run. */
const ACTIVITY_TASKS = 2;
/** Temporal's statuses for shutting down and shut down. */
const STOPPED = [2, 3];

/** The identities of the workers that have said so. A server that keeps no list of workers knows of none. */
async function stoppedWorkers({ workflowService, options }: Client, taskQueue: string): Promise<Set<unknown>> {
  const { workers, workersInfo } = await workflowService
    .listWorkers({ namespace: options.namespace, query: `TaskQueue = ${JSON.stringify(taskQueue)}`, pageSize: 1000 })
    .catch(() => ({ workers: [], workersInfo: [] }));
  const listed = [...workers, ...workersInfo.map(({ workerHeartbeat }) => workerHeartbeat)];
  return new Set(listed.filter((it) => STOPPED.includes(it?.status ?? 0)).map((it) => it?.workerIdentity));
}

/** How many workers have lately asked for this installation's work, and have not stopped since. */
export async function activeWorkers(machine: Needs<'settings' | 'client'>): Promise<number> {
  const client = await machine.client();
  const { connection, workflowService, options } = client;
  const { taskQueue: name } = machine.settings;
  const [{ pollers }, stopped] = await connection.withDeadline(Date.now() + PATIENCE_MS, () =>
    Promise.all([
      workflowService.describeTaskQueue({
        namespace: options.namespace,
        taskQueue: { name },
        taskQueueType: ACTIVITY_TASKS,
      }),
      stoppedWorkers(client, name),
    ]),
  );
  const recent = pollers.filter(
    ({ lastAccessTime }) => Date.now() / 1000 - Number(lastAccessTime?.seconds) < SILENT_SECONDS,
  );
  return new Set(recent.map(({ identity }) => identity).filter((identity) => !stopped.has(identity))).size;
}
