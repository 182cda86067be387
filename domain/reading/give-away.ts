import { contentStems } from '../text/words.js';
import type { Draft } from './draft.js';

/** Fewer words than this recur by chance among questions on one text. */
const FEWEST_WORDS = 2;
const MOST_OF_THEM = 0.8;

/** Whether one question's stem and key hold the words that set another's key apart from its stem and distractors. */
export function givesAway(teller: Draft, { stem, key, distractors }: Draft): boolean {
  const common = contentStems([stem, ...distractors.map(({ text }) => text)].join(' '));
  const own = [...contentStems(key.text).keys()].filter((word) => !common.has(word));
  const told = contentStems(`${teller.stem} ${teller.key.text}`);
  return own.length >= FEWEST_WORDS && own.filter((word) => told.has(word)).length >= MOST_OF_THEM * own.length;
}
