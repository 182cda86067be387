import type { Example, Word } from '../../topic.js';

const ask = (usage: string, teach = ''): Word => ({ usage, role: 'ask', teach });

export const WORDS: Word[] = [
  ask('solve(x, …)', 'every solution of equations or inequalities; with other letters left, a formula for x'),
  ask('value(E)', 'the one number that the facts give E; use it for stories'),
  ask('leastInteger(x)', 'that satisfies the inequalities'),
  ask('greatestInteger(x)'),
  ask('integers(x)', 'all of them'),
  ask('graphed(x)', 'the inequality, read from a number line'),
  ask('satisfied(RELATION, …)', 'whether the given values make them true'),
  ask('simplify(E)', 'polynomials, fractions, powers, radicals'),
  ask('expand(E)'),
  ask('factor(E)', 'completely'),
  ask('factorOut(E)', 'the common factor only'),
  ask('divide(P, Q)', 'quotient and remainder'),
  ask('gcf(P, Q, …)', 'of polynomials'),
  ask('lcm(P, Q, …)'),
  ask('completeSquare(E)', 'as a(x + h)^2 + k'),
  ask('trinomialSquare(E)', 'x^2 + 8x gives (x + 4)^2'),
  ask('excluded(E)', 'where it is undefined'),
  ask('degree(P)'),
  ask('between(ROOT)', 'two consecutive integers'),
  ask('discriminant(EQUATION)'),
  ask('countRoots(EQUATION)', 'of a quadratic'),
  { usage: 'either(A, B)', role: 'fact', teach: 'one inequality or the other' },
  { usage: 'both(A, B)', role: 'fact', teach: '' },
  {
    usage: 'using("NAME")',
    role: 'object',
    teach:
      'only if asked: factoring, completing the square, the quadratic formula, substitution, elimination, interval notation',
  },
];

/** Only `read` writes these. A model states such problems in the words of `graphs`. */
export const LINE_WORDS: Word[] = [
  'pair(X, Y)',
  'slopeOf(EQUATION)',
  'slopeOf(POINT, POINT)',
  'lineThrough(POINT, POINT_OR_SLOPE_OR_PARALLEL)',
  'perpendicularThrough(POINT, EQUATION)',
  'areParallel(EQUATION, EQUATION)',
  'arePerpendicular(EQUATION, EQUATION)',
  'interceptsOf(EQUATION)',
  'extremeOf(EQUATION)',
].map((usage) => ask(usage));

export const RULES = [
  'Algebra needs no objects. Name each unknown with one letter, write every product with *, and state each fact as an equation or inequality in the numbers of the problem.',
  'Add x > 0 where a story rules out a root. `unit` is the unit of the key.',
];

export const EXAMPLES: Example[] = [
  {
    problem: 'A plumber charges $45 to call and $30 an hour. The bill is $165. How many hours did she work?',
    spec: {
      objects: [],
      constraints: [{ fact: '45 + 30*t = 165', quote: 'charges $45 to call and $30 an hour. The bill is $165' }],
      ask: 'value(t)',
      unit: 'hours',
    },
    key: '4 hours',
  },
];
