import type { Machine } from '../../embedded/machine.js';

/** A worker asks for work at least once a minute, and Temporal remembers it for five. */
const SILENT_SECONDS = 90;
const PATIENCE_MS = 10_000;
const WORKFLOW_TASKS = 1;

/** How many processes have lately asked for this installation's workflow tasks. */
export async function activeWorkers(machine: Machine): Promise<number> {
  const { connection, workflowService, options } = await machine.client();
  const { pollers } = await connection.withDeadline(Date.now() + PATIENCE_MS, () =>
    workflowService.describeTaskQueue({
      namespace: options.namespace,
      taskQueue: { name: machine.settings.taskQueue },
      taskQueueType: WORKFLOW_TASKS,
    }),
  );
  const recent = pollers.filter(
    ({ lastAccessTime }) => Date.now() / 1000 - Number(lastAccessTime?.seconds) < SILENT_SECONDS,
  );
  return new Set(recent.map(({ identity }) => identity)).size;
}
