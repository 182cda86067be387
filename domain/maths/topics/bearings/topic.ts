import type { Random } from '../../../random.js';
import { argumentsOf, isCall, nameOf } from '../../expression/terms.js';
import { byFormulas, wordsOf } from '../../formulas/parts.js';
import { mistakesOf } from '../../formulas/slips.js';
import { variantsOf } from '../../formulas/vary.js';
import { type Candidate, WEAKNESS, type WrongValue } from '../../options/candidate.js';
import type { FigureSpec } from '../../spec.js';
import type { Solved, Topic } from '../../topic.js';
import { inTurn, threeFigures } from './chart.js';
import { pictureOf } from './picture.js';
import { readBearings } from './read.js';
import { type BearingsModel, compassText, solveBearings } from './solve.js';
import { stemOf } from './stem.js';

const WORDS = [
  ...wordsOf('object', { 'places(A, B, …)': 'two or three, as on a journey of two legs' }),
  ...wordsOf('measure', {
    'bearing(A, B)': 'of B from A, clockwise from north',
    'compassBearing(A, B, S, E)': 'the 40 of S 40° E, and so on',
    'distance(A, B)': '',
  }),
  ...wordsOf('ask', {
    'compassBearing(A, B)': '',
    'angle(A, B, C)': '',
    ...{ 'north(A, B)': 'how far north of A B is', 'east(A, B)': '', 'south(A, B)': '', 'west(A, B)': '' },
  }),
];

function misread(bearing: number): WrongValue[] {
  const slips: [number, string][] = [
    [bearing + 180, 'Gives the bearing in the opposite direction.'],
    [-bearing, 'Measures from north the wrong way round.'],
    [180 - bearing, 'Measures from the south.'],
    [90 - bearing, 'Measures from the east.'],
    [270 - bearing, 'Measures from the west.'],
  ];
  return slips.map(([value, rationale], index) => ({
    value: inTurn(value),
    rationale,
    weakness: WEAKNESS.stoppedEarly + index / 2,
  }));
}

function mistakes({ model, parsed: { ask, spec } }: Solved<BearingsModel>): Candidate[] {
  if (!isCall(ask, 'bearing', 'compassBearing')) return mistakesOf(model, spec);
  const bearing = model.values.get(`?${argumentsOf(ask).map(nameOf).join('>')}`) ?? 0;
  if (isCall(ask, 'bearing'))
    return mistakesOf(model, spec, misread(bearing)).map((each) => ({ ...each, text: threeFigures(each.text ?? '') }));
  const swapped = {
    value: bearing - 2 * (bearing % 90) + 90,
    rationale: 'Measures the angle from east or west.',
    weakness: WEAKNESS.misappliedStep,
  };
  return [swapped, ...misread(bearing)].map(({ value, ...rest }) => ({
    ...rest,
    answer: { type: 'text', value: compassText(value, spec) },
  }));
}

/** Bearings that make a right angle turn together, so that it stays one. */
function vary(solved: Solved<BearingsModel>, random: Random): Iterable<FigureSpec> {
  const { legs } = solved.model.chart;
  const isSquare = legs.length > 1 && legs.every(({ bearing = 0 }) => bearing % 90 === 0);
  const step = legs.every(({ bearing = 0 }) => bearing % 5 === 0) ? 5 : 1;
  const isRight = ((legs[0]?.bearing ?? 0) - (legs[1]?.bearing ?? 0)) % 90 === 0;
  let turn = 0;
  const first = solved.parsed.facts.map((fact) => argumentsOf(fact)[0]).find((measure) => !isCall(measure, 'distance'));
  return variantsOf(solved, solveBearings, random, (value, measure) => {
    if (measure === first || !isRight) turn = step * Math.round((random() - 0.5) * (70 / step));
    if (isCall(measure, 'distance')) return undefined;
    const isMirrored = /^(?:SE|NW)$/.test(argumentsOf(measure).slice(2).map(nameOf).join(''));
    return isSquare ? value : inTurn(value + (isMirrored ? -turn : turn));
  });
}

export const bearings: Topic<BearingsModel> = {
  ...byFormulas(WORDS, solveBearings),
  id: 'bearings',
  examples: [
    {
      problem:
        'A ship sails 8 km on a bearing of 030°, then 15 km on a bearing of 120°. How far is it from its starting point?',
      spec: {
        objects: ['places(A, B, C)'],
        constraints: [
          { fact: 'distance(A, B) = 8', quote: 'sails 8 km' },
          { fact: 'bearing(A, B) = 30', quote: 'a bearing of 030°' },
          { fact: 'distance(B, C) = 15', quote: 'then 15 km' },
          { fact: 'bearing(B, C) = 120', quote: 'a bearing of 120°' },
        ],
        ask: 'distance(A, C)',
        unit: 'km',
      },
      key: '17 km',
    },
  ],
  concerns: (text) => /\bbearing|\b(?:north|south|east|west)(?:-?(?:east|west))?\b/i.test(text),
  read: readBearings,
  claims: ({ objects }) => isCall(objects[0], 'places'),
  stem: stemOf,
  mistakes,
  figureUse: () => 'helps',
  picture: pictureOf,
  vary,
};
