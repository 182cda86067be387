// Bookkeeping that makes a shortfall honest: every item that was asked for ends with an item or a reason.
import type { Store } from '../adapters/store/store.js';
import type { Failure, FailureKind } from '../domain/runs/run.js';
import type { Result, SourceInput, World } from './agent.js';
import { loadSection, sectionName } from './requesta/section.js';

interface Outcome {
  runId: string;
  slotId: string;
  step: number;
  /** Set when an agent failed. Otherwise the work itself says why it last came back. */
  failure?: Failure;
}

/** It goes into the workflow's history. A finding's own words quote the draft, so `why` names only its rule. */
export interface NotMade {
  kind: FailureKind;
  why: string;
}

const SETBACKS = ['revise', 'rejected', 'declined'];

async function lastSetback(store: Store, slotId: string): Promise<string> {
  const last = (await store.trail.eventsOf(slotId)).findLast(({ verdict }) => SETBACKS.includes(verdict));
  if (!last) return 'No draft passed the checks.';
  const rules = last.detail && ` (${last.detail})`;
  return last.verdict === 'declined'
    ? `${last.agent} declined the problem${rules}.`
    : `No draft passed the checks. ${last.agent} turned down the last${rules}.`;
}

export async function recordOutcome({ store }: World, outcome: Outcome): Promise<Result & NotMade> {
  const { setback } = await store.work.step<{ setback?: Failure }>(outcome.slotId, outcome.step);
  const failure = outcome.failure ?? setback ?? { kind: 'rejected', reason: 'no draft passed the checks' };
  await store.runs.fail([outcome.slotId], failure);
  const why = outcome.failure?.reason ?? (await lastSetback(store, outcome.slotId));
  return { verdict: 'not delivered', detail: failure.kind, kind: failure.kind, why };
}

interface SourceFailure extends SourceInput {
  section?: number;
  /** It ends a stretch of sources that failed together. */
  last?: number;
  failure: Failure;
}

export async function recordSourceFailure(
  { store }: World,
  { runId, source: first, section, last = first, failure }: SourceFailure,
): Promise<Result> {
  const isReading = (await store.runs.get(runId)).settings.pipeline === 'reading';
  for (let source = first; source <= last; source++) {
    const slots =
      isReading && section !== undefined
        ? (await loadSection(store, runId, sectionName({ source, section }))).slots
        : await store.runs.slots(runId, source);
    await store.runs.fail(
      slots.map(({ id }) => id),
      failure,
    );
  }
  return { verdict: 'not delivered', detail: failure.kind };
}
