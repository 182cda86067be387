// ReQUESTA's Candidate Generator: writes shorter versions of each flagged option.
import { candidatesPrompt } from './candidate-generator.prompt.js';
import { draftOf, readingAgent } from './section.js';

export const candidateGenerator = readingAgent(async ({ ask, work }) => {
  const { targets = [], pattern } = work.shortening ?? {};
  const replies = await Promise.all(targets.map((target) => ask(candidatesPrompt(draftOf(work), target, pattern))));
  const candidates = replies.map((reply) => (reply.ok ? reply.value.candidates : []));
  return [
    { verdict: 'written', detail: `${candidates.flat().length} candidates` },
    { shortening: { targets, candidates } },
  ];
});
