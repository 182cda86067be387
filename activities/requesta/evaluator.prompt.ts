import { z } from 'zod';
import { QUESTION_TYPES } from '../../domain/reading/question-types/index.js';
import type { Section } from '../../domain/reading/sections.js';
import type { RunSettings } from '../../domain/runs/run.js';
import { bullets, type Prompt, paragraphs } from '../prompt.js';
import { withPassage } from './passage.prompt.js';
import { showQuestion } from './question.prompt.js';

/** The item-writing rules that code cannot judge. */
export const CHECKLIST = {
  clear_language: 'the stem or an option is ambiguous, or harder to read than the passage',
  focused_stem: 'the stem poses no definite problem until the options are read',
  no_extraneous_info: 'the stem carries material that the question does not need',
  grammatical_consistency: 'an option does not fit the stem, or differs in form from the rest',
  plausible_distractors: 'an option is so unlikely that a student who skipped the passage would dismiss it at once',
  no_logical_cues:
    'the wording or tone of the options, or plain common sense, points to the answer without the passage',
};

const schema = z.object({
  options: z.array(
    z.object({ label: z.string(), reason: z.string(), verdict: z.enum(['correct', 'defensible', 'wrong']) }),
  ),
  answer: z.string(),
  evidence: z.array(z.number().int()),
  type: z.enum(QUESTION_TYPES.map(({ id }) => id)),
  flaws: z.array(z.object({ rule: z.enum(Object.keys(CHECKLIST)), fix: z.string() })),
});

export function reviewPrompt(
  section: Section,
  settings: RunSettings,
  stem: string,
  options: string[],
): Prompt<z.infer<typeof schema>> {
  const text = paragraphs(
    'Review a question that someone else wrote on this passage. You are not told its key, and it may have no right answer or several.',
    `\`options\`: for each label, a one-sentence reason and a verdict: "correct" if the passage supports it as the answer, \
"defensible" if a good student could argue for it from the passage, otherwise "wrong".
\`answer\`: the label of the best option, or "none".
\`evidence\`: the numbers of the sentences that your answer rests on.
\`type\`: what the question demands of a reader.\n${bullets(QUESTION_TYPES.map(({ id, definition }) => `${id}: ${definition}`))}`,
    `\`flaws\`: only those that a teacher would insist on fixing; a sound question has none. Each \`fix\` quotes the words \
at fault and says what to change, without using labels.\n${bullets(Object.entries(CHECKLIST).map(([rule, flaw]) => `${rule}: ${flaw}`))}`,
    showQuestion(stem, options),
  );
  return { name: 'review', ...withPassage(section, settings), text, schema, maxReplyTokens: 1200 };
}

/** A small model picks among the options' words, since it favours some letters whatever they stand for. */
export function briefReviewPrompt(
  section: Section,
  settings: RunSettings,
  stem: string,
  options: string[],
): Prompt<{ answer: string }> {
  return {
    name: 'brief_review',
    ...withPassage(section, settings),
    text: `Possible answers:\n${bullets(options)}\n\n${stem} Give the true answer.`,
    schema: z.object({ answer: z.enum(options) }),
    maxReplyTokens: 80,
  };
}
