import { z } from 'zod';
import type { Draft, ReadingWork } from '../../domain/reading/draft.js';
import type { QuestionType } from '../../domain/reading/question-types/question-type.js';
import type { Section } from '../../domain/reading/sections.js';
import { writersSegments } from '../../domain/reading/segments.js';
import type { RunSettings } from '../../domain/runs/run.js';
import { bullets, fenced, type Prompt, paragraphs } from '../prompt.js';
import { course, SYSTEM, showPassage } from './passage.prompt.js';
import { type Replies, repliesOf, showTasks } from './tasks.prompt.js';

interface Brief {
  type: QuestionType;
  section: Section;
  settings: RunSettings;
  summaries: string[];
  /** What the section's other questions test. */
  otherIdeas: string[];
}

const option = z.object({ text: z.string(), why: z.string() });
const schema = repliesOf({
  evidence: z.array(z.number()),
  stem: z.string(),
  key: option,
  distractors: z.array(option),
});

const RULES = bullets([
  'The stem is one clear, positive question about what this passage says. No blanks, "not" or "except".',
  'Exactly one option is right, and a careful reader can rule out each of the others.',
  'A clever, well-read person who has not seen the passage must do no better than chance. So every distractor is something that the passage might well have said: as sensible, specific and fair-minded as the key, never foolish, extreme or its mere opposite. The first is what such a person would expect the answer to be, and sounds likelier than the key.',
  'Word the key plainly. It is not general knowledge, not the most nuanced option, not the one that the others are variations of, and does not echo the stem.',
  'Options are alike in grammar, and under 15 words. No absolute words (always, never, only, all), vague ones (often, usually) or references to other options.',
  '`why` tells a student in one sentence what in the passage makes the option right or wrong. Students see no letters or sentence numbers.',
  '`evidence` numbers the sentences that the key rests on, and no others.',
]);

function lengthRule(longer: number, distractors: number): string {
  if (longer === 0) return 'The key is the longest option, by a few characters.';
  if (longer === distractors) return 'The key is the shortest option, by a few characters.';
  return `${longer} distractor(s) are a word longer than the key, and ${distractors - longer} a word shorter.`;
}

const CURE_FOR_CLUE =
  'Where an outsider found the key, write distractors that the same reasoning would favour, or ask about a particular of the idea that only a reader knows.';

function revision({ draft, verdict, request, edited }: ReadingWork): string {
  const findings = [...(verdict?.faults ?? []), ...(verdict?.warnings ?? [])].map(({ message }) => message);
  // Feedback is half of a draft, and is written anew unless a person has read it.
  const brief = draft && { ...draft, key: draft.key.text, distractors: draft.distractors.map(({ text }) => text) };
  return paragraphs(
    draft && `Your last draft:\n${fenced('draft', JSON.stringify(request ? draft : brief))}`,
    edited && 'A teacher has edited that draft by hand. Keep its wording wherever you are not asked to change it.',
    request && `A teacher who reviewed it asks for this change:\n${fenced('request', request.text)}`,
    findings.length > 0 && `Fix each point, and keep what was sound:\n${bullets(findings)}`,
  );
}

export function questionPrompt(
  { type, section, settings, summaries, otherIdeas }: Brief,
  works: ReadingWork[],
): Prompt<Replies<Draft>> {
  const distractors = (works[0]?.edited ?? settings).optionCount - 1;
  const isNew = works.some(({ draft, request }) => !draft || request);
  const segments = writersSegments(section.sentences, type, works);
  const isPart = segments.length < section.sentences.length;
  const tasks = works.map((work) =>
    paragraphs(
      `Test this idea, from sentences ${work.idea.sentences.join(', ')}:\n${fenced('idea', work.idea.statement)}
${lengthRule(work.lengthRank, distractors)} If the options are numbers, ${work.keyPosition} are below the key.`,
      revision(work),
    ),
  );
  const text = paragraphs(
    isPart && 'These are extracts of the passage.',
    isPart &&
      type.wholeText &&
      summaries.length > 0 &&
      `The whole, in outline:\n${fenced('outline', bullets(summaries))}`,
    `For each task, write one ${type.id} question with a key and ${distractors} distractors. ${type.guidance}`,
    isNew && `An example. ${type.example}`,
    works.some(({ clue }) => clue !== undefined) && CURE_FOR_CLUE,
    course(settings, section),
    isNew &&
      otherIdeas.length > 0 &&
      `No question may reveal another's answer, or these, which others test:\n${fenced('others', bullets(otherIdeas))}`,
    showTasks(tasks),
  );
  const [system, shared] = [`${SYSTEM}\n${RULES}`, showPassage(segments)];
  return {
    name: 'question',
    system,
    shared,
    text,
    schema: schema(works.length),
    maxReplyTokens: 400 + 1000 * works.length,
  };
}
