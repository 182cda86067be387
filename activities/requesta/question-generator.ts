// ReQUESTA's Question Generators. Each question type gets an activity of its own name from this one body, which
// writes or revises its questions on a section in one call.
import { QUESTIONS_PER_CALL } from '../../domain/reading/batches.js';
import { type Draft, type ReadingWork, tidyDraft } from '../../domain/reading/draft.js';
import type { Idea, Plan } from '../../domain/reading/plan.js';
import { questionType } from '../../domain/reading/question-types/index.js';
import type { Reply } from '../agent.js';
import { writeBriefly } from './brief-question.js';
import { questionPrompt } from './question-generator.prompt.js';
import { planName } from './section.js';
import { askEach, type Question, readingAgent } from './together.js';

/** More would cost more than the passage that they stand in for. */
const MOST_OTHER_IDEAS = 6;

export const questionGenerator = readingAgent(async ({ store, ask, settings, section, questions }) => {
  const [first] = questions;
  if (!first) return;
  const type = questionType(first.slot.type);
  if (settings.small) {
    const { work } = first;
    return take(first, await writeBriefly(ask, { type, section, settings: { ...settings, ...work.edited }, work }));
  }
  const { summaries, ideas } = await store.work.noted<Plan>(first.slot.runId, planName(first.work.section));
  const tested = Object.entries(ideas).flatMap(([id, planned]) =>
    planned.slice(0, section.slots.filter((slot) => slot.type === id).length),
  );
  const promptFor = (asked: Question[]): ReturnType<typeof questionPrompt> => {
    const works = asked.map(({ work }) => work);
    return questionPrompt({ type, section, settings, summaries, otherIdeas: ideasNear(works, tested) }, works);
  };
  for (const [question, reply] of await askEach(ask, questions, promptFor, { most: QUESTIONS_PER_CALL.written }))
    take(question, reply);
});

/** A writer can hardly give away what it is not shown. */
function ideasNear(works: ReadingWork[], tested: Idea[]): string[] {
  const cited = works.flatMap(({ idea }) => idea.sentences);
  return tested
    .filter(({ statement }) => works.every(({ idea }) => idea.statement !== statement))
    .filter(({ sentences }) => sentences.some((number) => cited.some((own) => Math.abs(own - number) <= 1)))
    .slice(0, MOST_OTHER_IDEAS)
    .map(({ statement }) => statement);
}

function take(question: Question, reply: Reply<Draft>): void {
  const { work } = question;
  question.result = reply.ok ? { verdict: 'written' } : { verdict: 'revise', detail: 'unusable reply' };
  question.work = reply.ok
    ? { ...work, draft: tidyDraft(reply.value), verdict: undefined, guessed: undefined, clue: undefined }
    : { ...work, setback: { kind: 'rejected', reason: reply.fault } };
}
