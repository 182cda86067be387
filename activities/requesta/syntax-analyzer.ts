// ReQUESTA's Syntax Analyzer: names the pattern that the options share, for a shortened option to follow.
import { draftOf, readingAgent } from './section.js';
import { syntaxPrompt } from './syntax-analyzer.prompt.js';

export const syntaxAnalyzer = readingAgent(async ({ ask, work }) => {
  const reply = await ask(syntaxPrompt(draftOf(work)));
  if (!reply.ok) return [{ verdict: 'no pattern' }];
  return [{ verdict: 'analysed' }, { shortening: { targets: [], ...work.shortening, pattern: reply.value.pattern } }];
});
