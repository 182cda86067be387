import { findIn, quote, wholeWords } from './item-text.js';
import { ALL_OF_THE_ABOVE } from './no-all-of-the-above.js';
import { NONE_OF_THE_ABOVE } from './no-none-of-the-above.js';
import type { Rule } from './rule.js';

const ABSOLUTE = wholeWords(`always|never|(?<!not |after |above |first of )all|every(?:one|body|thing|where)?|
  (?<!not |\\b[IV]+ )only|none|nothing|nobody|no one|absolutely|completely|entirely|totally|definitely|solely|exclusively|
  invariably|universally|impossible|siempre|nunca|jamás|tod[oa]s|únicamente|exclusivamente|completamente|ning[uú]n[oa]?`);

/** Few things are always or never so, and students know it: an absolute marks an option as wrong. */
export const noAbsoluteTerms: Rule = {
  id: 'no_absolute_terms',
  check({ options }) {
    const statements = options.filter((option) => !ALL_OF_THE_ABOVE.test(option) && !NONE_OF_THE_ABOVE.test(option));
    const found = findIn(statements, ABSOLUTE);
    if (!found) return undefined;
    return {
      level: 'warning',
      message: `${quote(found.text)} has the absolute ${quote(found.words)}, which students learn to rule out. Make a specific claim without it.`,
    };
  },
};
