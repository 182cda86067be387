import { z } from 'zod';
import type { QuestionType } from '../../domain/reading/question-types/question-type.js';
import type { Section } from '../../domain/reading/sections.js';
import type { RunSettings } from '../../domain/runs/run.js';
import { bullets, fenced, type Prompt, paragraphs } from '../prompt.js';
import { course, withPassage } from './passage.prompt.js';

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
the beginning, middle and end. No two ideas, of any type, may have the same answer or give each other away. Prefer \
what a student could not know without reading this passage. Skip captions, credits, references and exercises.`,
    alreadyAsked.length > 0 &&
      `These points are already tested, so choose others:\n${fenced('tested', bullets(alreadyAsked))}`,
    course(settings, section),
  );
  return { name: 'plan', ...withPassage(section, settings), text, schema, maxReplyTokens: 800 + 120 * total };
}

const briefSchema = z.object({
  summary: z.string(),
  keySentences: z.array(z.number().int()).meta({ maxItems: 4 }),
});

/** A small model only summarises and points; the Controller builds the ideas from the sentences that it points at. */
export function briefPlannerPrompt(section: Section, settings: RunSettings): Prompt<z.infer<typeof briefSchema>> {
  const text =
    'Give the main idea of the passage in one short sentence (summary), and the numbers of its most important sentences.';
  return { name: 'brief_plan', ...withPassage(section, settings), text, schema: briefSchema, maxReplyTokens: 110 };
}
