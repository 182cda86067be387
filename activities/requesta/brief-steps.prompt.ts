// A small model's prompts: one plain step each, taught by examples. The examples stand in the system text, which a
// local model evaluates once. No call but the review is shown more of the passage than it needs.
import { z } from 'zod';
import type { Asked } from '../../domain/reading/brief-checks.js';
import { countWords } from '../../domain/text/words.js';
import { bullets, fenced, type Prompt, paragraphs } from '../prompt.js';

export const MAIN_IDEA_STEM = 'What is the passage mainly about?';

/** Without an example, the key comes as a title in capitals, and its distractors do not. */
const A_TOPIC = 'How mangroves protect coasts from storms';

const words = z.string().meta({ minLength: 1 });
const asked = z.object({ question: words, answer: words });
/** A reply is cut off at about twice its usual length: one that runs on does not come back to the point. */
const REPLY_TOKENS = { question: 80, topic: 40, option: 28 };

const shown = (text: string): string => fenced('text', text);
const example = (text: string, reply: object): string =>
  `${text}\n${JSON.stringify(reply).replace(/(?<=")([:,])/g, '$1 ')}`;

const ONE_SENTENCE = paragraphs(
  'Write one quiz question on the main point of a text. The question names its subject and has only one right answer. The answer is a short phrase from the text. Reply in JSON.',
  example(shown('Mangroves slow incoming waves, which lets mud settle around their roots.'), {
    question: 'Why does mud settle around mangrove roots?',
    answer: 'The trees slow the waves',
  }),
  example(shown('The pupils of a guild, known as apprentices, worked unpaid for seven years.'), {
    question: 'What were the pupils of a guild called?',
    answer: 'Apprentices',
  }),
  example(shown('Glaciers shape valleys mainly by dragging rocks, gravel, and sand along their beds.'), {
    question: 'How do glaciers mainly shape valleys?',
    answer: 'By dragging rocks along',
  }),
);

const TWO_SENTENCES = paragraphs(
  'Write one quiz question that links two sentences: it asks about the first, and the second answers it. The question names its subject and has only one right answer. The answer is a short phrase from the text. Reply in JSON.',
  example(shown('Rome ran short of silver. Its rulers therefore mixed copper into their coins.'), {
    question: 'How did Rome cope with its lack of silver?',
    answer: 'By mixing copper into coins',
  }),
  example(shown('Desert foxes have very large ears. These give off heat, and also pick up faint sounds.'), {
    question: 'Why do large ears help a fox in the desert?',
    answer: 'They give off heat',
  }),
  example(shown('In 1840, cheap stamps went on sale. People who had rarely written began to send many letters.'), {
    question: 'What was one effect of cheap stamps?',
    answer: 'People sent many letters',
  }),
);

export function briefQuestionPrompt(sentences: string[], wishes: string): Prompt<Asked> {
  return {
    name: 'brief_question',
    system: sentences.length > 1 ? TWO_SENTENCES : ONE_SENTENCE,
    text: paragraphs(wishes, shown(sentences.join(' '))),
    schema: asked,
    maxReplyTokens: REPLY_TOKENS.question,
  };
}

/** The Evaluator opens with the same words, so that the passage is evaluated once. */
function withText(passage: string): { system: string; shared: string } {
  return { system: 'Answer from the text alone. Reply in JSON.', shared: shown(passage) };
}

/** In English the stem is fixed, since a small model that words it asks about a detail. */
export function mainIdeaPrompt(passage: string, wishes: string, inEnglish: boolean): Prompt<Partial<Asked>> {
  return {
    name: 'brief_main_idea',
    ...withText(passage),
    text: paragraphs(wishes, `${MAIN_IDEA_STEM} Answer with one short phrase, in the style of "${A_TOPIC}".`),
    schema: inEnglish ? z.object({ answer: words }) : asked,
    maxReplyTokens: inEnglish ? REPLY_TOKENS.topic : REPLY_TOKENS.question,
  };
}

const rightAnswer = ({ question, answer }: Asked): string =>
  `${question}\nRight (${countWords(answer)} words): ${answer}`;

const WRONG_ANSWERS = paragraphs(
  'Write wrong answers for a quiz. Each sounds as sensible as the right answer, and has its form and length, but names a different thing. Use no opposites and nothing silly. Reply in JSON.',
  example(
    rightAnswer({ question: 'Why does mud settle around mangroves?', answer: 'The trees slow the incoming waves' }),
    {
      wrong: [
        'The roots draw it up from below',
        'The crabs carry it to their burrows',
        'The salt makes its grains stick',
        'The fallen leaves rot into soil',
      ],
    },
  ),
  example(rightAnswer({ question: 'What were the pupils of a guild called?', answer: 'Apprentices' }), {
    wrong: ['Squires', 'Wardens', 'Freeholders', 'Chamberlains'],
  }),
  example(rightAnswer({ question: 'What did the Silk Road carry west?', answer: 'Silk, paper, and tea' }), {
    wrong: ['Wool, amber, and wine', 'Maize, cocoa, and rubber', 'Timber, coal, and tin', 'Glass, olives, and honey'],
  }),
);

const WRONG_TOPICS = paragraphs(
  'Write wrong answers for a quiz. Each is a topic in the same field as the right one and as long, but about a quite different matter. Reply in JSON.',
  example(rightAnswer({ question: MAIN_IDEA_STEM, answer: A_TOPIC }), {
    wrong: [
      'How mangroves are farmed for their timber',
      'Why coastal towns attract so many tourists',
      'How scientists give names to new trees',
      'The diseases that kill young mangroves',
    ],
  }),
);

/** Without the passage: shown it, a small model offers its true statements as wrong answers. */
export function wrongAnswersPrompt(
  right: Asked,
  { count, topics, wishes, again }: { count: number; topics: boolean; wishes: string; again: boolean },
): Prompt<{ wrong: string[] }> {
  return {
    name: 'brief_wrong_answers',
    system: topics ? WRONG_TOPICS : WRONG_ANSWERS,
    text: paragraphs(
      wishes,
      rightAnswer(right),
      again && `Write other believable ones of the same kind, each of ${countWords(right.answer) + 1} words.`,
    ),
    schema: z.object({ wrong: z.array(words).meta({ minItems: count, maxItems: count }) }),
    maxReplyTokens: REPLY_TOKENS.option * count,
  };
}

/** It picks among the options' words, since a small model favours some letters whatever they stand for. */
export function briefReviewPrompt(passage: string, stem: string, options: string[]): Prompt<{ right: string[] }> {
  return {
    name: 'brief_review',
    ...withText(passage),
    text: `${stem}\n${bullets(options)}\n\nList each answer that is right according to the text.`,
    schema: z.object({ right: z.array(z.enum(options)).meta({ minItems: 1, maxItems: 2 }) }),
    maxReplyTokens: 10 + 2 * Math.max(...options.map(({ length }) => length)),
  };
}
