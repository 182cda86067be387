import { quote } from './item-text.js';
import { optionValue } from './option-value.js';
import type { Rule } from './rule.js';

const MIN_VALUES = 3;

/** Numbers in rising order are quicker to scan, and leave the key's place to chance. */
export const orderedOptions: Rule = {
  id: 'ordered_options',
  check({ options }) {
    const opening = sharedOpening(options);
    const numbers = options.flatMap((text) => {
      const quantity = optionValue(text.slice(opening.length));
      return quantity ? [{ text, ...quantity }] : [];
    });
    // One option, such as "Cannot be determined", may stand outside the series.
    if (numbers.length < Math.max(MIN_VALUES, options.length - 1)) return undefined;
    if (new Set(numbers.map(({ unit }) => unit).filter(Boolean)).size > 1) return undefined;

    const sorted = numbers.toSorted((a, b) => a.value - b.value);
    if (sorted.every((number, index) => number === numbers[index])) return undefined;
    const order = sorted.map(({ text }) => quote(text)).join(', ');
    return { level: 'warning', message: `The numbers are not in rising order. List them as ${order}.` };
  },
};

/** Words that every option has before its number, such as "P(B) = " or "The population grew by ". */
function sharedOpening(options: string[]): string {
  const opening = /^\D* /.exec(options[0] ?? '')?.[0] ?? '';
  return options.every((option) => option.startsWith(opening)) ? opening : '';
}
