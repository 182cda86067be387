// Bookkeeping that makes a shortfall honest: every item that was asked for ends with an item or a reason.
import type { Failure } from '../domain/runs/run.js';
import type { Result, SourceInput, World } from './agent.js';
import { loadSection, sectionName } from './requesta/section.js';

interface Outcome {
  runId: string;
  slotId: string;
  step: number;
  /** Set when an agent failed. Otherwise the work itself says why it last came back. */
  failure?: Failure;
}

export async function recordOutcome({ store }: World, outcome: Outcome): Promise<Result> {
  const { setback } = await store.work.step<{ setback?: Failure }>(outcome.slotId, outcome.step);
  const failure = outcome.failure ?? setback ?? { kind: 'rejected', reason: 'no draft passed the checks' };
  await store.runs.fail([outcome.slotId], failure);
  return { verdict: 'not delivered', detail: failure.kind };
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
