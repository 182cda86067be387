// The Question Generators' prompts for a small model, which writes a question and its wrong answers in separate calls.
import { z } from 'zod';
import { countWords } from '../../domain/text/words.js';
import { fenced, type Prompt, paragraphs } from '../prompt.js';
import { course, withPassage } from './passage.prompt.js';
import type { Assignment } from './question-generator.prompt.js';

interface BriefQuestion {
  question: string;
  answer: string;
}

const words = z.string().meta({ minLength: 1 });

export function inEnglish({ section, settings }: Pick<Assignment, 'section' | 'settings'>): boolean {
  return (settings.language ?? section.language ?? 'English') === 'English';
}

export function briefQuestionPrompt({ type, section, settings, work }: Assignment): Prompt<Record<string, string>> {
  const text = paragraphs(
    fenced('idea', work.idea.statement),
    `${type.briefGuidance} Give its answer in at most eight words of the passage.`,
    course(settings, section),
    work.request && fenced('request', work.request.text),
    work.verdict?.faults.some(({ rule }) => rule === 'duplicate') && `Do not ask "${work.draft?.stem}" again.`,
  );
  const question = type.briefStem && inEnglish({ section, settings }) ? z.enum([type.briefStem]) : words;
  const schema = z.object({ question, [type.briefAnswerName ?? 'answer']: words });
  return { name: 'brief_question', ...withPassage(section, settings), text, schema, maxReplyTokens: 110 };
}

const WRONG_ANSWERS = `Write wrong answers for a quiz. Each has the same form and length as the right answer, but changes \
what it says. Reply in JSON.

Question: Why does mud build up around mangroves?
Right answer: The trees slow the waves
{"wrongAnswers": ["The roots dig it up", "The leaves rot into it", "The crabs carry it there", "The salt makes it stick"]}

Question: What do bees collect from flowers?
Right answer: nectar and pollen
{"wrongAnswers": ["seeds and petals", "water and wax", "leaves and sap", "oil and bark"]}`;

/** Without the passage: shown it, a small model offers its true statements as wrong answers. */
export function wrongAnswersPrompt(
  { section, settings }: Assignment,
  { question, answer }: BriefQuestion,
  secondTry: boolean,
): Prompt<{ wrongAnswers: string[] }> {
  // Two more than are needed, since a small model often repeats itself.
  const count = settings.optionCount + 1;
  return {
    name: 'brief_wrong_answers',
    system: WRONG_ANSWERS,
    text: paragraphs(
      course({ ...settings, audience: undefined, objectives: [] }, section),
      `Question: ${question}\nRight answer: ${answer}`,
      secondTry && `Invent ${count} quite different answers, in new words, of ${countWords(answer) + 2} words each.`,
    ),
    schema: z.object({ wrongAnswers: z.array(words).meta({ minItems: count, maxItems: count }) }),
    maxReplyTokens: 160,
  };
}
