import { type Guessability, guessability } from '../metrics/guessability.js';
import type { ItemContent } from './item.js';

export interface ItemsGuessability extends Guessability {
  /** The score of a model that had not seen the passage, over the items on which one tried. */
  closedBook?: { items: number; score: number };
}

/** Undefined when no item has options. */
export function itemsGuessability(items: ItemContent[]): ItemsGuessability | undefined {
  const choices = items
    .filter(({ options }) => options.length > 0)
    .map(({ stem, options, key }) => ({
      question: stem,
      options: options.map(({ text }) => text),
      key: options.findIndex(({ id }) => id === key),
    }));
  if (choices.length === 0) return undefined;
  const tried = items.filter(({ guessed }) => guessed !== undefined);
  const score = tried.filter(({ guessed }) => guessed).length / tried.length;
  return { ...guessability(choices), ...(tried.length > 0 && { closedBook: { items: tried.length, score } }) };
}
