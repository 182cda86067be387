import type { Example, Word } from '../../topic.js';

const fact = (usage: string, teach = ''): Word => ({ usage, role: 'fact', teach });
const event = (usage: string, teach = ''): Word => ({ usage, role: 'measure', teach });
const ask = (usage: string, teach = ''): Word => ({ usage, role: 'ask', teach });

export const WORDS: Word[] = [
  fact('die(SIDES)'),
  fact('coin()', '"heads", "tails"'),
  fact('deck()', '52 cards: "ace", 7, "heart", "red", "face"'),
  fact('spinner(RESULT, …)', 'equal sectors, each a number or "label"'),
  fact('numbered(FROM, TO)', 'one of these whole numbers'),
  fact('letters("WORD")', '"A", "vowel", "consonant"'),
  fact('bag("label", COUNT, …)', 'any things or people to choose from'),
  fact('chances("label", PROBABILITY, …)', 'results that exclude each other; x for an unknown probability'),
  fact('cell("row", "column", COUNT)', 'of a two-way table, without totals'),
  fact('repeat(TRIAL, N)', 'independently, or with replacement'),
  fact('withoutReplacing(TRIAL, N)'),
  fact('independent("A", "B", …)'),
  fact('exclusive("A", "B", …)'),
  { usage: 'diagram("kind")', role: 'object', teach: 'tree or venn, only if the problem has one' },
  { usage: 'called("marbles")', role: 'object', teach: '' },
  event('multipleOf(N)'),
  event('factorOf(N)'),
  event('nth(N, TEST)', 'the Nth result passes'),
  event('every(TEST)'),
  event('howMany(TEST, COUNT)', 'COUNT is 2, or as in value >= 1'),
  event('sumIs(TEST)'),
  event('productIs(TEST)'),
  event('differenceIs(TEST)'),
  event('allSame()'),
  event('and(A, B, …)', 'of tests or events'),
  event('or(A, B, …)'),
  event('not(A)'),
  ask('P(EVENT)', 'with unit "%", a percentage'),
  ask('P(EVENT, GIVEN)'),
  ask('members(EVENT)', 'how many are in it'),
  ask('members()', 'how many in all'),
  ask('expected(EVENT, TIMES)'),
  ask('asDecimal(ASK)'),
  ask('asFraction(ASK)'),
];

export const RULES = [
  'List trials in order. A TEST is a "label", a number, "even", "odd", "prime", "square", or as in value > 4; with one trial it is an event.',
  'Where events overlap or depend on each other, list no trials: name up to 3, in facts such as P("late", "rain") = 0.4 or members(and("French", "German")) = 5.',
];

export const EXAMPLES: Example[] = [
  {
    problem:
      'Two of the 4 boys and 6 girls in a club are picked at random. What is the probability that at least one is a girl?',
    spec: {
      objects: [],
      constraints: [
        { fact: 'withoutReplacing(bag("boys", 4, "girls", 6), 2)', quote: 'Two of the 4 boys and 6 girls' },
      ],
      ask: 'P(howMany("girls", value >= 1))',
    },
    key: '13/15',
  },
];
