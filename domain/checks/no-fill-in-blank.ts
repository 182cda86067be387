import { quote } from './item-text.js';
import type { Rule } from './rule.js';

// A single underscore counts only on its own, so that x_1 and snake_case pass.
const BLANK =
  /_{3,}|(?<!\w)__(?![a-z])|[+×*=÷] \?(?= [-+×*=÷])|(?<!\S)_(?![\p{L}\p{N}_{\\])|\.{5,}|…{2,}|[[(<]blank[\])>]|\[ +\]/iu;

/** The student has to try each option in the gap, and grammar gives some of them away. */
export const noFillInBlank: Rule = {
  id: 'no_fill_in_blank',
  check({ question }) {
    const blank = BLANK.exec(question);
    if (!blank) return undefined;
    const end = blank.index + blank[0].length;
    const wordsBefore = question.slice(0, blank.index).split(' ').slice(-4).join(' ');
    return {
      // At the very end it is only an unfinished sentence.
      level: /[\p{L}\p{N}]/u.test(question.slice(end)) ? 'error' : 'warning',
      message: `The question has a blank to fill (${quote(wordsBefore + blank[0])}). Rewrite it as a complete question.`,
    };
  },
};
