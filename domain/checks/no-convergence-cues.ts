import { contentStems } from '../text/words.js';
import { keyText, quote } from './item-text.js';
import type { Rule } from './rule.js';

const MIN_OPTIONS = 3;
/** On average, half of the key's words must turn up in another option; less than that is just a shared topic. */
const MIN_RECURRENCE = 0.5;

/** Distractors made by varying the key leave it as the option that has the most in common with the rest. */
export const noConvergenceCues: Rule = {
  id: 'no_convergence_cues',
  check(item) {
    if (item.options.length < MIN_OPTIONS) return undefined;
    const options = item.options.map(contentStems);
    const holders = (stem: string): number => options.filter((option) => option.has(stem)).length;
    // A word that every option has points at none of them.
    const telling = options.map((option) => [...option].filter(([stem]) => holders(stem) < options.length));
    const recurrence = telling.map(
      (words) => words.reduce((sum, [stem]) => sum + holders(stem) - 1, 0) / Math.max(1, words.length),
    );
    const ofKey = recurrence[item.key] ?? 0;
    // Narrowing the choice to two, such as a pair of opposites, is a cue as well.
    const rivals = recurrence.filter((value, index) => index !== item.key && value >= ofKey);
    if (ofKey < MIN_RECURRENCE || rivals.length > 1 || rivals.some((value) => value > ofKey)) return undefined;

    const recurring = (telling[item.key] ?? []).filter(([stem]) => holders(stem) > 1);
    const words = recurring.slice(0, 5).map(([, word]) => quote(word));
    return {
      level: 'warning',
      message: `The right answer ${quote(keyText(item))} is built from words that recur in the others (${words.join(', ')}). Use each part equally often, or make the wrong answers independent of it.`,
    };
  },
};
