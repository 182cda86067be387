import { keyText, quote } from './item-text.js';
import type { Rule } from './rule.js';
import { echoedWords } from './stem-echo.js';

/** Too general for a student to notice that they recur. */
const EMPTY_WORD = /^(?:us(?:e[sd]?|ing)|ma(?:kes?|de|king)|things?|options?|following|one|best|likely)$/;

/** A key that repeats more of the stem than any distractor can be picked by matching words. */
export const avoidRepetition: Rule = {
  id: 'avoid_repetition',
  check(item) {
    const echoes = echoedWords(item).map((words) =>
      words.filter((word) => /\p{L}/u.test(word) && !EMPTY_WORD.test(word)),
    );
    const inKey = echoes[item.key] ?? [];
    const others = echoes.filter((_, index) => index !== item.key);
    if (others.some((words) => words.length >= inKey.length)) return undefined;
    const onlyInKey = inKey.filter((word) => !others.flat().includes(word));
    const words = (onlyInKey.length > 0 ? onlyInKey : inKey).slice(0, 5).map(quote).join(', ');
    return {
      level: 'warning',
      message: `The right answer ${quote(keyText(item))} repeats ${words} from the question, more than any other does. Reword it, or use those words in the wrong answers too.`,
    };
  },
};
