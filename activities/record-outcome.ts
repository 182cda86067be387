// Bookkeeping that makes a shortfall honest: every item that was asked for ends with an item or a reason.
import type { Failure } from '../domain/runs/run.js';
import type { Result, SourceInput, World } from './agent.js';
import { loadSection, sectionName } from './requesta/section.js';

interface Outcome {
  runId: string;
  slotId: string;
  step: number;
  delivered: boolean;
  /** Set when an agent failed. Otherwise the work itself says why it last came back. */
  failure?: Failure;
  decisionId?: string;
}

export async function recordOutcome({ store }: World, outcome: Outcome): Promise<Result> {
  const { slotId, decisionId, delivered } = outcome;
  const { setback } = await store.work.step<{ setback?: Failure }>(slotId, outcome.step);
  const failure = outcome.failure ?? setback ?? { kind: 'rejected', reason: 'no draft passed the checks' };
  if (!decisionId) {
    await store.runs.fail([slotId], failure);
    return { verdict: 'not delivered', detail: failure.kind };
  }
  const decision = await store.decisions.find(decisionId);
  const item = await store.items.find(decision?.item_id ?? '');
  const revised = delivered && item?.version !== decision?.version;
  const reason = delivered ? 'the revision came out the same as the item' : failure.reason;
  await store.decisions.settle(decisionId, revised ? 'revised' : 'not-revised', revised ? null : reason);
  return { verdict: revised ? 'revised' : 'not revised' };
}

export async function recordSourceFailure(
  { store }: World,
  { runId, source, section, failure }: SourceInput & { section?: number; failure: Failure },
): Promise<Result> {
  const slots =
    section === undefined
      ? await store.runs.slots(runId, source)
      : (await loadSection(store, runId, sectionName({ source, section }))).slots;
  await store.runs.fail(
    slots.map(({ id }) => id),
    failure,
  );
  return { verdict: 'not delivered', detail: failure.kind };
}

export async function finishRun({ store }: World, { runId }: { runId: string }): Promise<Result> {
  await store.runs.close(runId, 'finished', 'its workflow was stopped before it made an item');
  return { verdict: 'finished' };
}
