import { runAgents } from './agents.js';
import type { RunInput } from './inputs.js';
import type { Pipeline } from './pipeline.js';
import { readingItem } from './reading-item.js';
import { carryOut } from './run.js';

/** ReQUESTA: Preprocessor → Planner → Controller → the questions, concurrently. */
export function readingPipeline({ runId, agentQueue, providers }: RunInput): Pipeline {
  const agents = runAgents(agentQueue, providers);
  return {
    async open(source) {
      const { sections } = await agents.preprocessor({ runId, source });
      return sections.map((section) => ({ step: 'plan', section }));
    },
    async plan(source, section) {
      await agents.planner({ runId, source, section });
      return [{ step: 'deal' }];
    },
    async deal(source, section) {
      return (await agents.controller({ runId, source, section })).assignments;
    },
    item: readingItem,
  };
}

export function readingRun(run: RunInput): Promise<void> {
  return carryOut(run, readingPipeline(run));
}
