// Changes to a form's order that keep a passage's questions together.
import { groupBy } from '../../../domain/group-by.js';
import type { Chosen } from './draft.js';

const blocksOf = (form: Chosen[]): Chosen[][] => [...groupBy(form, ({ id, passage }) => passage ?? id).values()];

export const together = (form: Chosen[]): Chosen[] => blocksOf(form).flat();

function exchanged<T>(list: T[], index: number, by: number): T[] | undefined {
  const [own, other] = [list[index], list[index + by]];
  return own && other && list.with(index, other).with(index + by, own);
}

/**
 * A question at the edge of its passage takes the passage along. Undefined when it cannot move that way: at an end of
 * the form, or of a section that has a title.
 */
export function moved(form: Chosen[], index: number, by: 1 | -1, hasTitles: boolean): Chosen[] | undefined {
  const [own, other] = [form[index], form[index + by]];
  if (!own || !other || (hasTitles && own.section !== other.section)) return undefined;
  if (own.passage && own.passage === other.passage) return exchanged(form, index, by);
  const blocks = blocksOf(form);
  const place = blocks.findIndex((block) => block.includes(own));
  return exchanged(blocks, place, by)?.flat();
}
