// ReQUESTA's Length Determiner. It runs before the Syntax Analyzer, so that even options cost no model call.
import { optionTexts } from '../../domain/reading/draft.js';
import { lengthTargets } from '../../domain/reading/option-length.js';
import { draftOf, readingAgent } from './section.js';

export const lengthDeterminer = readingAgent(async ({ work, settings }) => {
  const options = optionTexts(draftOf(work));
  // A small model's rewrites often garble an option, so it gets only distractors that are far too long, never the key.
  const targets = settings.small
    ? lengthTargets(options, undefined).filter(({ option }) => option !== 0)
    : lengthTargets(options, work.lengthRank);
  if (targets.length === 0) return [{ verdict: 'even' }, { shortening: undefined }];
  return [{ verdict: 'flagged', detail: `${targets.length} option(s)` }, { shortening: { targets } }];
});
