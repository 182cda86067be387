// The Question Generators' way with a small model. It cannot cite or explain reliably, so code chooses the evidence,
// holds the key to it, and quotes it as the feedback.
import { type Asked, bearingOn, questionFault } from '../../domain/reading/brief-checks.js';
import {
  asOption,
  chooseWrongAnswers,
  enoughWrongAnswers,
  tiedToPassage,
  usableWrongAnswers,
  withoutTail,
} from '../../domain/reading/brief-options.js';
import type { Draft, ReadingWork } from '../../domain/reading/draft.js';
import type { QuestionType } from '../../domain/reading/question-types/question-type.js';
import { passageText, type Section } from '../../domain/reading/sections.js';
import type { RunSettings } from '../../domain/runs/run.js';
import type { Sentence } from '../../domain/text/document.js';
import type { Reply, World } from '../agent.js';
import { fenced, paragraphs } from '../prompt.js';
import { briefQuestionPrompt, MAIN_IDEA_STEM, mainIdeaPrompt, wrongAnswersPrompt } from './brief-steps.prompt.js';
import { course } from './passage.prompt.js';

interface Assignment {
  type: QuestionType;
  section: Section;
  settings: RunSettings;
  work: Pick<ReadingWork, 'idea' | 'lengthRank' | 'draft' | 'verdict' | 'request' | 'setback'>;
}

/** Shown one, a small model asks who published what. */
const CITATION = / \([^()]*\p{L}\.? \d{4}[^()]*\)/gu;

function inEnglish({ section, settings }: Assignment): boolean {
  return (settings.language ?? section.language ?? 'English') === 'English';
}

function onlyDistractorsFailed({ verdict, request }: Assignment['work']): boolean {
  const faults = verdict?.faults ?? [];
  return !request && faults.length > 0 && faults.every(({ rule }) => rule === 'single_best_answer');
}

export async function writeBriefly(ask: World['ask'], assignment: Assignment): Promise<Reply<Draft>> {
  const { type, section, settings, work } = assignment;
  const cited = section.sentences.filter(({ number }) => work.idea.sentences.includes(number));
  const evidence = type.wholeText ? section.sentences : cited;
  // A sound question whose distractor was doubted keeps its words, and its other distractors.
  const kept = onlyDistractorsFailed(work) ? work.draft : undefined;
  const written: Reply<Asked> = kept
    ? { ok: true, value: { question: kept.stem, answer: kept.key.text } }
    : await question(ask, assignment, evidence);
  if (!written.ok) return written;
  const asked = written.value;
  const related = type.wholeText ? evidence : bearingOn(asked.question, work.idea.sentences, section.sentences);
  const wrong = await wrongAnswers(ask, assignment, asked, related, kept);
  if (wrong.length < settings.optionCount - 1) return { ok: false, fault: 'the model found too few wrong answers' };

  const quotes = cited.map(({ text }) => `“${text}”`);
  // The frame is English, so in another language the quotation stands alone.
  const why = (frame: string): string => [...(inEnglish(assignment) ? [frame] : []), ...quotes].join(' ');
  const draft: Draft = {
    stem: inEnglish(assignment) ? tiedToPassage(asked.question) : asked.question,
    key: { text: asked.answer, why: why('The passage says:') },
    distractors: wrong.map((text) => ({ text, why: why('This is not what the passage says:') })),
    evidence: cited.map(({ number }) => number),
  };
  return { ok: true, value: draft };
}

async function question(ask: World['ask'], assignment: Assignment, evidence: Sentence[]): Promise<Reply<Asked>> {
  const { type, section, settings, work } = assignment;
  const wishes = paragraphs(
    course({ ...settings, objectives: [] }, section),
    work.request && fenced('request', work.request.text),
    work.setback &&
      (type.wholeText ? 'Use at most seven words.' : 'Ask about one detail, whose answer has at most four words.'),
  );
  const texts = evidence.map(({ text }) => text.replace(CITATION, ''));
  const reply = await ask<Partial<Asked>>(
    type.wholeText
      ? mainIdeaPrompt(passageText(evidence), wishes, inEnglish(assignment))
      : briefQuestionPrompt(texts, wishes),
  );
  if (!reply.ok) return reply;
  const { question = MAIN_IDEA_STEM, answer = '' } = reply.value;
  const asked = { question: question.trim(), answer: asOption(withoutTail(answer)) };
  const fault = questionFault(asked, evidence, type.wholeText);
  return fault ? { ok: false, fault } : { ok: true, value: asked };
}

async function wrongAnswers(
  ask: World['ask'],
  { type, section, settings, work }: Assignment,
  asked: Asked,
  evidence: Sentence[],
  earlier?: Draft,
): Promise<string[]> {
  const count = settings.optionCount - 1;
  const wishes = course({ ...settings, audience: undefined, objectives: [] }, section);
  const isDoubted = (text: string): boolean =>
    !!work.verdict?.faults.some(({ message }) => message.includes(`"${text}"`));
  const offered = earlier?.distractors.map(({ text }) => text) ?? [];
  let chosen: string[] = [];
  for (const again of earlier ? [true] : [false, true]) {
    // One more than is needed, since a small model often repeats itself.
    const reply = await ask(wrongAnswersPrompt(asked, { count: count + 1, topics: type.wholeText, wishes, again }));
    if (reply.ok) offered.push(...reply.value.wrong);
    const usable = usableWrongAnswers(asked, offered, evidence).filter((text) => !isDoubted(text));
    chosen = chooseWrongAnswers(asked.answer, usable, count, work.lengthRank);
    if (enoughWrongAnswers(asked.answer, chosen, count)) break;
  }
  return chosen;
}
