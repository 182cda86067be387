import { z } from 'zod';
import type { Draft } from '../../domain/reading/draft.js';
import type { Prompt } from '../prompt.js';
import { withQuestion } from './question.prompt.js';

const schema = z.object({ pattern: z.string() });

export function syntaxPrompt(draft: Draft): Prompt<z.infer<typeof schema>> {
  const text = 'In a few words, name the grammatical `pattern` that most of these options share.';
  return { name: 'syntax', ...withQuestion(draft), text, schema, maxReplyTokens: 100 };
}
