import { z } from 'zod';
import { type Draft, type LengthTarget, optionTexts } from '../../domain/reading/draft.js';
import { fenced, type Prompt, paragraphs } from '../prompt.js';
import { EDITOR, showDraft } from './question.prompt.js';
import { type Replies, repliesOf, showTasks } from './tasks.prompt.js';

const schema = repliesOf({ candidates: z.array(z.string().meta({ minLength: 1 })).meta({ minItems: 2, maxItems: 4 }) });

export function candidatesPrompt(
  options: { draft: Draft; target: LengthTarget; pattern?: string }[],
): Prompt<Replies<{ candidates: string[] }>> {
  const tasks = options.map(({ draft, target: { option, minWords, maxWords, maxCharacters }, pattern }) =>
    paragraphs(
      showDraft(draft),
      `${fenced('option', optionTexts(draft)[option] ?? '')}
Aim at ${minWords === maxWords ? maxWords : `${minWords} to ${maxWords}`} words and under ${maxCharacters} characters.`,
      pattern && fenced('pattern', pattern),
    ),
  );
  const text = `Each task's option is too long. Write \`candidates\`: 4 shorter versions of it that make the same claim \
in the same language, and follow the other options' pattern. Add no absolute or vague word.\n${showTasks(tasks)}`;
  return { name: 'candidates', system: EDITOR, text, schema: schema(tasks.length), maxReplyTokens: 300 * tasks.length };
}
