import { distractors, keyText, quote } from './item-text.js';
import { optionValue } from './option-value.js';
import type { Rule } from './rule.js';

// A ratio alone would flag "Peru" against "Brazil", so the gap must also be one that a reader sees.
const LONG_WARNING = { ratio: 1.2, characters: 8 };
const LONG_ERROR = { ratio: 1.5, characters: 15 };
const SHORT_WARNING = { ratio: 2, characters: 12 };

/** A key that stands out by its length can be picked without reading the passage. */
export const equalLengthOptions: Rule = {
  id: 'equal_length_options',
  check(item) {
    if (item.options.every((option) => optionValue(option) !== undefined)) return undefined;
    const key = keyText(item).trim();
    const lengths = distractors(item).map((option) => option.trim().length);
    const [shortest, longest] = [Math.min(...lengths), Math.max(...lengths)];
    const range = shortest === longest ? `${longest}` : `${shortest} to ${longest}`;
    const sizes = `The right answer ${quote(key)} has ${key.length} characters and the others have ${range}.`;

    const mean = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
    if (key.length > longest && exceeds(key.length, mean, LONG_WARNING)) {
      return {
        level: exceeds(key.length, longest, LONG_ERROR) ? 'error' : 'warning',
        message: `${sizes} Shorten it, or give the wrong answers as much detail.`,
      };
    }
    if (!exceeds(shortest, key.length, SHORT_WARNING)) return undefined;
    return { level: 'warning', message: `${sizes} Shorten the wrong answers, or give it as much detail.` };
  },
};

function exceeds(longer: number, shorter: number, gap: { ratio: number; characters: number }): boolean {
  return longer >= shorter * gap.ratio && longer - shorter >= gap.characters;
}
