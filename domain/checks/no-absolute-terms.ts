import { distractors, findIn, quote, wholeWords } from './item-text.js';
import { ALL_OF_THE_ABOVE } from './no-all-of-the-above.js';
import { NONE_OF_THE_ABOVE } from './no-none-of-the-above.js';
import type { Rule } from './rule.js';

const ABSOLUTE = wholeWords(`always|never|absolutely|completely|entirely|totally|definitely|solely|exclusively|
  invariably|universally|siempre|nunca|jamás|únicamente|exclusivamente|completamente`);

/** These are everyday words too, and mark an option as wrong only when they govern its main claim. */
const QUANTIFIER = wholeWords(`(?<!not |after |above |first of )all(?! of (?:his|her|their))|
  every(?! (?:\\d+|other|two|three|four|five|ten|few|time) )|every(?:one|body|thing|where)|anything|
  (?<!not |the |\\b[IV]+ )only|none|nothing|nobody|no one|impossible|tod[oa]s|ning[uú]n[oa]?`);
const MAIN_CLAIM_WORDS = 10;

/** Few things are always or never so, and students know it: an absolute marks an option as wrong. */
export const noAbsoluteTerms: Rule = {
  id: 'no_absolute_terms',
  check(item) {
    const isStatement = (option: string): boolean => !ALL_OF_THE_ABOVE.test(option) && !NONE_OF_THE_ABOVE.test(option);
    const found =
      findIn(item.options.filter(isStatement), ABSOLUTE) ??
      findIn(distractors(item).filter(isStatement), QUANTIFIER, MAIN_CLAIM_WORDS);
    // A word that every option has marks none of them.
    if (!found || item.options.every((option) => wholeWords(found.words).test(option))) return undefined;
    return {
      level: 'warning',
      message: `${quote(found.text)} has the absolute ${quote(found.words)}, which students learn to rule out. Make a specific claim without it.`,
    };
  },
};
