import { runAgents } from './agents.js';
import { failureOf } from './failure.js';
import type { RunInput } from './inputs.js';
import { limitTo } from './limit.js';
import { readingItem } from './reading-item.js';
import { forEachSource, itemMaker } from './run.js';

/** ReQUESTA: Preprocessor → Planner → Controller → the questions, concurrently. */
export async function readingRun(run: RunInput): Promise<void> {
  const { runId } = run;
  const agents = runAgents(run.agentQueue);
  const makeItem = itemMaker(run, readingItem);
  const limit = limitTo(run.concurrency);

  async function askAboutSection(source: number, section: number): Promise<void> {
    try {
      await agents.planner({ runId, source, section });
      const { assignments } = await agents.controller({ runId, source, section });
      await Promise.all(assignments.map(makeItem));
    } catch (error) {
      await agents.recordSourceFailure({ runId, source, section, failure: failureOf(error) });
    }
  }

  await forEachSource(run, async (source) => {
    const { sections } = await agents.preprocessor({ runId, source });
    await Promise.all(sections.map((section) => limit(() => askAboutSection(source, section))));
  });
}
