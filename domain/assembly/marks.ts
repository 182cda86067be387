import type { ItemContent } from '../items/item.js';

/** What a question is worth: its `marks` tag, or 1. */
export function marksOf({ tags }: Pick<ItemContent, 'tags'>): number {
  const marks = Number(tags?.marks?.[0]);
  return marks > 0 && Number.isFinite(marks) ? marks : 1;
}

/** Without the noise of binary sums. */
export function totalMarks(marks: number[]): number {
  return Number(marks.reduce((sum, each) => sum + each, 0).toFixed(6));
}
