import { isCall } from '../../expression/terms.js';
import type { Topic } from '../../topic.js';
import { plane } from '../plane/topic.js';
import type { SolvedFigure } from '../plane/types.js';
import { graphFigures } from './drawing.js';
import { curves } from './index.js';
import { graphKnown, graphSteps } from './steps/solution.js';
import { concerns, EXAMPLES, RULES } from './teaching.js';

export const graphs: Topic<SolvedFigure> = {
  ...plane,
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
  claims: ({ objects }) => objects.some((object) => isCall(object, 'curve', 'conic')),
};
