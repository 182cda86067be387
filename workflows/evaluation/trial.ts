import { runAgents } from '../agents.js';
import { failureOf } from '../failure.js';
import type { RunInput } from '../inputs.js';

type Judge = 'blindRater' | 'problemJudge';

/** Judges one entry. A judge that fails for good leaves it unscored. */
export async function judgeEntry(run: RunInput, judge: Judge, source: number, entry: number): Promise<void> {
  const { runId } = run;
  const agents = runAgents(run.agentQueue, run.providers);
  const input = { runId, source, entry, slotId: `${runId}/judge-${source + 1}-${entry + 1}` };
  await agents[judge](input).catch((error) => agents.recordUnscored({ ...input, failure: failureOf(error) }));
}

/** What follows the pipeline on one source: Baseline → both arms side by side → the judge, on every item at once. */
export async function trial(
  run: RunInput,
  baseline: 'readingBaseline' | 'mathBaseline',
  judge: Judge,
  source: number,
): Promise<void> {
  const { runId } = run;
  const agents = runAgents(run.agentQueue, run.providers);
  const scope = `${runId}/baseline-${source + 1}`;
  const failure = await agents[baseline]({ runId, source, slotId: scope }).then(() => undefined, failureOf);
  const slotId = `${runId}/trial-${source + 1}`;
  const { entries } = await agents.recordTrial({ runId, source, slotId, baseline: { scope, failure } });
  if (!run.providers?.[judge]) return;

  // When one call is refused by a pause, the others are paid for and must end before the step is given up.
  const judged = await Promise.allSettled(entries.map((entry) => judgeEntry(run, judge, source, entry)));
  for (const result of judged) if (result.status === 'rejected') throw result.reason;
}
