// An imported file's doubt about an item's key, which lasts until a person rejects, changes or confirms the item.
import type { Changes } from './decision.js';
import type { ItemContent } from './item.js';

/** The warning, and the flag, of an item that a file keys differently. */
export const OTHER_KEY = 'other_key';

/** The words stay as they are, so this needs no new version, and an approval stands. */
export function keepsDoubtedKey({ warnings, stale }: ItemContent, { confirm, base: _base, ...rest }: Changes): boolean {
  return (
    confirm?.join() === 'key' &&
    Object.values(rest).every((change) => change === undefined) &&
    !stale?.includes('key') &&
    warnings.some(({ rule }) => rule === OTHER_KEY)
  );
}
