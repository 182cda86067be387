// What the two judges share.
import type { Store } from '../../adapters/store/store.js';
import type { ChoiceItem } from '../../domain/checks/rule.js';
import { type Judged, type Judgement, NOTES, type Trial } from '../../domain/evaluation/trial.js';
import type { Failure } from '../../domain/runs/run.js';
import type { Result, World } from '../agent.js';
import type { EntryInput } from './trial-input.js';

/** All that a judge may know of an entry. */
export async function entryOf(store: Store, input: EntryInput): Promise<{ item: ChoiceItem; figure?: string }> {
  const { entries } = await store.work.noted<Trial>(input.runId, `${NOTES.trials}${input.source}`);
  const { item, figure } = entries[input.entry] ?? {};
  if (!item) throw new Error('A judge was given an entry that has no item.');
  return { item, figure };
}

export async function keepJudgement<T>(store: Store, input: EntryInput, judged: Judged<T>): Promise<Result> {
  const { runId, source, entry } = input;
  await store.work.note<Judgement<T>>(runId, `${NOTES.judgements}${source}/${entry}`, { source, entry, judged });
  return { verdict: judged.value ? 'judged' : 'unscored' };
}

export function recordUnscored({ store }: World, input: EntryInput & { failure: Failure }): Promise<Result> {
  return keepJudgement(store, input, { fault: input.failure.reason });
}
