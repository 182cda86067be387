import { cleanText } from '../text/clean-text.js';
import { quote } from './item-text.js';
import { optionValue } from './option-value.js';
import type { Rule } from './rule.js';

/** Two options that say the same are both right or both wrong. */
export const distinctOptions: Rule = {
  id: 'distinct_options',
  check({ options }) {
    const meanings = options.map(meaning);
    for (const [index, option] of options.entries()) {
      const first = meanings.indexOf(meanings[index] ?? '');
      if (first < index) {
        const message = `${quote(options[first] ?? '')} and ${quote(option)} are the same answer. Replace one of them.`;
        return { level: 'error', message };
      }
    }
    return undefined;
  },
};

function meaning(option: string): string {
  const text = cleanText(option).replace(/\.$/, '');
  const number = /^[-−+]?[\d.,/ ]+$/.test(text) ? optionValue(text) : undefined;
  if (number) return number.value.toPrecision(12);
  // Case matters in symbols and genotypes (Co and CO, Aa and AA), but not in words.
  return text.replace(/\p{Lu}\p{Ll}{3,}|^(?:The|An?) /gu, (word) => word.toLowerCase());
}
