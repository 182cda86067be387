// ReQUESTA's Length Determiner. It runs before the Syntax Analyzer, so that even options cost no model call.
import { optionTexts } from '../../domain/reading/draft.js';
import { lengthTargets } from '../../domain/reading/option-length.js';
import { draftOf, readingAgent } from './section.js';

export const lengthDeterminer = readingAgent(async ({ work, settings }) => {
  // A small model's rewrites often change the meaning, so it is asked only about an option that is far too long.
  const targets = lengthTargets(optionTexts(draftOf(work)), settings.small ? undefined : work.lengthRank);
  if (targets.length === 0) return [{ verdict: 'even' }, { shortening: undefined }];
  return [{ verdict: 'flagged', detail: `${targets.length} option(s)` }, { shortening: { targets } }];
});
