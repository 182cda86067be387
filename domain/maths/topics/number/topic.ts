// Arithmetic, fractions, percentages, ratio and sequences, all in exact numbers.

import { argument, isCall, nameOf, subterms } from '../../expression/terms.js';
import { wordsOf } from '../../formulas/parts.js';
import { optionsFromMistakes } from '../../options/from-mistakes.js';
import { checkWords } from '../../parse-spec.js';
import type { Topic, Word } from '../../topic.js';
import { Contradiction, type Exercise } from './exercise.js';
import { roundingSentence } from './forms.js';
import { isMeasure, MEASURES } from './measures/index.js';
import { show } from './notation.js';
import { readNumberProblem } from './reading/read.js';
import { exerciseOf, FORMS, KINDS } from './solve.js';
import { variedSpecs } from './vary.js';

const WORDS: Word[] = [
  { usage: 'calculate(E)', role: 'ask', teach: '', say: (term) => show(argument(term, 0)) },
  ...wordsOf('ask', {
    'calculate(E, FORM)': FORMS.join('|'),
    'roundTo(E, 100)': '',
    'hcf(A, B…)': '',
    'lcm(A, B…)': '',
    'isPrime(N)': '',
    'isMultiple(N, OF)': '',
    'withRemainder(A, B)': '',
    'withDenominator(N, FRACTION…)': '',
    'compare(A, B)': '',
    'ascending(A, B…)': '',
    'descending(A, B…)': '',
    'greatest(A, B…)': '',
    'least(A, B…)': '',
    'digitValue(N, DIGIT)': '',
    'simplestRatio(A, B…)': '',
    'unitRatio(A, B)': '1 : n',
    'shares(TOTAL, A, B…)': 'all of them',
    'term(SEQ, K)': '',
    'listTerms(SEQ, FROM, COUNT)': '',
    'nthTerm(SEQ)': '',
    'position(SEQ, VALUE)': '',
    'commonStep(SEQ)': '',
    'sumOfTerms(SEQ, COUNT)': '',
    'sumOfTerms(SEQ)': 'to infinity',
    'sumUpTo(SEQ, LAST)': '',
  }),
  ...wordsOf('measure', {
    'mixed(2, 1/3)': '',
    'percent(15)': '0.15',
    'recurring(0.16, 1)': '0.1666…',
    'div(A, B)': '÷',
    ...Object.fromEntries(Object.values(MEASURES).map(({ usage, teach }) => [usage, teach])),
    'terms(3, 7, 11…)': 'a SEQ, as are the next three',
    'arithmetic(FIRST, STEP)': '',
    'arithmetic(I, TERM_I, J, TERM_J)': '',
    'geometric(FIRST, RATIO)': '',
  }),
];

const GEOMETRY =
  /[∠△⊙]|\b(?:triangle|circle|parallelogram|rhombus|trapez\w+|polygon|parabola|ellipse|hyperbola|graph)s?\b/i;
const ARITHMETIC = /[%$£€]|\b(?:per ?cent\w*|ratio|sequence|fraction)/i;
const HAS_NUMBER =
  /\d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|hundred|half)\b/i;

export const number: Topic<Exercise> = {
  id: 'number',
  type: 'number',
  words: WORDS,
  rules: [
    'In a story each fact defines one quantity, the asked one too, by a quoted name. With no story, constraints may be empty. Give a FORM only if the problem asks for it.',
  ],
  examples: [
    {
      problem: 'A coat costs $80. It is reduced by 25%, and delivery adds $6. What is the total cost?',
      spec: {
        objects: [],
        constraints: [
          { fact: '"sale price" = changeBy(80, -25)', quote: 'costs $80. It is reduced by 25%' },
          { fact: '"total cost" = "sale price" + 6', quote: 'delivery adds $6' },
        ],
        ask: 'calculate("total cost")',
        unit: '$',
      },
      key: '$66',
    },
  ],
  concerns: (text) => HAS_NUMBER.test(text) && (!GEOMETRY.test(text) || ARITHMETIC.test(text)),
  read: readNumberProblem,
  claims: ({ objects, facts, ask }) =>
    objects.length === 0 &&
    (isCall(ask, 'calculate', ...Object.keys(KINDS)) ||
      subterms(ask).some(isMeasure) ||
      (facts.length > 0 && facts.every((fact) => isCall(fact, '=') && nameOf(argument(fact, 0)).startsWith('"')))),
  check: (parsed) => checkWords(parsed, WORDS),
  solve(parsed) {
    checkWords(parsed, WORDS);
    try {
      const model = exerciseOf(parsed);
      return { outcome: 'determined', model, answer: model.answer, text: model.text };
    } catch (error) {
      if (error instanceof Contradiction) return { outcome: 'contradictory', reason: error.message };
      throw error;
    }
  },
  stem: ({ model }) => model.stem,
  roundingNote: ({ model }) => roundingSentence(model.rounding).trim() || undefined,
  steps: ({ model }) => model.steps(),
  mistakes: ({ model }) => model.mistakes(),

  options: (solved, request) =>
    optionsFromMistakes(solved, solved.model.mistakes(), {
      ...request,
      count: Math.min(request.count, solved.model.choices ?? request.count),
    }),
  vary: variedSpecs,
};
