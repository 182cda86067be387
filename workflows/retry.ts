// A retry runs the same pipeline for what is still unmade. Its agents find their stored replies, and pay only for the rest.
import { runAgents } from './agents.js';
import type { RunInput } from './inputs.js';
import type { Pipeline } from './pipeline.js';

export function retrying({ runId, agentQueue }: RunInput, pipeline: Pipeline): Pipeline {
  const agents = runAgents(agentQueue);
  return {
    ...pipeline,
    async open(source) {
      const { next } = await agents.unfinishedWork({ runId, source });
      return next ?? (await pipeline.open?.(source)) ?? [];
    },
    async deal(source, section) {
      const dealt = (await pipeline.deal?.(source, section)) ?? [];
      const among = dealt.flatMap((work) => ('slotId' in work ? work.slotId : []));
      const { slotIds } = await agents.stillWanted({ runId, source, among });
      return dealt.filter((work) => !('slotId' in work) || slotIds.includes(work.slotId));
    },
  };
}
