// A model in the place of ReQUESTA's raters. It is told neither a question's type, nor its key, nor its arm.
import type { LabelledQuestion } from '../../domain/evaluation/rater.js';
import type { Rating } from '../../domain/evaluation/requesta.js';
import { optionLabel } from '../../domain/items/item.js';
import type { Result, World } from '../agent.js';
import { type Rated, ratingPrompt } from './blind-rater.prompt.js';
import { entryOf, keepJudgement } from './judgement.js';
import { type EntryInput, referenceOf } from './trial-input.js';

export async function blindRater({ store, ask }: World, input: EntryInput): Promise<Result> {
  const { settings } = await store.runs.get(input.runId);
  const reference = await referenceOf<string | LabelledQuestion>(store, settings, input.source);
  // Both arms' questions are shown with the whole chapter, or the length of the passage would tell them apart.
  const rated: Rated =
    typeof reference === 'string' ? { ...(await entryOf(store, input)).item, passage: reference } : reference;
  const reply = await ask(ratingPrompt(rated, settings.evaluation?.judge?.small ?? false));
  if (!reply.ok) return keepJudgement(store, input, { fault: `unusable reply: ${reply.fault}` });
  const options = 'options' in rated ? rated.options : [];
  const answer = options.findIndex((_, index) => optionLabel(index) === reply.value.answer);
  return keepJudgement<Rating>(store, input, { value: { type: reply.value.type, answer } });
}
