import { isCall } from '../../expression/terms.js';
import { wordsOf } from '../../formulas/parts.js';
import { checkWords } from '../../parse-spec.js';
import type { Topic } from '../../topic.js';
import { mistakesOf } from './mistakes.js';
import { pictureOf, reachOf } from './picture.js';
import { readTransformation } from './read.js';
import { type Grid, solveGrid } from './solve.js';
import { varyGrid } from './vary.js';
import { stemOf, stepsOf } from './wording.js';

const WORDS = [
  ...wordsOf('object', { 'preimage(A, …)': 'the point or shape on a grid that is transformed' }),
  ...wordsOf('fact', {
    'at(A, X, Y)': "write A' for a final image that is given",
    'translate(X, Y)': '',
    'reflect(LINE)': 'as y = 0 or y = -x',
    'rotate(DEGREES, X, Y)': 'counterclockwise about (X, Y); negative for clockwise',
    'enlarge(FACTOR, X, Y)': '',
  }),
  ...wordsOf('ask', {
    'image(A, …)': 'after all the transformations, in the order of the facts',
    'original(A, …)': '',
    'single()': 'the one transformation that does it all',
  }),
];

export const transformations: Topic<Grid> = {
  id: 'transformations',
  type: 'geometry',
  words: WORDS,
  examples: [
    {
      problem: 'The point P(4, 1) is rotated 90° clockwise about the origin. Find the coordinates of its image.',
      spec: {
        objects: ['preimage(P)'],
        constraints: [
          { fact: 'at(P, 4, 1)', quote: 'P(4, 1)' },
          { fact: 'rotate(-90, 0, 0)', quote: 'rotated 90° clockwise about the origin' },
        ],
        ask: 'image(P)',
      },
      key: '(1, −4)',
    },
  ],
  concerns: (text) =>
    /\b(?:translat|reflect|rotat|enlarge|dilat|transformation|(?:quarter|half)[- ]turn|shifted|moved)/i.test(text) &&
    /\d ?\)/.test(text),
  read: readTransformation,
  claims: ({ objects }) => isCall(objects[0], 'preimage'),
  check: (parsed) => checkWords(parsed, WORDS),
  solve(parsed) {
    checkWords(parsed, WORDS);
    return solveGrid(parsed);
  },
  stem: stemOf,
  steps: stepsOf,
  mistakes: mistakesOf,
  figureUse: ({ model }) => (reachOf(model) ? 'helps' : undefined),
  picture: pictureOf,
  vary: varyGrid,
};
