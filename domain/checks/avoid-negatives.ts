import { findIn, leadIn, quote, wholeWords } from './item-text.js';
import type { Rule } from './rule.js';

const NEGATIVE =
  wholeWords(`not(?! only| just)|cannot|\\p{L}+n['’]t|never|except|excluding|all but|incorrect(?:ly)?|untrue|
  (?<!true or |true/|at )(?:false|least)|(?<=is |are )wrong|unlikely|excepto|salvo|incorrect[ao]s?|fals[ao]s?|nunca|
  no (?:es|son|está|se|fue)`);

/** The student must find the one option that is untrue, and a missed "not" reverses the task. */
const REVERSES_THE_TASK = /\b(?:which|cuál)\b|except|all but/iu;
const EXPLAINS = /\b(?:why|how|reason)\b/i;

export const avoidNegatives: Rule = {
  id: 'avoid_negatives',
  check(item) {
    const asking = leadIn(item);
    // A negative in a condition describes the situation, not the task.
    const task = asking.replace(
      /\b(?:if|when|although|because|since|given that)\b[^,?]*,|(?<=\S )\b(?:if|because|although)\b[^,?]*/gi,
      '',
    );
    const found = findIn([task], NEGATIVE);
    if (!found) return undefined;
    const isStressed = found.words === found.words.toUpperCase();
    return {
      level: isStressed || (REVERSES_THE_TASK.test(asking) && !EXPLAINS.test(asking)) ? 'error' : 'warning',
      message: `The question is negative (${quote(found.words)}), which is easy to misread. Ask for what is true instead.`,
    };
  },
};
