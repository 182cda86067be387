// ReQUESTA's Candidate Generator: writes shorter versions of each flagged option.
import { candidatesPrompt } from './candidate-generator.prompt.js';
import { draftOf } from './section.js';
import { askEach, readingAgent } from './together.js';

export const candidateGenerator = readingAgent(async ({ ask, questions }) => {
  const options = questions.flatMap(({ slot, work }) => {
    const { targets = [], pattern } = work.shortening ?? {};
    return targets.map((target) => ({ slot, draft: draftOf(work), target, pattern }));
  });
  const replies = await askEach(ask, options, candidatesPrompt);
  const written = new Map(replies.map(([{ target }, reply]) => [target, reply.ok ? reply.value.candidates : []]));
  for (const question of questions) {
    const { targets = [] } = question.work.shortening ?? {};
    const candidates = targets.map((target) => written.get(target) ?? []);
    question.work.shortening = { targets, candidates };
    question.result = { verdict: 'written', detail: `${candidates.flat().length} candidates` };
  }
});
