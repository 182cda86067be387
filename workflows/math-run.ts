import { runAgents } from './agents.js';
import type { RunInput } from './inputs.js';
import { mathItem } from './math-item.js';
import type { Pipeline } from './pipeline.js';
import { carryOut } from './run.js';

/** VISTA: an item for each problem, then that item's variants. */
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

export function mathRun(run: RunInput): Promise<void> {
  return carryOut(run, mathPipeline(run));
}
