// ReQUESTA's Syntax Analyzer: names the pattern that the options share, for a shortened option to follow.
import { draftOf } from './section.js';
import { syntaxPrompt } from './syntax-analyzer.prompt.js';
import { askEach, readingAgent } from './together.js';

export const syntaxAnalyzer = readingAgent(async ({ ask, questions }) => {
  const replies = await askEach(ask, questions, (asked) => syntaxPrompt(asked.map(({ work }) => draftOf(work))));
  for (const [question, reply] of replies) {
    question.result = { verdict: reply.ok ? 'analysed' : 'no pattern' };
    if (reply.ok) question.work.shortening = { targets: [], ...question.work.shortening, pattern: reply.value.pattern };
  }
});
