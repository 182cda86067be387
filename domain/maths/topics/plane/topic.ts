import { formatAnswer } from '../../answers/format.js';
import type { Topic } from '../../topic.js';
import { abilities } from './abilities.js';
import { chooseOptions } from './distractors/choose.js';
import { understand } from './grammar/understand.js';
import { concerns, EXAMPLES, RULES } from './language/teaching.js';
import { WORDS } from './language/words.js';
import { solve } from './solver/solve.js';
import type { SolvedFigure } from './types.js';
import { planeSteps } from './wording/solution.js';
import { planeKnown } from './wording/solution-known.js';
import { plainStem } from './wording/stem.js';

export const plane: Topic<SolvedFigure> = {
  ...abilities,
  id: 'plane',
  type: 'geometry',
  words: WORDS,
  rules: RULES,
  examples: EXAMPLES,
  concerns,
  read(text) {
    const { spec, doubt = '' } = understand(text);
    return spec ?? { doubt };
  },
  claims: () => true,
  solve({ spec }, seed) {
    const solution = solve(spec, { seed });
    if (solution.outcome !== 'determined') return solution;
    const { outcome, answer, solved } = solution;
    return { outcome, answer, model: solved, text: formatAnswer(answer, spec) };
  },
  stem: ({ model }) => plainStem(model),
  steps: ({ model, answer }) => planeSteps(model, answer),
  known: ({ model }) => planeKnown(model),
  mistakes: () => [],
  options: ({ model, answer }, request) => chooseOptions(model, answer, request),
};
