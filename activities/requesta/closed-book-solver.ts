// Not in the paper: a model tries a section's questions without their passage, and says what gave each away.
import { arrangeOptions } from '../../domain/reading/arrange.js';
import { labelledOption } from '../../domain/reading/blind-review.js';
import { closedBookPrompt } from './closed-book-solver.prompt.js';
import type { Shown } from './question.prompt.js';
import { draftOf } from './section.js';
import { askEach, noteGivers, type Question, readingAgent } from './together.js';

export const closedBookSolver = readingAgent(async ({ ask, settings, questions }) => {
  const shown = ({ work }: Question): Shown => ({
    stem: draftOf(work).stem,
    options: arrangeOptions(draftOf(work), work.keyPosition, settings.seed).options.map(({ text }) => text),
  });
  for (const [question, reply, askedWith] of await askEach(ask, questions, (asked) =>
    closedBookPrompt(asked.map(shown)),
  )) {
    question.result = { verdict: reply.ok ? 'answered' : 'no answer' };
    if (!reply.ok) continue;
    const { work } = question;
    const { answer, basis, clue, givenAwayBy } = reply.value;
    const isRight = labelledOption(answer, shown(question).options) === draftOf(work).key.text;
    if (isRight) noteGivers(question, givenAwayBy, askedWith);
    // What it learned from a sibling is a fault of the pair, which a test need not hold together.
    work.guessed = isRight && basis !== 'other-task';
    // One guess in four is right, and no rewriting would change that.
    work.clue = work.guessed && basis !== 'guess' ? clue : undefined;
  }
});
