import { workflowInfo } from '@temporalio/workflow';
import type { Batch } from '../activities/bulk/batch.js';
import { runAgents } from './agents.js';
import type { Next } from './backlog.js';
import type { RunInput } from './inputs.js';
import { mathItem } from './math-item.js';
import type { Pipeline } from './pipeline.js';
import { carryOut } from './run.js';

/** VISTA: an item for each problem, then that item's variants. Each has a workflow, as an evaluation needs. */
export function mathPipeline({ runId, agentQueue }: RunInput): Pipeline {
  const agents = runAgents(agentQueue);
  return {
    async open(source) {
      const { slotId, variants } = await agents.problemIntake({ runId, source });
      if (slotId) return [{ slotId, thenDeal: variants }];
      return variants ? [{ step: 'deal' }] : [];
    },
    async deal(source) {
      const { slotIds } = await agents.variantMaker({ runId, source });
      return slotIds.map((slotId) => ({ slotId, modelFree: true }));
    },
    item: mathItem,
  };
}

/** The same items, but only those that code cannot make alone are made by a workflow each. */
function bulkPipeline({ runId, agentQueue, bulk }: RunInput): Pipeline {
  const agents = runAgents(agentQueue);
  // A step that is run again after continue-as-new has the same ticket, and one of a retry has another.
  const batch = (source: number, step: string) => ({
    runId,
    source,
    ticket: `${workflowInfo().firstExecutionRunId}/${source}/${step}`,
    listed: bulk?.opensReviews,
  });
  const nextOf = ({ delivered, slotIds = [], next }: Batch): Next => [{ delivered, toReview: slotIds }, ...next];
  return {
    open: (source, last = source) => agents.bulkIntake({ ...batch(source, 'open'), last }).then(nextOf),
    deal: (source, from) => agents.bulkVariants({ ...batch(source, `deal-${from}`), from }).then(nextOf),
    item: mathItem,
    skipsMade: true,
  };
}

export function mathRun(run: RunInput): Promise<void> {
  return carryOut(run, run.bulk ? bulkPipeline(run) : mathPipeline(run));
}
