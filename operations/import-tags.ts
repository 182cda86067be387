// The tags that a file gives to its items, also to those that the bank has already.
import type { BankFile } from '../adapters/importers/index.js';
import type { Outcome } from '../adapters/importers/plan-import.js';
import type { Store } from '../adapters/store/store.js';
import type { Tags } from '../domain/items/item.js';

/**
 * In a file that we exported, a person has changed whatever differs. Any other file may be older than their changes.
 * Gives the number of items that the bank had, and whose tags are now others.
 */
export async function importTags(
  store: Store,
  rows: BankFile['items'],
  outcomes: Outcome[],
  ofImport?: Tags,
): Promise<number> {
  const given = outcomes.map(({ id, result }, index) => {
    const { mark, content } = rows[index] ?? {};
    const tags = result === 'added' ? undefined : content?.tags;
    return { id, [mark ? 'person' : 'input']: tags, run: ofImport };
  });
  const changed = new Set(await store.items.tags.give(given));
  return outcomes.filter(({ id, result }) => result !== 'added' && changed.has(id)).length;
}
