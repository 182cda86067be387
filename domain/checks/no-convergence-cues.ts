import { contentStems } from '../text/words.js';
import { keyText, quote } from './item-text.js';
import type { Rule } from './rule.js';

const MIN_OPTIONS = 3;

/** Distractors made by varying the key leave it as the option that has the most in common with the rest. */
export const noConvergenceCues: Rule = {
  id: 'no_convergence_cues',
  check(item) {
    if (item.options.length < MIN_OPTIONS) return undefined;
    const options = item.options.map(contentStems);
    const holders = (stem: string): number => options.filter((option) => option.has(stem)).length;
    // A word that every option has points at none of them.
    const shared = options.map((option) =>
      [...option].filter(([stem]) => holders(stem) > 1 && holders(stem) < options.length),
    );
    const scores = shared.map((words) => words.reduce((sum, [stem]) => sum + holders(stem) - 1, 0));
    const keyScore = scores[item.key] ?? 0;
    if (scores.some((score, index) => index !== item.key && score >= keyScore)) return undefined;
    const words = (shared[item.key] ?? [])
      .slice(0, 5)
      .map(([, word]) => quote(word))
      .join(', ');
    return {
      level: 'warning',
      message: `The right answer ${quote(keyText(item))} gathers the words that recur in the others (${words}). Use each part equally often, or make the wrong answers independent of it.`,
    };
  },
};
