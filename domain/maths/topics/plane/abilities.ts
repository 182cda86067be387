// What plane, and the topics that share its model, can do beyond the least that a topic must.
import type { Topic } from '../../topic.js';
import { planeFigures } from './drawing/figures.js';
import { checkSpec } from './grounding/check-spec.js';
import { checkStem } from './grounding/check-stem.js';
import { misreading } from './grounding/misread.js';
import { withoutScenery } from './grounding/scenery.js';
import { parseFigure } from './language/parse-figure.js';
import type { SolvedFigure } from './types.js';
import { fingerprintOf } from './variants/fingerprint.js';
import { makeVariants } from './variants/make-variants.js';
import { numberedAngles, statesItsDomain } from './wording/beyond-stem.js';
import { roundingNote } from './wording/key-rounding.js';
import { describeUnnamed } from './wording/statements/unnamed.js';
import { nameHiddenPoints } from './wording/stem.js';

const DOMAIN_STATED = {
  rule: 'answer_in_stem',
  message: 'The stem says where the function is defined, and asks for its domain. Edit it to point to the graph.',
};

export const abilities = {
  check: ({ spec }) => void parseFigure(spec),
  settle: nameHiddenPoints,
  roundingNote: ({ model }) => roundingNote(model)[0],
  warnings: ({ model }) => (statesItsDomain(model.figure) ? [DOMAIN_STATED] : []),
  details: ({ model }) => ({ points: model.points }),
  vary: ({ model }, _, request) => makeVariants(model, request).map(({ spec }) => spec),
  fingerprint: fingerprintOf,
  ...planeFigures,
  grounding: {
    checkSpec: (problem, spec, hasImage) => checkSpec(problem, spec, { hasImage }),
    checkStem: (stem, { model, answer }) => checkStem(stem, model, answer),
    withoutScenery: (stem, solved) => withoutScenery(stem, solved?.model.figure),
    // Code would say the same of a bare shape, and so lose the ladder or the garden.
    prefersOwnWords: (problem, { model }) =>
      /^\p{Lu}[^\\$^_*()]+[.?]$/u.test(problem) && describeUnnamed(model.figure) !== undefined,
    beyondStem: ({ model }) => numberedAngles(model.figure),
    misreading,
  },
} satisfies Partial<Topic<SolvedFigure>>;
