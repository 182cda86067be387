import { quote, wholeWords } from './item-text.js';
import type { Rule } from './rule.js';

export const NONE_OF_THE_ABOVE = wholeWords(`(?:none|neither)(?: of)?(?: the| these)? (?:above|foregoing|preceding)|
  ^\\W*(?:\\w\\) ?)?(?:none|neither)(?: of)?(?: the| these| those| them| this)?(?: given| listed| other| previous)?
  (?: options?| answers?| choices?| statements?| responses?| alternatives?)?(?: given| listed| mentioned)?
  (?: is| are)?(?: correct| true| right| apply)?\\W*$|
  all(?: of)?(?: the)? above are (?:false|wrong|incorrect)|^\\W*no (?:correct|right) (?:answer|option)|
  ningun[ao] de l[ao]s (?:anteriores|opciones|respuestas)|ninguna es correcta`);

/** A student can pick it rightly without knowing the answer. */
export const noNoneOfTheAbove: Rule = {
  id: 'no_none_of_the_above',
  check({ question, options }) {
    // "None" is a real answer to "how many".
    const isCount = (text: string): boolean => /^none\W*$/i.test(text) && /how (?:many|much)/i.test(question);
    const option = options.find((text) => NONE_OF_THE_ABOVE.test(text) && !isCount(text));
    if (option === undefined) return undefined;
    return {
      level: 'error',
      message: `${quote(option)} does not show that the student knows the answer. Replace it with an answer of its own.`,
    };
  },
};
