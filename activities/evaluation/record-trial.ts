// Sets what the two arms made of one source side by side, with what each spent on it.
import type { Store } from '../../adapters/store/store.js';
import { type Effort, type Entry, NOTES, type Trial } from '../../domain/evaluation/trial.js';
import type { Failure, Slot } from '../../domain/runs/run.js';
import type { Result, World } from '../agent.js';
import type { TrialInput } from './trial-input.js';

interface Outcome extends TrialInput {
  baseline: { scope: string; failure?: Failure };
}

/** Gives the places of the entries that have an item to judge. */
export async function recordTrial(
  { store }: World,
  { runId, source, baseline }: Outcome,
): Promise<Result & { entries: number[] }> {
  const slots = await store.runs.slots(runId, source);
  const { failure } = baseline;
  const entries = [
    ...(await Promise.all(slots.map((slot) => pipelineEntry(store, slot)))),
    ...(failure
      ? slots.map(({ type }): Entry => ({ arm: 'baseline', type, failure }))
      : await store.work.noted<Entry[]>(runId, NOTES.baseline(source))),
  ];

  async function effortOf(scopes: string[]): Promise<Effort> {
    const calls = (await Promise.all(scopes.map((scope) => store.trail.callTotals(runId, scope)))).flat();
    const sum = (field: 'calls' | 'input' | 'output'): number => calls.reduce((total, call) => total + call[field], 0);
    const events = (await Promise.all(scopes.map((scope) => store.trail.eventsOf(scope)))).flat();
    const ms = events.reduce((total, { durationMs }) => total + durationMs, 0);
    return { calls: sum('calls'), inputTokens: sum('input'), outputTokens: sum('output'), seconds: ms / 1000 };
  }

  const trial = await store.work.note<Trial>(runId, `${NOTES.trials}${source}`, {
    source,
    name: slots[0]?.sourceName ?? '',
    entries,
    effort: { pipeline: await effortOf(slots.map(({ id }) => id)), baseline: await effortOf([baseline.scope]) },
    sharedEffort: await effortOf([runId]),
  });
  const delivered = trial.entries.flatMap(({ item }, index) => (item ? index : []));
  return { verdict: 'recorded', detail: `${delivered.length} of ${entries.length} delivered`, entries: delivered };
}

async function pipelineEntry(store: Store, slot: Slot): Promise<Entry> {
  const events = await store.trail.eventsOf(slot.id);
  const sentBack = events
    .filter(({ verdict }) => verdict === 'revise' || verdict === 'rejected')
    .flatMap(({ agent, detail }) => detail.split(', ').map((finding) => `${agent}: ${finding}`));
  const asked = { arm: 'pipeline' as const, type: slot.type, sentBack };
  const item = slot.itemId && (await store.items.find(slot.itemId));
  if (!item) return { ...asked, failure: slot.failure ?? { kind: 'error', reason: 'its workflow was stopped' } };

  const { stem, options, key, figure, verification, warnings, provenance } = item;
  // The Code Executor's detail lists the rules that a drawing broke.
  const audits = events
    .filter(({ agent, verdict }) => agent === 'codeExecutor' && verdict !== 'error')
    .map(({ verdict, detail }) => verdict === 'drawn' && detail === '');
  const audited = figure !== undefined && (verification === 'computed' || verification === 'cross-checked');
  return {
    ...asked,
    item: { question: stem, options: options.map(({ text }) => text), key: options.findIndex(({ id }) => id === key) },
    figure: figure?.file,
    verification,
    warnings,
    madeBy: provenance.madeBy,
    audit: audited ? { first: audits[0] === true, delivered: audits.at(-1) === true } : undefined,
  };
}
