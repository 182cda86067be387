// The simple shapes that a composite figure is made of.
import {
  CIRCLE,
  NOT_SQUARED,
  RECTANGLE_AREA,
  SQUARE_AREA,
  TRAPEZOID_AREA,
  TRIANGLE_AREA,
} from '../../formulas/areas.js';
import { type Formula, formula, restated } from '../../formulas/formula.js';
import { arcPath } from '../../picture/geometry.js';
import type { Point } from '../../picture/vector.js';

export const LETTERS = {
  length: 'l',
  width: 'w',
  side: 's',
  radius: 'r',
  diameter: 'd',
  base: 'b',
  top: 'a',
  height: 'h',
  area: 'A',
  perimeter: 'P',
};
export type Measure = keyof typeof LETTERS;
export type Sizes = (measure: Measure) => number;

export interface Shape {
  noun: string;
  measures: Measure[];
  formulas: Formula[];
  /** The side by which it is joined to another shape. */
  join: Measure;
  /** From the left end of that side, which lies along the x-axis. */
  outline(size: Sizes): Point[];
}

const box = (across: number, up: number): Point[] => [
  [0, 0],
  [across, 0],
  [across, up],
  [0, up],
];
const DIAMETER = CIRCLE.slice(0, 1);

const partCircle = (noun: string, parts: number): Formula =>
  formula(`A = (1/${parts})*pi*r^2`, `Find the area of the ${noun}`, {
    'pi*r^2': 'Uses the area of a whole circle.',
    [`pi*(2*r)^2/${parts}`]: 'Puts the diameter in place of the radius.',
    [`pi*r/${parts}`]: NOT_SQUARED,
    [`pi*r^2/${6 - parts}`]: 'Takes the wrong part of the circle.',
  });

export const SHAPES: Record<string, Shape> = {
  rectangle: {
    noun: 'rectangle',
    measures: ['length', 'width', 'area', 'perimeter'],
    formulas: [
      RECTANGLE_AREA,
      formula('P = 2*(l + w)', 'Find the perimeter of the rectangle', {
        'l + w': 'Counts only two sides of the rectangle.',
      }),
    ],
    join: 'length',
    outline: (size) => box(size('length'), size('width')),
  },
  square: {
    noun: 'square',
    measures: ['side', 'area', 'perimeter'],
    formulas: [
      SQUARE_AREA,
      formula('P = 4*s', 'Find the perimeter of the square', { '2*s': 'Counts only two sides of the square.' }),
    ],
    join: 'side',
    outline: (size) => box(size('side'), size('side')),
  },
  circle: {
    noun: 'circle',
    measures: ['radius', 'diameter', 'area', 'perimeter'],
    formulas: CIRCLE.map((each) => restated(each, { C: 'P' })),
    join: 'diameter',
    outline: (size) =>
      arcPath({ center: [size('radius'), size('radius')], radius: size('radius'), startDegrees: 0, sweepDegrees: 360 }),
  },
  semicircle: {
    noun: 'semicircle',
    measures: ['radius', 'diameter', 'area', 'perimeter'],
    formulas: [
      ...DIAMETER,
      partCircle('semicircle', 2),
      formula('P = pi*r + 2*r', 'The edge of the semicircle is half a circumference and a diameter', {
        '2*pi*r + 2*r': 'Uses the circumference of a whole circle.',
        'pi*r/2 + 2*r': 'Halves the circumference twice.',
      }),
    ],
    join: 'diameter',
    outline: (size) =>
      arcPath({ center: [size('radius'), 0], radius: size('radius'), startDegrees: 0, sweepDegrees: 180 }),
  },
  quarterCircle: {
    noun: 'quarter circle',
    measures: ['radius', 'area', 'perimeter'],
    formulas: [
      partCircle('quarter circle', 4),
      formula('P = pi*r/2 + 2*r', 'The edge of the quarter circle is its arc and two radii', {
        'pi*r + 2*r': 'Uses the arc of a semicircle.',
      }),
    ],
    join: 'radius',
    outline: (size) => [
      [0, 0],
      ...arcPath({ center: [0, 0], radius: size('radius'), startDegrees: 0, sweepDegrees: 90 }),
    ],
  },
  triangle: {
    noun: 'triangle',
    measures: ['base', 'height', 'area'],
    formulas: [TRIANGLE_AREA],
    join: 'base',
    outline: (size) => [
      [0, 0],
      [size('base'), 0],
      [size('base') / 2, size('height')],
    ],
  },
  trapezoid: {
    noun: 'trapezoid',
    measures: ['base', 'top', 'height', 'area'],
    formulas: [TRAPEZOID_AREA],
    join: 'base',
    outline: (size) => [
      [0, 0],
      [size('base'), 0],
      [(size('base') + size('top')) / 2, size('height')],
      [(size('base') - size('top')) / 2, size('height')],
    ],
  },
};
