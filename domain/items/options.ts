import { seededRandom, shuffled } from '../random.js';
import type { Option } from './item.js';

/** Ids come from the text, so they say nothing about the key and survive a shuffle. */
export function withIds(options: Omit<Option, 'id'>[]): Option[] {
  return options.map((option) => ({
    id: `o${Math.floor(seededRandom(option.text)() * 36 ** 6).toString(36)}`,
    ...option,
  }));
}

/** Deals 0 to `count` − 1 to successive positions like shuffled decks, so that even a short test is balanced. */
export function deal(position: number, count: number, ...seed: (string | number)[]): number {
  const ranks = Array.from({ length: count }, (_, rank) => rank);
  return shuffled(ranks, seededRandom(...seed, Math.floor(position / count)))[position % count] ?? 0;
}
