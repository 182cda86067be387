// ReQUESTA's Candidate Selector. Code keeps the candidates of a fitting length and ranks them by similarity; the
// model says which keeps the meaning. The Evaluator then checks the whole question again.
import { optionTexts, withOptionText } from '../../domain/reading/draft.js';
import { eligibleRewrites } from '../../domain/reading/option-length.js';
import { selectionPrompt } from './candidate-selector.prompt.js';
import { draftOf, readingAgent } from './section.js';

export const candidateSelector = readingAgent(async ({ ask, similarity, work }) => {
  const { targets = [], candidates = [] } = work.shortening ?? {};
  let draft = draftOf(work);
  let shortened = 0;
  for (const [index, target] of targets.entries()) {
    const options = optionTexts(draft);
    const original = options[target.option] ?? '';
    const eligible = eligibleRewrites(options, work.lengthRank, target, candidates[index] ?? []);
    if (eligible.length === 0) continue;
    const { scores } = await similarity(original, eligible);
    const ranked = eligible
      .map((text, at) => ({ text, similarity: scores[at] ?? 0 }))
      .sort((a, b) => b.similarity - a.similarity);
    const reply = await ask(selectionPrompt(draft, original, ranked));
    const chosen = reply.ok ? ranked[reply.value.choice - 1] : undefined;
    if (!chosen) continue;
    draft = withOptionText(draft, target.option, chosen.text);
    shortened++;
  }
  return [
    { verdict: shortened > 0 ? 'shortened' : 'unchanged', detail: `${shortened} of ${targets.length}` },
    { draft },
  ];
});
