import { runAgents } from './agents.js';
import type { RunInput } from './inputs.js';
import { mathItem } from './math-item.js';
import { forEachSource, itemMaker } from './run.js';

/** VISTA: an item for each problem, then that item's variants. */
export async function mathRun(run: RunInput): Promise<void> {
  const { runId } = run;
  const agents = runAgents(run.agentQueue);
  const makeItem = itemMaker(run, mathItem);

  await forEachSource(run, async (source) => {
    const { slotId } = await agents.problemIntake({ runId, source });
    if (!slotId) return;
    await makeItem({ slotId });
    if (run.itemsPerSource === 1) return;
    const { slotIds } = await agents.variantMaker({ runId, source });
    await Promise.all(slotIds.map((variant) => makeItem({ slotId: variant })));
  });
}
