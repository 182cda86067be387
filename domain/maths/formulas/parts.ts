// The parts of a topic that follow from its being solved by formulas.
import { checkWords } from '../parse-spec.js';
import type { Outcome, Parsed, Topic, Word } from '../topic.js';
import type { Derivation } from './derive.js';
import { mistakesOf } from './slips.js';
import { variantsOf } from './vary.js';
import { stepsOf } from './working.js';

export function byFormulas<Model extends Derivation>(
  words: Word[],
  solve: (parsed: Parsed) => Outcome<Model>,
): Pick<Topic<Model>, 'type' | 'words' | 'check' | 'solve' | 'steps' | 'mistakes' | 'vary'> {
  return {
    type: 'geometry',
    words,
    check: (parsed) => checkWords(parsed, words),
    solve(parsed) {
      checkWords(parsed, words);
      return solve(parsed);
    },
    steps: ({ model, parsed }) => stepsOf(model, parsed.spec),
    mistakes: ({ model, parsed }) => mistakesOf(model, parsed.spec),
    vary: (solved, random) => variantsOf(solved, solve, random),
  };
}

/** From each usage and what it teaches. */
export const wordsOf = (role: Word['role'], taught: Record<string, string>): Word[] =>
  Object.entries(taught).map(([usage, teach]) => ({ usage, role, teach }));
