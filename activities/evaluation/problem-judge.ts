// VISTA's judge: grades one item against its original problem. It is not told the item's arm.
import { compareKey, type ReferenceProblem } from '../../domain/evaluation/mathverse.js';
import type { Grades } from '../../domain/evaluation/vista.js';
import { type Result, storedImage, type World } from '../agent.js';
import { entryOf, keepJudgement } from './judgement.js';
import { type Comparison, gradingPrompt } from './problem-judge.prompt.js';
import { type EntryInput, referenceOf } from './trial-input.js';

export async function problemJudge({ store, ask, sees }: World, input: EntryInput): Promise<Result> {
  const { settings } = await store.runs.get(input.runId);
  const { text, answer, image } = await referenceOf<ReferenceProblem>(store, settings, input.source);
  const { item, figure } = await entryOf(store, input);

  const figures: Comparison['figures'] = {};
  if (figure && sees()) figures.generated = await storedImage(store, figure, 'image/png');
  if (figures.generated && image) figures.original = await storedImage(store, image.file, image.mediaType);
  const answers =
    answer && compareKey(item, answer) === 'unknown'
      ? { original: answer, generated: item.options[item.key] ?? '' }
      : undefined;

  const reply = await ask(gradingPrompt({ original: text, generated: item.question, figures, answers }));
  if (!reply.ok) return keepJudgement(store, input, { fault: `unusable reply: ${reply.fault}` });
  // What the judge says of something that it was not shown is no grade.
  const imageSimilarity = figures.original ? reply.value.imageSimilarity : null;
  const sameAnswer = answers ? reply.value.sameAnswer : null;
  return keepJudgement<Grades>(store, input, { value: { ...reply.value, imageSimilarity, sameAnswer } });
}
