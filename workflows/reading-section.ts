// A section's questions are written together, so that they share their calls. Each then goes on in its own workflow.
import { getExternalWorkflowHandle, setCurrentDetails } from '@temporalio/workflow';
import type { Outcome, Together } from '../activities/requesta/together.js';
import { runAgents } from './agents.js';
import { failureOf } from './failure.js';
import type { SectionInput } from './inputs.js';
import { reached } from './pauses.js';
import { type Question, type Writers, writeQuestions } from './reading-questions.js';
import { setStatus } from './search-attributes.js';
import { itemSettled } from './signals.js';

export async function readingSection(input: SectionInput): Promise<void> {
  const { runId, source, section, revisions } = input;
  const agents = runAgents(input.agentQueue, input.providers);
  const named = agents as unknown as Record<string, (together: Together) => Promise<{ each: Outcome[] }>>;

  const call: Writers['call'] = async (agent, batch, roundOf) => {
    const steps = batch.map((question) => {
      const { slotId, cursor } = question;
      return {
        runId,
        slotId,
        from: cursor.step,
        to: ++cursor.lastStep,
        revisions: cursor.revisions,
        ...roundOf?.(question),
      };
    });
    try {
      const { each = [] } = (await named[agent]?.({ runId, to: steps[0]?.to ?? 0, steps })) ?? {};
      for (const [index, { cursor }] of batch.entries()) {
        cursor.step = cursor.lastStep;
        if (each[index]?.verdict === 'revise') cursor.revisions++;
      }
      return each;
    } catch (error) {
      for (const question of batch) question.failure = failureOf(error);
      return [];
    }
  };

  const { assignments } = await agents.controller({ runId, source, section, unwritten: true });
  const questions = assignments.map(
    ({ slotId, generator }): Question => ({
      slotId,
      generator,
      cursor: { step: 0, lastStep: 0, revisions: 0 },
      replacements: 0,
      drafts: 0,
    }),
  );
  setCurrentDetails(`Writing ${questions.length} questions`);
  await writeQuestions({ call, revisions, closedBook: input.closedBook === true, spareIdeas: true }, questions);
  const written = questions.map(({ slotId, cursor, replacements, soundDraft, failure }) => {
    const sound = soundDraft !== undefined;
    return { slotId, ...cursor, replacements, sound, failure: sound ? undefined : failure };
  });
  await agents.sectionCloser({ runId, source, section, questions: written });
  setStatus('finished');
  await reached(getExternalWorkflowHandle(runId).signal(itemSettled, input.slotId, true));
}
