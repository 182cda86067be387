// What code writes anew for a problem that a person has changed.

import type { ItemContent } from '../../items/item.js';
import type { Worked } from '../worked.js';
import { keyed } from './revised.js';

/** As many options as before, and the key in its old place, so that a test stays balanced. */
export function newAnswers(
  { options: old, key, verification }: ItemContent,
  worked: Worked,
  seed: number,
): Pick<ItemContent, 'options' | 'key'> {
  const { answer, text } = worked;
  if (typeof key !== 'string') {
    const tolerance = key.type === answer.type ? key.tolerance : undefined;
    return { options: [], key: { ...answer, text, tolerance } };
  }
  const count = Math.min(Math.max(old.length, 3), 5);
  const keyRank = old.findIndex(({ id }) => id === key) % count;
  const made = keyed(worked.options({ count, keyRank, seed, isStory: verification === 'cross-checked' }));
  return { options: made.options, key: made.keyId ?? '' };
}
