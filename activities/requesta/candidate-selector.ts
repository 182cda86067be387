// ReQUESTA's Candidate Selector. Code keeps the candidates of a fitting length and ranks them by similarity; the
// model says which keeps the meaning. The Evaluator then checks the whole question again.
import { optionTexts, withOptionText } from '../../domain/reading/draft.js';
import { eligibleRewrites } from '../../domain/reading/option-length.js';
import { termSimilarity } from '../../domain/text/term-similarity.js';
import { selectionPrompt } from './candidate-selector.prompt.js';
import { draftOf } from './section.js';
import { askEach, readingAgent } from './together.js';

export const candidateSelector = readingAgent(async ({ ask, questions }) => {
  const choices = questions.flatMap(({ slot, work }) => {
    const { targets = [], candidates = [] } = work.shortening ?? {};
    const draft = draftOf(work);
    const options = optionTexts(draft);
    return targets.flatMap((target, index) => {
      const original = options[target.option] ?? '';
      const eligible = eligibleRewrites(options, work.lengthRank, target, candidates[index] ?? []);
      const scores = termSimilarity(original, eligible);
      const ranked = eligible
        .map((text, at) => ({ text, similarity: scores[at] ?? 0 }))
        .sort((a, b) => b.similarity - a.similarity);
      return ranked.length > 0 ? { slot, option: target.option, stem: draft.stem, original, ranked } : [];
    });
  });
  const replies = await askEach(ask, choices, selectionPrompt);
  for (const question of questions) {
    const { slot, work } = question;
    let shortened = 0;
    for (const [choice, reply] of replies) {
      const chosen = choice.slot === slot && reply.ok ? choice.ranked[reply.value.choice - 1] : undefined;
      if (!chosen) continue;
      work.draft = withOptionText(draftOf(work), choice.option, chosen.text);
      shortened++;
    }
    const detail = `${shortened} of ${work.shortening?.targets.length}`;
    question.result = { verdict: shortened > 0 ? 'shortened' : 'unchanged', detail };
  }
});
