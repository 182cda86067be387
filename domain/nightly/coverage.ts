import { type Item, keyText } from '../items/item.js';
import { QUESTION_TYPES } from '../reading/question-types/index.js';
import type { Sentence } from '../text/document.js';
import { indexText, passageKeys, rewordingOf, sentenceKey } from './evidence.js';
import { isLive } from './member.js';

/** What a bank has asked of one section, in questions that stand and in those that were turned down. */
export interface Coverage {
  standing: number;
  /** Each question with its key. */
  points: string[];
  /** The sentences that each rests on. */
  evidence: number[][];
}

export function coverageOf(items: Item[], sections: Sentence[][]): Coverage[] {
  const coverage = sections.map((): Coverage => ({ standing: 0, points: [], evidence: [] }));
  if (items.length === 0) return coverage;
  const text = indexText(sections);
  for (const item of items) {
    // An approved item goes on quoting a sentence as it was approved.
    const reworded = (quote: string) =>
      isLive(item) ? rewordingOf(quote, text, new Set(passageKeys(item.passage ?? ''))) : [];
    const cited = item.evidence.flatMap(({ quote }) => text.places.get(sentenceKey(quote))?.[0] ?? reworded(quote));
    const section = cited[0] && coverage[cited[0].section];
    if (!section) continue;
    if (isLive(item)) section.standing++;
    section.points.push(`${item.stem} ${keyText(item)}`);
    // A question on the whole text cites many sentences, and uses up none of them.
    if (QUESTION_TYPES.find(({ id }) => id === item.type)?.wholeText) continue;
    section.evidence.push(cited.map(({ sentence }) => sentence.number));
  }
  return coverage;
}
