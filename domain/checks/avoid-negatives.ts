import { findIn, leadIn, quote, wholeWords } from './item-text.js';
import type { Rule } from './rule.js';

const NEGATIVE =
  wholeWords(`not(?! only| just)|cannot|\\p{L}+n['’]t|never|except|excluding|all but|incorrect(?:ly)?|untrue|
  (?<!true or |true/)false|(?<!at )least(?= (?!in |of )\\p{L})|(?<=is |are )wrong|unlikely|excepto|salvo|incorrect[ao]s?|fals[ao]s?|nunca|
  no (?:es|son|está|se|fue)`);

/** The student must find the one option that is untrue, and a missed "not" reverses the task. */
const REVERSES_THE_TASK = /\b(?:which|cuál)\b|except|all but/iu;
/** "A sink that isn't draining" names a thing; it does not turn the question round. */
const DESCRIBING_CLAUSE =
  /(?<!the (?:one|statement|option|answer|item)) (?:that|whose) (?:\S+ ){0,6}?(?:not|cannot|\S+n['’]t)\b/g;
const ASKS = /\b(?:which|select|choose|identify|pick|mark|name|except|true or false|following)\b/i;
const EXPLAINS = /\b(?:why|how)\b/i;

export const avoidNegatives: Rule = {
  id: 'avoid_negatives',
  check(item) {
    const asking = leadIn(item);
    // A stem that ends on a full statement sets a scene; what it asks is left to the options.
    if (/[.!]$/.test(asking) && !ASKS.test(item.question.slice(-asking.length - 20))) return undefined;
    // A negative in a condition describes the situation, not the task.
    const task = asking.replace(
      /\b(?:if|when|although|because|since|given that)\b[^,?]*,|(?<=\S )\b(?:if|when|because|although)\b[^,?]*/gi,
      '',
    );
    const found = findIn([task.replace(DESCRIBING_CLAUSE, '')], NEGATIVE);
    if (!found) return undefined;
    const isStressed = found.words === found.words.toUpperCase();
    return {
      level: isStressed || (REVERSES_THE_TASK.test(asking) && !EXPLAINS.test(asking)) ? 'error' : 'warning',
      message: `The question is negative (${quote(found.words)}), which is easy to misread. Ask for what is true instead.`,
    };
  },
};
