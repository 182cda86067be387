import { isCall } from '../../expression/terms.js';
import type { Topic } from '../../topic.js';
import { plane } from '../plane/topic.js';
import type { SolvedFigure } from '../plane/types.js';

export const graphs: Topic<SolvedFigure> = {
  ...plane,
  id: 'graphs',
  type: 'function',
  read: undefined,
  claims: ({ objects }) => objects.some((object) => isCall(object, 'curve', 'conic')),
};
