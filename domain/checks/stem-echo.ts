import { contentStems } from '../text/words.js';
import type { ChoiceItem } from './rule.js';

/** For each option, its content words that the stem also has. */
export function echoedWords({ question, options }: Pick<ChoiceItem, 'question' | 'options'>): string[][] {
  const inStem = contentStems(question);
  return options.map((option) =>
    [...contentStems(option)]
      .filter(([stem]) => inStem.has(stem))
      .map(([, word]) => word)
      .reverse(),
  );
}
