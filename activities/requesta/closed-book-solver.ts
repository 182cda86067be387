// Not in the paper: a model tries the finished question without its passage, for the guessability report.

import { arrangeOptions } from '../../domain/reading/arrange.js';
import { labelledOption } from '../../domain/reading/blind-review.js';
import { closedBookPrompt } from './closed-book-solver.prompt.js';
import { draftOf, readingAgent } from './section.js';

export const closedBookSolver = readingAgent(async ({ ask, settings, work }) => {
  const draft = draftOf(work);
  const options = arrangeOptions(draft, work.keyPosition, settings.seed).options.map(({ text }) => text);
  const reply = await ask(closedBookPrompt(draft.stem, options));
  if (!reply.ok) return [{ verdict: 'no answer' }, { guessed: undefined }];
  return [{ verdict: 'answered' }, { guessed: labelledOption(reply.value.answer, options) === draft.key.text }];
});
