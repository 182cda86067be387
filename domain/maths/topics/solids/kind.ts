import { type Formula, formula } from '../../formulas/formula.js';
import type { MeasureName } from './measures.js';

export type SectionName =
  | 'any'
  | 'circle'
  | 'square'
  | 'rectangle'
  | 'regular'
  | 'triangle'
  | 'rightTriangle'
  | 'isoscelesTriangle'
  | 'trapezoid'
  | 'rightTrapezoid'
  | 'isoscelesTrapezoid';

/** A kind of solid, and all that a textbook knows of it. */
export interface Kind {
  /** As a sentence names it again: "prism". */
  noun: string;
  /** As a sentence first names it: "triangular prism". */
  title: string;
  form: 'prism' | 'pyramid' | 'frustum' | 'pipe' | 'sphere' | 'hemisphere' | 'any';
  section: SectionName;
  /** Of a regular section. */
  sides?: number;
  /** Of a whole cylinder. */
  share?: number;
  /** Whether it is drawn on its side, with a length between its ends in place of a height. */
  isLying?: boolean;
  measures: MeasureName[];
  nouns?: Partial<Record<MeasureName, string>>;
  symbols?: Partial<Record<MeasureName, string>>;
  /** Where two would do equally well, the earlier is used. */
  formulas: Formula[];
}

export const NO_THIRD = 'Leaves out the factor of one third.';
export const HALF_FOR_THIRD = 'Takes the wrong fraction of the base area times the height.';
export const ONE_END = 'Counts only one of the two ends.';
export const NO_ENDS = 'Leaves out both ends.';
export const NO_BASE = 'Leaves out the base.';
export const TWO_BASES = 'Counts the base twice.';

export const PRISM_VOLUME = formula(
  'V = B*h',
  'The volume of a prism is the area of its cross-section times the distance between its ends',
  {
    'B*h/3': 'Uses the formula for a pyramid.',
    'B*h/2': 'Halves the product, as for the area of a triangle.',
    'B + h': 'Combines an area and a length by the wrong operation.',
    '2*B*h': 'Counts the cross-section twice.',
  },
);

export const PYRAMID_VOLUME = formula('V = B*h/3', 'The volume is a third of the base area times the height', {
  'B*h': NO_THIRD,
  'B*h/2': HALF_FOR_THIRD,
  '2*B*h/3': HALF_FOR_THIRD,
  'B*h/6': 'Halves the base area as well.',
  'B*h/4': 'Divides by the number of sloping faces.',
});

export const OPEN_AREA = formula('O = B + L', 'Add the base to the sides', {
  '2*B + L': 'Counts a top, which is not there.',
  L: NO_BASE,
});

export const slopeOver = (run: string): Formula[] => [
  formula(`tand(z) = h/(${run})`, 'Use the tangent of the angle at the base', {
    [`(${run})/h`]: 'Finds the angle at the apex.',
    [`h/(2*(${run}))`]: 'Uses the whole width of the base.',
    [`2*h/(${run})`]: 'Halves the distance along the base once too often.',
  }),
  formula(`cosd(z) = (${run})/c`, 'Use the cosine of the angle at the base', { 'h/c': 'Finds the angle at the apex.' }),
  formula('sind(z) = h/c', 'Use the sine of the angle at the base', { [`(${run})/c`]: 'Finds the angle at the apex.' }),
];
