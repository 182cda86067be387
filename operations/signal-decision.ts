import type { Decision } from '../adapters/store/decisions.js';
import { reviewInputOf } from '../domain/runs/review-input.js';
import type { ItemInput } from '../workflows/inputs.js';
import { PRIORITY_KEYS } from '../workflows/queues.js';
import type { DecisionPayload } from '../workflows/signals.js';
import type { Needs } from './host.js';

const PATIENCE_MS = 10_000;

/** Tells the item's workflow of a stored decision, and starts it if it has never run, has closed or has expired. */
export async function signalDecision(
  machine: Needs<'settings' | 'store' | 'client' | 'searchAttributes'>,
  { id, item_id, action, version }: Decision,
): Promise<void> {
  const [store, client] = await Promise.all([machine.store(), machine.client()]);
  const [item] = await store.catalogue.read([item_id], { passages: false });
  if (!item) return;
  const { run: runId, workflowId } = item.provenance;
  const { settings } = await store.runs.get(runId);
  const { taskQueue } = machine.settings;
  const input: ItemInput = { ...reviewInputOf(item, settings), agentQueue: taskQueue };
  const payload: DecisionPayload = { id, version, stored: true };
  const labels = { bank: item.bank, run: runId, pipeline: item.kind, status: item.status };
  const typedSearchAttributes = await machine.searchAttributes(labels);
  await client.withDeadline(Date.now() + PATIENCE_MS, () =>
    client.workflow.signalWithStart(`${item.kind}Item`, {
      workflowId,
      taskQueue,
      args: [input],
      signal: action,
      signalArgs: [payload],
      priority: { priorityKey: PRIORITY_KEYS.interactive },
      typedSearchAttributes,
      staticSummary: `The review of ${item.id}`,
    }),
  );
}
