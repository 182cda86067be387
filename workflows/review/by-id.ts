// An item's workflow can be started with no input, as by a signal-with-start, since its id names the item.
import { workflowInfo } from '@temporalio/workflow';
import { runAgents } from '../agents.js';
import type { ItemInput } from '../inputs.js';
import { mathItem as math } from '../math-item.js';
import { readingItem as reading } from '../reading-item.js';

async function ofStoredItem(): Promise<void> {
  const { workflowId, taskQueue } = workflowInfo();
  const { kind, input } = await runAgents(taskQueue).findItem({ slotId: workflowId });
  return (kind === 'math' ? math : reading)({ ...input, slotId: workflowId, agentQueue: taskQueue });
}

export const mathItem = (input?: ItemInput): Promise<void> => (input ? math(input) : ofStoredItem());
export const readingItem = (input?: ItemInput): Promise<void> => (input ? reading(input) : ofStoredItem());
