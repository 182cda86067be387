import { z } from 'zod';
import type { Draft } from '../../domain/reading/draft.js';
import type { Prompt } from '../prompt.js';
import { EDITOR, showDraft } from './question.prompt.js';
import { type Replies, repliesOf, showTasks } from './tasks.prompt.js';

const schema = repliesOf({ pattern: z.string() });

export function syntaxPrompt(drafts: Draft[]): Prompt<Replies<{ pattern: string }>> {
  const text = `In a few words, name the grammatical \`pattern\` that most of a question's options share.
${showTasks(drafts.map(showDraft))}`;
  return { name: 'syntax', system: EDITOR, text, schema: schema(drafts.length), maxReplyTokens: 100 * drafts.length };
}
