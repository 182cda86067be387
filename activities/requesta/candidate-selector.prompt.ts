import { z } from 'zod';
import type { Draft } from '../../domain/reading/draft.js';
import { countWords } from '../../domain/text/words.js';
import { fenced, type Prompt, paragraphs } from '../prompt.js';
import { withQuestion } from './question.prompt.js';

const schema = z.object({ choice: z.number().int() });

export function selectionPrompt(
  draft: Draft,
  original: string,
  candidates: { text: string; similarity: number }[],
): Prompt<z.infer<typeof schema>> {
  const listed = candidates.map(
    ({ text, similarity }, index) =>
      `${index + 1}. ${text} (${countWords(text)} words, similarity ${similarity.toFixed(2)})`,
  );
  const text = paragraphs(
    `This option is to be replaced by a shorter one:\n${fenced('option', original)}`,
    fenced('candidates', listed.join('\n')),
    `Give the number of the candidate that keeps its meaning and reads most like the other options, or 0 if each one \
changes the meaning. Similarity is a guide only: a statement and its opposite score high.`,
  );
  return { name: 'selection', ...withQuestion(draft), text, schema, maxReplyTokens: 50 };
}
