import { contentStems } from '../text/words.js';

/** What two reading items are compared by. */
export interface Gist {
  stem: string;
  key: string;
  /** Identifies the passage, since "What is the main idea?" may be asked once of each. */
  passage: string;
}

/** The shares of content words that make two questions, or two keys, the same. */
export const SAME_WORDING = 0.7;
export const SAME_KEY = 0.75;

function overlap(first: string, second: string): number {
  const [a, b] = [contentStems(first), contentStems(second)];
  if (a.size === 0 || b.size === 0) return first === second ? 1 : 0;
  const shared = [...a.keys()].filter((word) => b.has(word)).length;
  return shared / (a.size + b.size - shared);
}

/** The same question reworded, the same stem on the same passage, or the same fact asked the other way round. */
export function isNearDuplicate(a: Gist, b: Gist): boolean {
  if (overlap(`${a.stem} ${a.key}`, `${b.stem} ${b.key}`) >= SAME_WORDING) return true;
  const stems = overlap(a.stem, b.stem);
  return (stems === 1 && a.passage === b.passage) || (stems >= 0.3 && overlap(a.key, b.key) >= SAME_KEY);
}
