// ReQUESTA's Question Generators. Each question type gets an activity of its own name from this one body.

import {
  chooseWrongAnswers,
  enoughWrongAnswers,
  usableWrongAnswers,
  withoutTail,
} from '../../domain/reading/brief-options.js';
import { type Draft, type ReadingWork, tidyDraft } from '../../domain/reading/draft.js';
import type { Plan } from '../../domain/reading/plan.js';
import { questionType } from '../../domain/reading/question-types/index.js';
import { findEvidence } from '../../domain/reading/word-overlap.js';
import type { Reply, Task } from '../agent.js';
import { briefQuestionPrompt, inEnglish, wrongAnswersPrompt } from './brief-question.prompt.js';
import { type Assignment, questionPrompt } from './question-generator.prompt.js';
import { loadSection, planName, readingAgent, type StoredSection } from './section.js';

export const questionGenerator = readingAgent(async (task) => {
  const { store, slot, settings, work } = task;
  const section = await loadSection(store, slot.runId, work.section);
  const assignment = { type: questionType(slot.type), section, settings: { ...settings, ...work.edited }, work };
  const reply = await (settings.small ? writeBriefly(task, assignment) : write(task, assignment, section));
  if (!reply.ok)
    return [{ verdict: 'revise', detail: 'unusable reply' }, { setback: { kind: 'rejected', reason: reply.fault } }];
  return [{ verdict: 'written' }, { draft: tidyDraft(reply.value), verdict: undefined }];
});

async function write(task: Task<ReadingWork>, assignment: Assignment, { slots }: StoredSection): Promise<Reply<Draft>> {
  const { store, slot, work } = task;
  const plan = await store.work.noted<Plan>(slot.runId, planName(work.section));
  const others = Object.entries(plan.ideas)
    .flatMap(([type, ideas]) => ideas.slice(0, slots.filter((other) => other.type === type).length))
    .map(({ statement }) => statement)
    .filter((statement) => statement !== work.idea.statement);
  return task.ask(questionPrompt(assignment, others));
}

/** A small model cannot cite or explain reliably, so code finds the evidence and the feedback quotes it. */
async function writeBriefly({ ask }: Task<ReadingWork>, assignment: Assignment): Promise<Reply<Draft>> {
  const reply = await ask(briefQuestionPrompt(assignment));
  if (!reply.ok) return reply;
  const { type, section, settings, work } = assignment;
  const { question = '', [type.briefAnswerName ?? 'answer']: said = '' } = reply.value;
  const answer = withoutTail(said);
  const asked = { question, answer };
  const { sentences: planned } = work.idea;
  // Two sentences from anywhere would cover the words of a question and of an answer that has nothing to do with it.
  const anywhere = planned.length === 1 || type.wholeText;
  const candidates = section.sentences.filter(({ number }) => anywhere || planned.includes(number));
  const cited = findEvidence(asked, candidates, planned.length, planned);
  const evidence = cited.map(({ number }) => number);
  const quotes = cited.map(({ text }) => `“${text}”`);
  // The frame is English, so in another language the quotation stands alone.
  const why = (frame: string): string => [...(inEnglish(assignment) ? [frame] : []), ...quotes].join(' ');
  const key = { text: answer, why: why('The passage says:') };
  const count = settings.optionCount - 1;
  let wrong: string[] = [];
  const chosen = (): string[] => chooseWrongAnswers(answer, wrong, count, work.lengthRank);
  for (const secondTry of [false, true]) {
    if (enoughWrongAnswers(answer, chosen(), count, work.lengthRank)) break;
    const offered = await ask(wrongAnswersPrompt(assignment, asked, secondTry));
    if (offered.ok) wrong = usableWrongAnswers(asked, [...wrong, ...offered.value.wrongAnswers], cited);
  }
  const distractors = chosen().map((text) => ({ text, why: why('This is not what the passage says:') }));
  return { ok: true, value: { stem: question, key, distractors, evidence } };
}
