import { isCall } from '../../expression/terms.js';
import { byFormulas, wordsOf } from '../../formulas/parts.js';
import type { Topic } from '../../topic.js';
import type { CompositeModel } from './figure.js';
import { layoutOf } from './layout.js';
import { pictureOf } from './picture.js';
import { readComposite } from './read.js';
import { LETTERS, SHAPES } from './shapes.js';
import { solveComposite } from './solve.js';
import { stemOf } from './stem.js';

const WORDS = [
  ...wordsOf('object', {
    'flat(A, SHAPE)': `a ${Object.keys(SHAPES).join(', ')}, with unnamed vertices`,
    'attached(T, A, B, …)': "T is A with B on a side, joined by B's length, base or diameter; repeat B for more of it",
    'cutOut(T, A, B, …)': 'T is A less B, as a ring is',
    'notched(T, A, B, …)': 'B is cut from a corner, as in an L-shape',
    'border(T, A)': 'T is a path or frame round A, of width(T)',
    'innerBorder(T, A)': 'the same, inside A',
  }),
  ...wordsOf('measure', Object.fromEntries(Object.keys(LETTERS).map((name) => [`${name}(A)`, '']))),
  ...wordsOf('ask', { 'amount(EXPR, "UNIT")': 'a cost or a mass' }),
];

export const compositeAreas: Topic<CompositeModel> = {
  ...byFormulas(WORDS, solveComposite),
  id: 'composite-areas',
  examples: [
    {
      problem: 'A path 2 m wide surrounds a rectangular lawn 12 m by 7 m. Find the area of the path.',
      spec: {
        objects: ['flat(A, rectangle)', 'border(T, A)'],
        constraints: [
          { fact: 'width(T) = 2', quote: 'A path 2 m wide' },
          { fact: 'length(A) = 12', quote: '12 m by 7 m' },
          { fact: 'width(A) = 7', quote: '12 m by 7 m' },
        ],
        ask: 'area(T)',
        unit: 'm',
      },
      key: '92 m²',
    },
  ],
  concerns: (text) =>
    /\b(?:area|perimeter|square (?:met|f[eo]|in|y|cent))/i.test(text) &&
    /\b(?:L-shape|border|path|walkway|frame|margin|ring|annulus|washer|concentric|semi-?circ|quarter|remain|left|cut|remov|attach|join|compo[su]|shaded|surround|inscribed|consists|made|topped|hole)/i.test(
      text,
    ),
  read: readComposite,
  claims: ({ objects }) => objects.some((object) => isCall(object, 'flat')),
  stem: stemOf,
  figureUse: ({ model }) => (layoutOf(model) ? 'helps' : undefined),
  picture: pictureOf,
};
