// What code writes anew for a problem that a person has changed.

import type { ItemContent } from '../../items/item.js';
import { withIds } from '../../items/options.js';
import type { Worked } from '../worked.js';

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
  const chosen = worked.options({ count, keyRank, seed, isStory: verification === 'cross-checked' });
  const options = withIds(chosen.map(({ text, rationale }) => ({ text, feedback: rationale })));
  return { options, key: options[chosen.findIndex(({ isKey }) => isKey)]?.id ?? '' };
}
