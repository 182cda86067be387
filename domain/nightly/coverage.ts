import type { Item } from '../items/item.js';
import { QUESTION_TYPES } from '../reading/question-types/index.js';
import type { Sentence } from '../text/document.js';
import { indexText, sentenceKey } from './evidence.js';
import { isLive } from './member.js';

/** By section: how many of the bank's questions it holds, and the sentences that they, or rejected ones, rest on. */
export function coverageOf(items: Item[], sections: Sentence[][]): { holds: number[]; taken: number[][][] } {
  const holds = sections.map(() => 0);
  const taken = sections.map((): number[][] => []);
  if (items.length === 0) return { holds, taken };
  const { places } = indexText(sections);
  for (const item of items) {
    const cited = item.evidence.flatMap(({ quote }) => places.get(sentenceKey(quote))?.[0] ?? []);
    const section = cited[0]?.section;
    if (section === undefined) continue;
    if (isLive(item)) holds[section] = (holds[section] ?? 0) + 1;
    // A question on the whole text cites many sentences, and uses up none of them.
    if (QUESTION_TYPES.find(({ id }) => id === item.type)?.wholeText) continue;
    taken[section]?.push(cited.map(({ sentence }) => sentence.number));
  }
  return { holds, taken };
}
