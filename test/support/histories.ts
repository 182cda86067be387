import type { Client } from '@temporalio/client';

export interface HistorySizes {
  executions: number;
  mostEvents: number;
  largestPayloadBytes: number;
}

function largestPayload(value: unknown): number {
  if (value instanceof Uint8Array) return value.length;
  return typeof value === 'object' && value ? Math.max(0, ...Object.values(value).map(largestPayload)) : 0;
}

/** Over every execution of these workflows, from the last back to the first. */
export async function historySizes(client: Client, workflowIds: string[]): Promise<HistorySizes> {
  const sizes = { executions: 0, mostEvents: 0, largestPayloadBytes: 0 };
  for (const workflowId of workflowIds) {
    let execution: string | undefined;
    do {
      const events = (await client.workflow.getHandle(workflowId, execution).fetchHistory()).events ?? [];
      sizes.executions++;
      sizes.mostEvents = Math.max(sizes.mostEvents, events.length);
      sizes.largestPayloadBytes = Math.max(sizes.largestPayloadBytes, largestPayload(events));
      execution = events[0]?.workflowExecutionStartedEventAttributes?.continuedExecutionRunId || undefined;
    } while (execution);
  }
  return sizes;
}
