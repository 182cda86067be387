import type { Store } from '../adapters/store/store.js';
import { groupBy } from '../domain/group-by.js';
import type { BankTags, TagChanges, Tagged } from '../schemas/tags.js';
import { checkBank } from './items.js';
import { Refusal } from './refusal.js';

const MOST_VALUES_LISTED = 500;

export async function tagItems(store: Store, { items, ...changes }: TagChanges): Promise<Tagged> {
  if (Object.values(changes).every((change) => Object.keys(change ?? {}).length === 0))
    throw new Refusal(422, 'Give a tag to add, set or remove.', 'add');
  const known = await store.imports.takenIds(items);
  const unknown = items.find((id) => !known.has(id));
  if (unknown) throw new Refusal(404, `There is no item "${unknown}". No tag was changed.`, 'items');
  return { items: known.size, changed: (await store.items.tags.edit(items, changes)).length };
}

/** A key with very many values keeps its commonest. */
export async function bankTags(store: Store, bank: string): Promise<BankTags> {
  const counts = await store.items.tags.counts(bank);
  if (counts.length === 0) await checkBank(store, bank);
  const inOrder = new Intl.Collator('en', { numeric: true }).compare;
  const tags = [...groupBy(counts, ({ key }) => key)].map(([key, values]) => ({
    key,
    values: values
      .toSorted((a, b) => b.items - a.items)
      .slice(0, MOST_VALUES_LISTED)
      .map(({ value, items, approved }) => ({ value, items, approved }))
      .sort((a, b) => inOrder(a.value, b.value)),
  }));
  return { tags: tags.sort((a, b) => inOrder(a.key, b.key)) };
}
