// Slips that need no worked solution: they follow from the kind of answer alone.

import type { Answer } from '../../../answers/answer.js';
import { sameAnswer } from '../../../answers/same.js';
import { callsIn, isCall } from '../../../expression/terms.js';
import { both, type Candidate, type Slip, WEAKNESS } from '../../../options/candidate.js';
import type { Point } from '../../../picture/vector.js';
import { ARCS } from '../language/vocabulary.js';
import type { SolvedFigure } from '../types.js';
import { dimensionOf } from '../wording/statements/phrases.js';

export function commonSlips(solved: SolvedFigure, key: Answer): Candidate[] {
  switch (key.type) {
    case 'number':
      return (solved.figure.extension.mistakes?.numberSlips(solved.figure.ask) ?? numberSlips(solved, key.value)).map(
        ([rationale, make]) => ({
          answer: { ...key, value: make(key.value) },
          rationale,
          ...(make === cofunction
            ? { weakness: WEAKNESS.proposed, isEssential: true }
            : { weakness: WEAKNESS.commonSlip }),
        }),
      );
    case 'point':
      return aloneAndPaired(POINT_SLIPS, key.value, (value) => ({ type: 'point', value }));
    default:
      return [];
  }
}

/**
 * The first two slips and their combination come first. Were every distractor one change away from the key, the key
 * would be the option that has most in common with the others.
 */
export function aloneAndPaired<T>(slips: Slip<T>[], value: T, asAnswer: (value: T) => Answer): Candidate[] {
  const effective = slips.filter(([, make]) => !sameAnswer(asAnswer(make(value)), asAnswer(value))).slice(0, 8);
  return effective.flatMap(([rationale, make], index) => [
    { answer: asAnswer(make(value)), rationale, weakness: WEAKNESS.stoppedEarly + index * 0.6 },
    ...effective.slice(0, index).map(([earlier, makeEarlier]) => ({
      answer: asAnswer(make(makeEarlier(value))),
      rationale: both(earlier, rationale),
      weakness: WEAKNESS.stoppedEarly + index * 0.6 + 0.2,
    })),
  ]);
}

function numberSlips({ figure }: SolvedFigure, key: number): Slip<number>[] {
  const { ask, objects, facts } = figure;
  const dimension = dimensionOf(ask);
  const isRound = [...objects, ...facts, ask]
    .flatMap(callsIn)
    .some(({ name }) => name === 'circle' || ARCS.includes(name));
  if (isCall(ask, 'measure'))
    return [
      ['Gives the circle’s other arc, not the one that is asked for.', (value) => 360 - value],
      ['Gives the inscribed angle on this arc.', (value) => value / 2],
      ['Finds the arc, and then takes it from 180°.', (value) => 180 - value],
    ];
  if (dimension === 'angle') {
    const onArc: Slip<number>[] = isRound
      ? [
          ['Doubles the angle, as for an intercepted arc.', (value) => 2 * value],
          ['Halves the angle, as for an inscribed angle.', (value) => value / 2],
        ]
      : [];
    return [
      ['Finds the angle that is asked for, and then takes it from 180°.', (value) => 180 - value],
      ['Finds the angle that is asked for, and then takes it from 90°.', (value) => 90 - value],
      ...onArc,
    ];
  }
  if (isCall(ask, 'sind', 'cosd') && key > 0 && key < 1) return SINE_SLIPS;
  if (isCall(ask, 'slope', 'sind', 'cosd', 'tand')) return RATIO_SLIPS;
  if (isCall(ask, 'radius'))
    return [
      ['Gives the diameter.', (value) => 2 * value],
      ['Gives the square of the radius.', (value) => value ** 2],
    ];
  if (isCall(ask, 'diameter')) return [['Gives the radius.', (value) => value / 2]];
  return dimension || key === 0 ? [] : [['Gets the sign wrong.', (value) => -value]];
}

export const RATIO_SLIPS: Slip<number>[] = [
  ['Writes the ratio upside down.', (value) => 1 / value],
  ['Gets the sign wrong.', (value) => -value],
  ['Writes the ratio upside down with the wrong sign.', (value) => -1 / value],
];

const cofunction = (value: number): number => Math.sqrt(1 - value ** 2);

const SINE_SLIPS: Slip<number>[] = [
  ['Mixes up the opposite and the adjacent side, as for the other acute angle.', cofunction],
  ['Divides by the other leg instead of the hypotenuse.', (value) => value / cofunction(value)],
  ['Writes the ratio upside down.', (value) => 1 / value],
  ['Takes the sine and the cosine of an angle to add up to 1.', (value) => 1 - cofunction(value)],
  ['Adds the legs to get the hypotenuse.', (value) => value / (value + cofunction(value))],
];

const POINT_SLIPS: Slip<Point>[] = [
  ['Gets the sign of the x-coordinate wrong.', ([x, y]) => [-x, y]],
  ['Gets the sign of the y-coordinate wrong.', ([x, y]) => [x, -y]],
  ['Swaps the coordinates.', ([x, y]) => [y, x]],
  ['Misreads the y-coordinate by one unit.', ([x, y]) => [x, y + 1]],
  ['Misreads the x-coordinate by one unit.', ([x, y]) => [x - 1, y]],
];
