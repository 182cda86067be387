import { z } from 'zod';
import { type Draft, type LengthTarget, optionTexts } from '../../domain/reading/draft.js';
import { fenced, type Prompt, paragraphs } from '../prompt.js';
import { withQuestion } from './question.prompt.js';

const schema = z.object({ candidates: z.array(z.string().meta({ minLength: 1 })).meta({ minItems: 2, maxItems: 4 }) });

export function candidatesPrompt(draft: Draft, target: LengthTarget, pattern?: string): Prompt<z.infer<typeof schema>> {
  const { minWords, maxWords, maxCharacters } = target;
  const text = paragraphs(
    `This option is too long:\n${fenced('option', optionTexts(draft)[target.option] ?? '')}`,
    `Write \`candidates\`: 4 shorter versions of it that make the same claim in the same language, each of \
${minWords === maxWords ? maxWords : `${minWords} to ${maxWords}`} words and under ${maxCharacters} characters. Add no absolute or vague word.`,
    pattern && `Follow the other options' pattern:\n${fenced('pattern', pattern)}`,
  );
  return { name: 'candidates', ...withQuestion(draft), text, schema, maxReplyTokens: 300 };
}
