import { WorkflowExecutionAlreadyStartedError } from '@temporalio/client';
import type { Run } from '../domain/runs/run.js';
import type { RunInput } from '../domain/runs/run-input.js';
import { PRIORITY_KEYS } from '../workflows/queues.js';
import type { Needs } from './host.js';

/** A queue of its own keeps the model calls of a command's run in the process that holds its keys. */
export function agentQueueOf({ settings: { taskQueue } }: Needs<'settings'>, runId: string, detach?: boolean): string {
  return detach ? taskQueue : `${taskQueue}/${runId}`;
}

/** It may be repeated. */
export async function startWorkflow(
  machine: Needs<'settings' | 'client' | 'searchAttributes'>,
  { settings }: Run,
  input: RunInput,
): Promise<void> {
  const client = await machine.client();
  try {
    await client.workflow.start(
      settings.evaluation ? `${settings.evaluation.kind}Evaluation` : `${settings.pipeline}Run`,
      {
        workflowId: input.runId,
        workflowIdConflictPolicy: 'USE_EXISTING',
        workflowIdReusePolicy: input.retry ? 'ALLOW_DUPLICATE' : 'REJECT_DUPLICATE',
        taskQueue: machine.settings.taskQueue,
        args: [input],
        priority: { priorityKey: PRIORITY_KEYS[input.priority] },
        typedSearchAttributes: await machine.searchAttributes({ ...settings, run: input.runId, status: 'running' }),
        staticSummary: `${input.retry ? 'Again: ' : ''}${input.items} item(s) from ${input.sources} source(s)`,
      },
    );
  } catch (error) {
    if (!(error instanceof WorkflowExecutionAlreadyStartedError)) throw error;
  }
}
