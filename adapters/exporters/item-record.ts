import { withExcerpt } from '../../domain/items/excerpt.js';
import type { Item } from '../../domain/items/item.js';

export type ItemRecord = Omit<Item, 'figure'> & {
  excerpt?: string;
  figure?: { path: string; svg?: string; alt: string };
};

/** An item as `items.jsonl` holds it. The figure's paths are relative to that file. */
export function itemRecord({ figure, ...item }: Item): ItemRecord {
  return {
    ...withExcerpt(item),
    ...(figure && {
      figure: {
        path: `figures/${item.id}.${figure.extension ?? 'png'}`,
        svg: figure.svg && `figures/${item.id}.svg`,
        alt: figure.alt,
      },
    }),
  };
}
