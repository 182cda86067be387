// The single-prompt baseline for ReQUESTA: the whole chapter in, all its questions out.
import { baselineEntry, missingEntry } from '../../domain/evaluation/baseline.js';
import { CHAPTER_COUNTS } from '../../domain/evaluation/requesta.js';
import { NOTES } from '../../domain/evaluation/trial.js';
import type { Result, World } from '../agent.js';
import { readingBaselinePrompt } from './reading-baseline.prompt.js';
import { referenceOf, type TrialInput } from './trial-input.js';

export async function readingBaseline({ store, ask }: World, { runId, source }: TrialInput): Promise<Result> {
  const { settings } = await store.runs.get(runId);
  const reply = await ask(readingBaselinePrompt(await referenceOf<string>(store, settings, source), settings));
  const entries = Object.entries(CHAPTER_COUNTS).flatMap(([type, count]) =>
    Array.from({ length: count }, (_, index) =>
      reply.ok
        ? baselineEntry(type, reply.value[type]?.[index], settings.seed)
        : missingEntry(type, `unusable reply: ${reply.fault}`),
    ),
  );
  await store.work.note(runId, NOTES.baseline(source), entries);
  return { verdict: 'written', detail: `${entries.filter(({ item }) => item).length} of ${entries.length}` };
}
