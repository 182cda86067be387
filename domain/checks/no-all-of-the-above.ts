import { quote, wholeWords } from './item-text.js';
import type { Rule } from './rule.js';

export const ALL_OF_THE_ABOVE =
  wholeWords(`(?:all|both|any|each)(?: of)?(?: the| these| them)? (?:above|foregoing|preceding)|^all of the \\S+ (?:above|listed)|
  ^\\W*(?:\\w\\) ?)?all(?: of)?(?: the| these| those| them)?(?: three| four)?(?: given| listed| other| previous)?
  (?: options| answers| choices| statements| responses| alternatives)?(?: given| listed| mentioned)?
  (?: are)?(?: correct| true| right| apply)?\\W*$|
  todas las (?:anteriores|opciones|respuestas)|todos los anteriores|todas son correctas`);

/** Knowing that two options are right, or that one is wrong, settles it. */
export const noAllOfTheAbove: Rule = {
  id: 'no_all_of_the_above',
  check({ options }) {
    const option = options.find((text) => ALL_OF_THE_ABOVE.test(text));
    if (option === undefined) return undefined;
    return {
      level: 'error',
      message: `${quote(option)} can be settled with partial knowledge and breaks when options are shuffled. Replace it with an answer of its own.`,
    };
  },
};
