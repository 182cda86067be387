import { runAgents } from './agents.js';
import type { RunInput } from './inputs.js';
import type { Pipeline } from './pipeline.js';
import { readingItem } from './reading-item.js';
import { readingSection } from './reading-section.js';
import { carryOut } from './run.js';

/** ReQUESTA: Preprocessor → Planner → each section's questions together → each item on its own. */
export function readingPipeline({ runId, agentQueue, providers }: RunInput): Pipeline {
  const agents = runAgents(agentQueue, providers);
  return {
    async open(source) {
      const { sections } = await agents.preprocessor({ runId, source });
      return sections.map((section) => ({ step: 'plan', section }));
    },
    async plan(source, section) {
      const { together } = await agents.planner({ runId, source, section });
      const slotId = `${runId}/source-${source}/section-${section}`;
      return [together ? { slotId, section, thenDeal: true } : { step: 'deal' }];
    },
    async deal(source, section) {
      return (await agents.controller({ runId, source, section })).assignments;
    },
    section: readingSection,
    item: readingItem,
  };
}

export function readingRun(run: RunInput): Promise<void> {
  return carryOut(run, readingPipeline(run));
}
