// What a model is told of functions and conics besides their words, and when.
import type { Example } from '../../topic.js';

export const RULES = [
  'A curve has a lower-case name. f(2) is its value, and on(P, f) puts a point on it. Facts may compare measures, as in slope(f) = 2.',
  'A last argument narrows several answers to one: root(f, x > 0), maximum(f, 0 <= x <= 5).',
];

export const EXAMPLES: Example[] = [
  {
    problem: 'A parabola has its vertex at (1, 4) and passes through (3, 0). Find its equation.',
    spec: {
      objects: ['curve(f, a*x^2 + b*x + c)'],
      constraints: [
        { fact: 'vertex(f, 1, 4)', source: 'text', quote: 'vertex at (1, 4)' },
        { fact: 'through(f, 3, 0)', source: 'text', quote: 'passes through (3, 0)' },
      ],
      ask: 'equation(f)',
    },
    key: 'y = −x² + 2x + 3',
  },
];

const SIGNS = new RegExp(
  [
    '\\b[a-z] ?\\( ?-?[\\w./]+ ?\\)|(?<![a-z])[akx]?y(?![a-z])|[-+=] ?by\\b',
    'function|graph|curve|parabola|ellipse|hyperbola|conic|quadratic|cubic|polynomial|exponential|logarithm|linear|\\bmodel',
    'slope|gradient|intercept|asymptote|turning point|axis|domain|amplitude|period|focus|foci|directrix|equation|\\bzero',
    '\\blines?\\b.*\\(-?\\d|maximum|minimum|rate of change|grow|decay|half-life',
  ].join('|'),
  'i',
);

export const concerns = (text: string): boolean => SIGNS.test(text);
