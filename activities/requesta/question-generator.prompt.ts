import { z } from 'zod';
import type { Draft, ReadingWork } from '../../domain/reading/draft.js';
import type { QuestionType } from '../../domain/reading/question-types/question-type.js';
import type { Section } from '../../domain/reading/sections.js';
import type { RunSettings } from '../../domain/runs/run.js';
import { bullets, fenced, type Prompt, paragraphs } from '../prompt.js';
import { course, withPassage } from './passage.prompt.js';

export interface Assignment {
  type: QuestionType;
  section: Section;
  settings: RunSettings;
  work: ReadingWork;
}

const option = z.object({ text: z.string(), why: z.string() });
const schema = z.object({
  evidence: z.array(z.number().int()),
  stem: z.string(),
  key: option,
  distractors: z.array(option),
});

const RULES = bullets([
  'The stem is one clear, positively worded question that a student could answer before seeing the options. No blanks, and no "not" or "except".',
  'Exactly one option is right. A careful reader can rule out every distractor from the passage.',
  "Each distractor would tempt a student who skimmed: a true detail that answers another question, a reversed cause, a common belief that the passage corrects. Build them from the passage's own topics. None may be absurd, or a mere negation of the key.",
  'Someone who has not read the passage should find all the options equally likely. Keep them alike in grammar, detail and tone; the key is not the most cautious, most sensible or most qualified one, and does not repeat words of the stem.',
  'Options are short, mostly under 15 words. Avoid absolute words (always, never, only, all), vague ones (often, usually), "all of the above", "none of the above" and combinations of other options.',
  '`why` is feedback for a student, in one or two sentences: what in the passage makes the key right, or the distractor wrong. It never uses letters, positions or sentence numbers.',
  '`evidence` lists the numbers of the sentences that the key rests on, and no others.',
]);

function lengthRule(longer: number, distractors: number): string {
  if (longer === 0)
    return 'Let the key be the longest option, by one word and by five to ten characters. Let the shortest distractor be two or three words shorter than the longest distractor.';
  if (longer === distractors)
    return 'Let the key be the shortest option, in words and in characters, but only by a word or two.';
  return `Make ${longer} of the distractors a word or two longer than the key, and the other ${distractors - longer} a word or two shorter, and keep that order in characters too.`;
}

function revision({ draft, verdict, request, edited }: ReadingWork): string {
  const findings = [...(verdict?.faults ?? []), ...(verdict?.warnings ?? [])].map(({ message }) => message);
  return paragraphs(
    draft && `Your last draft:\n${fenced('draft', JSON.stringify(draft))}`,
    edited && 'A teacher has edited that draft by hand. Keep its wording wherever you are not asked to change it.',
    request && `A teacher who reviewed it asks for this change:\n${fenced('request', request.text)}`,
    findings.length > 0 && `The checks found this. Fix each point, and keep what was sound:\n${bullets(findings)}`,
  );
}

export function questionPrompt({ type, section, settings, work }: Assignment, otherIdeas: string[]): Prompt<Draft> {
  const distractors = settings.optionCount - 1;
  const text = paragraphs(
    `Write one ${type.id} question with a key and ${distractors} distractors.`,
    type.guidance,
    `${RULES}\n- ${lengthRule(work.lengthRank, distractors)}\n- If the options are numbers, ${work.keyPosition} of them are below the key.`,
    course(settings, section),
    `The idea to test, from sentences ${work.idea.sentences.join(', ')}:\n${fenced('idea', work.idea.statement)}`,
    otherIdeas.length > 0 &&
      `Other questions test these ideas. Do not ask about them or state them in your stem:\n${fenced('others', bullets(otherIdeas))}`,
    revision(work),
  );
  return { name: 'question', ...withPassage(section, settings), text, schema, maxReplyTokens: 1500 };
}
