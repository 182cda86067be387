import { z } from 'zod';
import { QUESTION_TYPES } from '../../domain/reading/question-types/index.js';
import type { Sentence } from '../../domain/text/document.js';
import { bullets, type Prompt } from '../prompt.js';
import { SYSTEM, showPassage } from './passage.prompt.js';
import { type Shown, showQuestion } from './question.prompt.js';
import { type Entry, type Replies, repliesOf, showTasks } from './tasks.prompt.js';

/** The item-writing rules that code cannot judge. */
export const CHECKLIST = {
  clear_language: 'the stem or an option is ambiguous, or harder to read than the passage',
  focused_stem: 'the stem poses no definite problem until the options are read',
  no_extraneous_info: 'the stem carries material that the question does not need',
  grammatical_consistency: 'an option does not fit the stem, or differs in form from the rest',
  plausible_distractors: 'a student who skipped the passage would dismiss an option at once',
  no_logical_cues: 'the wording or tone of the options points to the answer',
};

const shape = {
  options: z.array(
    z.object({ label: z.string(), reason: z.string(), verdict: z.enum(['correct', 'defensible', 'wrong']) }),
  ),
  answer: z.string(),
  evidence: z.array(z.number()),
  type: z.enum(QUESTION_TYPES.map(({ id }) => id)),
  flaws: z.array(z.object({ rule: z.enum(Object.keys(CHECKLIST)), fix: z.string() })),
  givenAwayBy: z.array(z.number()),
};
const schema = repliesOf(shape);

const REVIEWER = `${SYSTEM}
Review questions that others wrote, each on its own. You are not told the keys, and one may have no right answer or several.
\`options\`: for each label, a one-sentence reason and a verdict: "correct" if the passage supports it as the answer, \
"defensible" if a good student could argue for it from the passage, otherwise "wrong".
\`answer\`: the label of the best option, or "none".
\`evidence\`: the numbers of the sentences that your answer rests on.
\`type\`: what the question demands of a reader.
${bullets(QUESTION_TYPES.map(({ id, definition }) => `${id}: ${definition}`))}
\`flaws\`: only those that a teacher would insist on fixing; a sound question has none. Each \`fix\` quotes the words \
at fault and says what to change, without using labels.
${bullets(Object.entries(CHECKLIST).map(([rule, flaw]) => `${rule}: ${flaw}`))}
\`givenAwayBy\`: the ids of other tasks whose stem or right answer tells a student this one's answer.`;

/** All that varies comes after the passage, so that a provider's cache serves a second call on it. */
export function reviewPrompt(sentences: Sentence[], questions: Shown[]): Prompt<Replies<Entry<typeof shape>>> {
  return {
    name: 'review',
    system: REVIEWER,
    shared: showPassage(sentences),
    text: showTasks(questions.map(showQuestion)),
    schema: schema(questions.length),
    maxReplyTokens: 400 + 800 * questions.length,
  };
}
