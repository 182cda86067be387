import { z } from 'zod';
import { countWords } from '../../domain/text/words.js';
import { fenced, type Prompt } from '../prompt.js';
import { EDITOR } from './question.prompt.js';
import { type Replies, repliesOf, showTasks } from './tasks.prompt.js';

const schema = repliesOf({ choice: z.number() });

export function selectionPrompt(
  options: { stem: string; original: string; ranked: { text: string; similarity: number }[] }[],
): Prompt<Replies<{ choice: number }>> {
  const tasks = options.map(({ stem, original, ranked }) => {
    const listed = ranked.map(
      ({ text, similarity }, index) =>
        `${index + 1}. ${text} (${countWords(text)} words, similarity ${similarity.toFixed(2)})`,
    );
    return [fenced('question', stem), fenced('option', original), fenced('candidates', listed.join('\n'))].join('\n');
  });
  const text = `Each task's option is to be replaced by a shorter one. Give the number of the candidate that best keeps \
its meaning, or 0 if each one changes it. Similarity is a guide only: a statement and its opposite score high.
${showTasks(tasks)}`;
  return { name: 'selection', system: EDITOR, text, schema: schema(tasks.length), maxReplyTokens: 60 * tasks.length };
}
