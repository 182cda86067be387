import type { ItemContent } from '../items/item.js';

/** What a question is worth: its `marks` tag, or 1. */
export function marksOf({ tags }: Pick<ItemContent, 'tags'>): number {
  const marks = Number(tags?.marks?.[0]);
  return marks > 0 && Number.isFinite(marks) ? marks : 1;
}
