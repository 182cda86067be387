import { callsIn } from '../../expression/terms.js';
import { nameOfWord } from '../../parse-spec.js';
import type { Topic } from '../../topic.js';
import { WORDS } from '../plane/language/words.js';
import { planeWith } from '../plane/topic.js';
import type { SolvedFigure } from '../plane/types.js';
import { graphFigures } from './drawing.js';
import { curves } from './extension.js';
import { graphKnown, graphSteps } from './steps/solution.js';
import { concerns, EXAMPLES, RULES } from './teaching.js';
import { statesItsDomain } from './wording/introduce.js';

const DOMAIN_STATED = {
  rule: 'answer_in_stem',
  message: 'The stem says where the function is defined, and asks for its domain. Edit it to point to the graph.',
};

const OWN_WORDS = curves.words.map(nameOfWord).filter((word) => !WORDS.some(({ name }) => name === word));

export const graphs: Topic<SolvedFigure> = {
  ...planeWith(curves),
  ...graphFigures,
  id: 'graphs',
  type: 'function',
  buildsOn: 'plane',
  words: curves.words,
  rules: RULES,
  examples: EXAMPLES,
  concerns,
  steps: ({ model, answer }) => graphSteps(model, answer),
  known: ({ model }) => graphKnown(model),
  warnings: ({ model }) => (statesItsDomain(model.figure) ? [DOMAIN_STATED] : []),
  claims: ({ objects, facts, ask }) =>
    [...objects, ...facts, ask].flatMap(callsIn).some(({ name }) => OWN_WORDS.includes(name)),
};
