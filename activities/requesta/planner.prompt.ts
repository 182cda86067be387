import { z } from 'zod';
import type { QuestionType } from '../../domain/reading/question-types/question-type.js';
import type { Section } from '../../domain/reading/sections.js';
import type { RunSettings } from '../../domain/runs/run.js';
import { bullets, fenced, type Prompt, paragraphs } from '../prompt.js';
import { course, SYSTEM, showPassage } from './passage.prompt.js';

export interface Wanted {
  type: QuestionType;
  count: number;
}

const schema = z.object({
  summaries: z.array(z.string()),
  ideas: z.array(z.object({ type: z.string(), statement: z.string(), sentences: z.array(z.number().int()) })),
});

export function plannerPrompt(
  section: Section,
  settings: RunSettings,
  wanted: Wanted[],
  alreadyAsked: string[],
): Prompt<z.infer<typeof schema>> {
  const total = wanted.reduce((sum, { count }) => sum + count, 0);
  const text = paragraphs(
    'Plan a reading test on this passage. Other writers will turn each idea into one question.',
    '`summaries`: one sentence for each main part of the passage, in order.',
    `\`ideas\`: for each type below, that many ideas, best first. The last third are spares.\n${bullets(
      wanted.map(({ type, count }) => `${count} of type "${type.id}": ${type.lookFor}.`),
    )}`,
    `An idea's \`statement\` is the point itself as one full sentence ("Mangroves trap mud because they slow the waves"), \
not a topic or a question. \`sentences\` are the numbers of the sentences that support it. Spread the best ideas over \
the beginning, middle and end. No two ideas, of any type, may have the same answer or give each other away. Above all, \
choose what a well-read adult could not know or guess without this passage: its own cases, findings, reasons and \
distinctions, best where another answer would have been as believable. Pass over what any textbook on the subject \
says, and what is plain good sense. Skip captions, credits, references and exercises.`,
    alreadyAsked.length > 0 &&
      `These points are already tested, so choose others:\n${fenced('tested', bullets(alreadyAsked))}`,
    course(settings, section),
  );
  return {
    name: 'plan',
    system: SYSTEM,
    shared: showPassage(section.sentences),
    text,
    schema,
    maxReplyTokens: 800 + 120 * total,
  };
}
