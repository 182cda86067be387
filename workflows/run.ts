// What the two pipelines' runs have in common: sources in pages, and a child workflow for each item.
import {
  ChildWorkflowCancellationType,
  continueAsNew,
  ParentClosePolicy,
  setHandler,
  startChild,
} from '@temporalio/workflow';
import { runAgents } from './agents.js';
import { failureOf } from './failure.js';
import type { ItemInput, RunInput } from './inputs.js';
import { limitTo } from './limit.js';
import { itemSettled } from './signals.js';

/** Items stay open for review, and Temporal lets one execution have 2,000 open children. */
const ITEMS_PER_EXECUTION = 400;

/** Runs `work` on every source and closes the run. A source that fails does so alone. */
export async function forEachSource(run: RunInput, work: (source: number) => Promise<void>): Promise<void> {
  const { runId, firstSource = 0 } = run;
  const agents = runAgents(run.agentQueue);
  const count = Math.min(run.sources - firstSource, Math.ceil(ITEMS_PER_EXECUTION / run.itemsPerSource));
  const limit = limitTo(run.concurrency);
  await Promise.all(
    Array.from({ length: count }, (_, index) => firstSource + index).map((source) =>
      limit(() =>
        work(source).catch((error) => agents.recordSourceFailure({ runId, source, failure: failureOf(error) })),
      ),
    ),
  );
  if (firstSource + count < run.sources) await continueAsNew({ ...run, firstSource: firstSource + count });
  await agents.finishRun({ runId });
}

type MakeItem = (item: Pick<ItemInput, 'slotId' | 'generator'>) => Promise<boolean>;

/** Gives a function that starts an item's workflow, and says whether it delivered an item. */
export function itemMaker(run: RunInput, workflow: (input: ItemInput) => Promise<void>): MakeItem {
  const { runId, agentQueue, revisions, closedBook, reviewWindowMs } = run;
  const waiting = new Map<string, (delivered: boolean) => void>();
  setHandler(itemSettled, (slotId, delivered) => waiting.get(slotId)?.(delivered));
  const limit = limitTo(run.concurrency);
  return (item) =>
    limit(async () => {
      const settled = new Promise<boolean>((resolve) => waiting.set(item.slotId, resolve));
      const child = await startChild(workflow, {
        workflowId: item.slotId,
        args: [{ runId, agentQueue, revisions, closedBook, reviewWindowMs, ...item }],
        parentClosePolicy: ParentClosePolicy.ABANDON,
        cancellationType: ChildWorkflowCancellationType.TRY_CANCEL,
        staticSummary: `An item of run ${runId}`,
      });
      // An item that an operator terminates sends no signal, and must not hold up the run.
      const closed = child.result().then(
        () => false,
        () => false,
      );
      return Promise.race([settled, closed]);
    });
}
