import { patched } from '@temporalio/workflow';
import type { Outcome, Round } from '../activities/requesta/together.js';
import { FailedEarlier } from './failure.js';
import type { ItemInput } from './inputs.js';
import { itemLife } from './item.js';
import { type Question, replaceIdeas, type Writers, writeQuestions } from './reading-questions.js';

/** ReQUESTA, one question. It is written here unless its section's workflow has done that; the Formatter then stores it. */
export async function readingItem(item: ItemInput): Promise<void> {
  const { slotId, generator = 'textBasedQuestionGenerator', revisions } = item;
  await itemLife(item, async (agents, cursor, sentBackTo) => {
    const named = agents as unknown as Record<string, (...round: Round[]) => Promise<Outcome>>;
    const writers: Writers = {
      call: (agent, questions, roundOf) =>
        Promise.all(questions.flatMap((question) => named[agent]?.(...(roundOf ? [roundOf(question)] : [])) ?? [])),
      revisions,
      closedBook: item.closedBook === true && patched('closed-book-before-evaluator'),
      // A reviewer asked for this question to be changed, not for another one.
      spareIdeas: !sentBackTo,
    };
    const question: Question = { slotId, generator, cursor, replacements: 0, drafts: 0 };
    if (item.written && !sentBackTo) {
      const { sound, replacements, failure, ...position } = item.written;
      Object.assign(cursor, position);
      Object.assign(question, { replacements, soundDraft: sound ? position.step : undefined });
      if (failure) throw new FailedEarlier(failure);
    } else await writeQuestions(writers, [question]);

    while (question.soundDraft !== undefined) {
      if (item.closedBook && !writers.closedBook) await agents.closedBookSolver();
      if ((await agents.formatter()).verdict === 'delivered') return true;
      question.soundDraft = undefined;
      await writeQuestions(writers, await replaceIdeas(writers, [question]));
    }
    return false;
  });
}
