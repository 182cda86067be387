import { quote } from './item-text.js';
import type { Rule } from './rule.js';

const JOIN = '(?:,? (?:and|or|nor|y) | ?[,&+] ?)';
const combination = (label: string): RegExp =>
  new RegExp(
    `^(?:both |neither |either |only |solo )?(?:(?:option|statement|answer|choice)s? )?\\(?${label}\\)?(?:${JOIN}\\(?${label}\\)?)+(?: only| (?:are|is) (?:correct|true))?\\.?$|^(?:only ${label}|${label} only)\\.?$`,
    'i',
  );

const ROMAN = combination('(?:i{1,3}|iv|vi?)');
const LETTERS = combination('[a-e]');
const NUMBERS = combination('[1-6]');
const VERDICTS = /^(?:(?:not )?(?:true|false|right|wrong|yes|no|correct|incorrect)(?:[,;/] ?|\.?$)){2,}$/i;

/** Options that combine other statements ("I and III only") reward elimination more than knowledge. */
export const avoidKType: Rule = {
  id: 'avoid_k_type',
  check({ question, options }) {
    const numbersStatements = /(?:^|\s)\(?1[.):].+\s\(?2[.):]/s.test(question);
    const combinesLetters = (text: string): boolean =>
      LETTERS.test(text) &&
      // When every option is a pair of letters they name points or vitamins, unless the stem lists statements by letter.
      (/(?:^|\s)\(?a[.):].+\s\(?b[.):]/is.test(question) ||
        options.filter((other) => other.length > 3 && !LETTERS.test(other)).length >= 2);
    const option = options
      .map((text) => text.trim())
      .find(
        (text) =>
          ROMAN.test(text) || VERDICTS.test(text) || combinesLetters(text) || (numbersStatements && NUMBERS.test(text)),
      );
    if (option === undefined) return undefined;
    return {
      level: 'error',
      message: `${quote(option)} combines other statements, so one known statement rules out several answers. Ask about one statement, with answers that stand alone.`,
    };
  },
};
