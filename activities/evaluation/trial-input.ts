import type { Store } from '../../adapters/store/store.js';
import type { RunSettings } from '../../domain/runs/run.js';
import type { SourceInput } from '../agent.js';

export interface TrialInput extends SourceInput {
  /** Names the work in the trail, apart from the pipeline's items. No slot has this id. */
  slotId: string;
}

export interface EntryInput extends TrialInput {
  entry: number;
}

/** What the evaluation holds about a source and the pipeline never reads: a chapter's text, an answer, a label. */
export async function referenceOf<T>(store: Store, { evaluation }: RunSettings, source: number): Promise<T> {
  return JSON.parse((await store.files.get(evaluation?.cases ?? '')).toString())[source];
}
