// ReQUESTA's Length Determiner. It runs before the Syntax Analyzer, so that even options cost no model call.
import { optionTexts } from '../../domain/reading/draft.js';
import { lengthTargets, worthEvening } from '../../domain/reading/option-length.js';
import { draftOf } from './section.js';
import { readingAgent } from './together.js';

export const lengthDeterminer = readingAgent(async ({ settings, questions }) => {
  const ranked = questions.map((question) => ({
    question,
    options: optionTexts(draftOf(question.work)),
    lengthRank: question.work.lengthRank,
  }));
  const cued = worthEvening(ranked);
  for (const entry of ranked) {
    const { question, options, lengthRank } = entry;
    // A small model's rewrites garble an option.
    const targets = settings.small ? [] : lengthTargets(options, cued.includes(entry) ? lengthRank : undefined);
    question.work.shortening = targets.length > 0 ? { targets } : undefined;
    question.result =
      targets.length > 0 ? { verdict: 'flagged', detail: `${targets.length} option(s)` } : { verdict: 'even' };
  }
});
