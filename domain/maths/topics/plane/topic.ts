import { formatAnswer } from '../../answers/format.js';
import { pointsIn } from '../../expression/terms.js';
import type { Topic } from '../../topic.js';
import { chooseOptions } from './distractors/choose.js';
import { planeFigures } from './drawing/figures.js';
import { misreading } from './grammar/misread.js';
import { understand } from './grammar/understand.js';
import { parseFigure } from './language/parse-figure.js';
import { concerns, EXAMPLES, RULES } from './language/teaching.js';
import { WORDS } from './language/words.js';
import { solve } from './solver/solve.js';
import { type Extension, NO_EXTENSION, type SolvedFigure } from './types.js';
import { fingerprintOf } from './variants/fingerprint.js';
import { makeVariants } from './variants/make-variants.js';
import { roundingNote } from './wording/key-rounding.js';
import { asRatio } from './wording/ratio-key.js';
import { planeSteps } from './wording/solution.js';
import { planeKnown } from './wording/solution-known.js';
import { nameHiddenPoints, plainStem } from './wording/stem.js';

/** All that plane can do, for a topic that adds to its figures. */
export const planeWith = (
  extension: Extension,
): Omit<Topic<SolvedFigure>, 'id' | 'type' | 'words' | 'examples' | 'concerns' | 'claims'> => ({
  read(text) {
    const { spec, doubt = '' } = understand(text, extension);
    return spec ?? { doubt };
  },
  solve({ spec }, seed) {
    const solution = solve(spec, { seed, extension });
    if (solution.outcome !== 'determined') return solution;
    const { outcome, answer, solved } = solution;
    return { outcome, answer, model: solved, text: formatAnswer(asRatio(solved, answer), spec) };
  },
  stem: ({ model }, withFigure) => plainStem(model, withFigure),
  steps: ({ model, answer }) => planeSteps(model, answer),
  known: ({ model }) => planeKnown(model),
  mistakes: () => [],
  options: ({ model, answer }, request) => chooseOptions(model, answer, request),
  check: ({ spec }) => void parseFigure(spec, extension),
  settle: (spec) => nameHiddenPoints(spec, extension),
  roundingNote: ({ model }) => roundingNote(model)[0],
  details: ({ model }) => ({ points: model.points }),
  vary: ({ model }, _, request) => makeVariants(model, request).map(({ spec }) => spec),
  fingerprint: fingerprintOf,
  ...planeFigures,
  misreading,
});

export const plane: Topic<SolvedFigure> = {
  ...planeWith(NO_EXTENSION),
  id: 'plane',
  type: 'geometry',
  typeOf: ({ objects, facts, ask }) =>
    [...objects, ...facts, ask].flatMap(pointsIn).length === 0 ? 'algebra' : undefined,
  words: WORDS,
  rules: RULES,
  examples: EXAMPLES,
  concerns,
  claims: () => true,
};
