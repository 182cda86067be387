import { isCall } from '../../expression/terms.js';
import { byFormulas, wordsOf } from '../../formulas/parts.js';
import type { Topic } from '../../topic.js';
import { plane } from '../plane/topic.js';
import { figureUse, pictureOf } from './picture.js';
import { readPolygon } from './read.js';
import { type PolygonModel, solvePolygon } from './solve.js';
import { stemOf } from './stem.js';
import { varyPolygon } from './vary.js';

const WORDS = [
  ...wordsOf('object', {
    'regularPolygon(P)': 'with unnamed vertices, and any or an unknown number of sides',
    'anyPolygon(P)': '',
  }),
  ...wordsOf('fact', {
    'interiorAngles(P, EXPR, EXPR, EXPR, …)': 'all of them, with the unknown x',
    'exteriorAngles(P, EXPR, EXPR, EXPR, …)': '',
  }),
  ...wordsOf('measure', {
    'sideCount(P)': '',
    'interiorAngle(P)': '',
    'exteriorAngle(P)': '',
    'angleSum(P)': 'interior',
    'diagonalCount(P)': '',
  }),
];

export const polygons: Topic<PolygonModel> = {
  ...byFormulas(WORDS, solvePolygon),
  id: 'polygons',
  examples: [
    {
      problem: 'Each interior angle of a regular polygon is 156°. How many sides does it have?',
      spec: {
        objects: ['regularPolygon(P)'],
        constraints: [{ fact: 'interiorAngle(P) = 156', quote: 'Each interior angle of a regular polygon is 156°' }],
        ask: 'sideCount(P)',
      },
      key: '15',
    },
  ],
  concerns: (text) =>
    /gon(?:s|al)?\b(?<!diagonals?)|(?:in|ex)ter(?:ior|nal) angles\b|how many (?:sides|diagonals)/i.test(text),
  read(text) {
    const spec = readPolygon(text);
    // Where plane geometry can draw the whole polygon, the problem is left to it.
    const theirs = spec && plane.read?.(text);
    return theirs && !('doubt' in theirs) ? undefined : spec;
  },
  claims: ({ objects }) => isCall(objects[0], 'regularPolygon', 'anyPolygon'),
  stem: stemOf,
  figureUse,
  picture: pictureOf,
  vary: varyPolygon,
};
