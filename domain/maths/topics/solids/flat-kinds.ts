// Prisms and pyramids, each on any of the sections that school problems use.
import { parseTerm } from '../../expression/parse-term.js';
import { numberTerm } from '../../expression/terms.js';
import { RECTANGLE_AREA, SQUARE_AREA, TRAPEZOID_AREA, TRIANGLE_AREA } from '../../formulas/areas.js';
import { type Formula, formula, oneWay, pythagoras, restated } from '../../formulas/formula.js';
import {
  type Kind,
  NO_BASE,
  NO_ENDS,
  ONE_END,
  OPEN_AREA,
  PRISM_VOLUME,
  PYRAMID_VOLUME,
  type SectionName,
  slopeOver,
  TWO_BASES,
} from './kind.js';
import type { MeasureName } from './measures.js';

export interface Section {
  name: SectionName;
  sides?: number;
  /** "triangular". */
  adjective: string;
  measures: MeasureName[];
  formulas: Formula[];
}

export const POLYGON_ADJECTIVES = [
  'triangular',
  'square',
  'pentagonal',
  'hexagonal',
  'heptagonal',
  'octagonal',
  'nonagonal',
  'decagonal',
];

const asBase = (area: Formula): Formula => restated(area, { A: 'B', h: 'p' });
const perimeter = (sum: string, short: string): Formula =>
  formula(`P = ${sum}`, 'Find the perimeter of the base', { [short]: 'Leaves out part of the perimeter of the base.' });
const withTerms = (from: Formula, terms: Record<string, string>): Formula =>
  restated(from, Object.fromEntries(Object.entries(terms).map(([name, text]) => [name, parseTerm(text)])));
const triangle = (name: SectionName, adjective: string, measures: MeasureName[], ...formulas: Formula[]): Section => ({
  name,
  adjective,
  measures: ['base', 'faceHeight', ...measures],
  formulas: [asBase(TRIANGLE_AREA), ...formulas],
});
const trapezoid = (name: SectionName, adjective: string, measures: MeasureName[], ...formulas: Formula[]): Section => ({
  name,
  adjective,
  measures: ['base', 'top', 'faceHeight', 'thickness', ...measures],
  formulas: [
    asBase(TRAPEZOID_AREA),
    formula('t = b - a', 'Find the difference between the parallel sides'),
    ...formulas,
  ],
});

const SECTION_LIST: Section[] = [
  { name: 'any', adjective: '', measures: [], formulas: [] },
  {
    name: 'square',
    adjective: 'square',
    measures: ['side', 'baseDiagonal'],
    formulas: [asBase(SQUARE_AREA), perimeter('4*s', '2*s'), pythagoras('f', 's', 's')],
  },
  {
    name: 'rectangle',
    adjective: 'rectangular',
    measures: ['length', 'width', 'baseDiagonal'],
    formulas: [asBase(RECTANGLE_AREA), perimeter('2*(l + w)', 'l + w'), pythagoras('f', 'l', 'w')],
  },
  triangle(
    'triangle',
    'triangular',
    ['slant', 'otherSlant'],
    perimeter('b + c + u', 'c + u'),
    oneWay(
      formula('B = sqrt((P/2)*(P/2 - b)*(P/2 - c)*(P/2 - u))', "Use Heron's formula", {
        'b*c/2': 'Takes a sloping side to be the height of the triangle.',
      }),
    ),
  ),
  triangle(
    'rightTriangle',
    'right-angled triangular',
    ['slant'],
    perimeter('b + p + c', 'b + p'),
    pythagoras('c', 'b', 'p'),
  ),
  triangle(
    'isoscelesTriangle',
    'isosceles triangular',
    ['slant'],
    perimeter('b + 2*c', 'b + c'),
    withTerms(pythagoras('c', 'b', 'p'), { b: 'b/2' }),
  ),
  trapezoid(
    'trapezoid',
    'trapezoidal',
    ['slant', 'otherSlant'],
    perimeter('a + b + c + u', 'a + c + u'),
    oneWay(formula('t = sqrt(c^2 - p^2) + sqrt(u^2 - p^2)', "Use Pythagoras' theorem at each side")),
  ),
  trapezoid(
    'rightTrapezoid',
    'right-angled trapezoidal',
    ['slant'],
    perimeter('a + b + p + c', 'a + b + p'),
    pythagoras('c', 't', 'p'),
  ),
  trapezoid(
    'isoscelesTrapezoid',
    'isosceles trapezoidal',
    ['slant'],
    perimeter('a + b + 2*c', 'a + b + c'),
    withTerms(pythagoras('c', 't', 'p'), { t: 't/2' }),
  ),
];
export const SECTIONS = new Map(SECTION_LIST.map((section): [string, Section] => [section.name, section]));

export function regularSection(sides: number): Section {
  const direct: Record<number, Formula> = {
    3: formula('B = sqrt(3)*s^2/4', 'Find the area of the equilateral triangle', {
      's^2/2': 'Takes a side to be the height of the triangle.',
      'sqrt(3)*s^2/2': 'Leaves out the half in the area of the triangle.',
    }),
    6: formula('B = 6*sqrt(3)*s^2/4', 'The hexagon is six equilateral triangles', {
      '3*s^2': 'Takes a side to be the height of each triangle.',
      '3*sqrt(3)*s^2': 'Leaves out the half in the area of each triangle.',
      'sqrt(3)*s^2/4': 'Counts only one of the triangles in the base.',
    }),
  };
  const formulas = [
    formula('B = n*(1/2)*s*a', `The base is ${sides} triangles that meet at its center`, {
      'n*s*a': 'Leaves out the half in the area of each triangle.',
      's*a/2': 'Counts only one of the triangles in the base.',
    }),
    ...(direct[sides] ? [direct[sides]] : []),
    perimeter('n*s', '(n - 1)*s'),
    formula(
      `a = s/(2*tand(${Number.isInteger(1800 / sides) ? 180 / sides : '180/n'}))`,
      'Find the apothem of the base',
    ),
  ];
  return {
    name: 'regular',
    sides,
    adjective: `${sides === 3 ? 'equilateral' : 'regular'} ${POLYGON_ADJECTIVES[sides - 3]}`,
    measures: ['side', 'apothem'],
    formulas: formulas.map((each) => restated(each, { n: numberTerm(sides) })),
  };
}

const TOTALS = ['basePerimeter', 'baseArea', 'lateralArea', 'surfaceArea', 'volume'] as const;
const PRISM = [
  PRISM_VOLUME,
  formula('L = P*h', 'The faces between the ends unfold into one rectangle', {
    'P*h/2': 'Treats the rectangular faces as triangles.',
    '2*P*h': 'Counts each rectangular face twice.',
  }),
  formula('S = 2*B + L', 'Add the two ends to the other faces', {
    'B + L': ONE_END,
    L: NO_ENDS,
    '2*(B + L)': 'Counts each rectangular face twice.',
  }),
];
const sideNouns = ({ name }: Section): Kind['nouns'] => ({
  slant: name === 'rightTriangle' ? 'hypotenuse' : 'sloping side',
  otherSlant: 'second sloping side',
  thickness: 'difference between the parallel sides',
});

export function prismOn(section: Section): Kind {
  const { name, sides, adjective, measures } = section;
  const isLying = name !== 'square' && name !== 'rectangle' && (sides ?? 3) === 3;
  const own = name === 'square' || name === 'rectangle' ? BOXES[name] : [];
  const formulas = [...own, ...section.formulas, ...PRISM, OPEN_AREA];
  return {
    noun: name === 'rectangle' ? 'cuboid' : 'prism',
    title: name === 'rectangle' ? 'cuboid' : `${adjective} prism`.trim(),
    form: 'prism',
    section: name,
    sides,
    isLying,
    measures: [
      ...measures,
      isLying ? 'length' : 'height',
      ...(own.length > 0 ? (['diagonal'] as const) : []),
      ...TOTALS,
      ...(isLying ? [] : (['openArea'] as const)),
    ],
    nouns: isLying
      ? { ...sideNouns(section), baseArea: 'cross-sectional area', basePerimeter: 'cross-section perimeter' }
      : { side: 'base side length' },
    symbols: { slant: 'c', otherSlant: 'd' },
    formulas: isLying ? formulas.map((each) => restated(each, { h: 'l' })) : formulas,
  };
}

const CUBOID = [
  formula('V = l*w*h', 'Multiply the three dimensions', {
    'l + w + h': 'Adds the dimensions.',
    'l*w*h/3': 'Uses the formula for a pyramid.',
    'l*w*h/2': 'Halves the product, as for a triangular prism.',
    '(l + w)*h': 'Adds two of the dimensions.',
    '2*l*w*h': 'Counts both the top and the bottom as bases.',
  }),
  formula('S = 2*(l*w + l*h + w*h)', 'Add the three pairs of faces', {
    'l*w + l*h + w*h': 'Counts only the three faces that can be seen.',
    'l*w + 2*(l*h + w*h)': 'Leaves out the bottom face.',
    '2*l*w + 4*l*h': 'Takes the four upright faces to be alike.',
    '2*l*w + 4*w*h': 'Takes the four upright faces to be alike.',
    '6*l*w': 'Takes all six faces to be alike.',
  }),
  pythagoras('D', 'f', 'h'),
];
const BOXES = { rectangle: CUBOID, square: CUBOID.map((each) => restated(each, { l: 's', w: 's' })) };

export const CUBE: Kind = {
  noun: 'cube',
  title: 'cube',
  form: 'prism',
  section: 'square',
  measures: ['side', 'diagonal', 'baseDiagonal', 'baseArea', 'lateralArea', 'openArea', 'surfaceArea', 'volume'],
  nouns: { baseDiagonal: 'face diagonal', baseArea: 'face area' },
  formulas: [
    formula('V = s^3', 'Use the formula for the volume of a cube', {
      '3*s': 'Multiplies the side by 3 in place of cubing it.',
      's^2': 'Raises the side to the wrong power.',
      '3*s^2': 'Mixes cubing with multiplying by 3.',
      '6*s^3': 'Multiplies by the number of faces.',
      '(2*s)^3': 'Doubles each side.',
    }),
    formula('S = 6*s^2', 'A cube has six equal square faces', {
      '4*s^2': 'Leaves out the top and the bottom.',
      '3*s^2': 'Counts only the three faces that can be seen.',
      '12*s': 'Doubles the side in place of squaring it.',
      '8*s^2': 'Counts the corners in place of the faces.',
      '12*s^2': 'Counts the edges in place of the faces.',
    }),
    asBase(SQUARE_AREA),
    formula('L = 4*s^2', 'Four equal squares stand round the sides', {
      '2*s^2': 'Counts only the sides that can be seen.',
    }),
    OPEN_AREA,
    pythagoras('f', 's', 's'),
    pythagoras('D', 'f', 's'),
  ],
};

const SLOPING = formula('L = (1/2)*P*c', 'The sloping faces are triangles as high as the slant height', {
  'P*c': 'Leaves out the half in the area of each sloping face.',
  'P*h/2': 'Puts the height in place of the slant height.',
  'P*c/4': 'Counts only half of the sloping faces.',
});
const EDGE = withTerms(pythagoras('g', 'h', 'f'), { f: 'f/2' });
const evenFaces = (run: string): Formula[] => [
  SLOPING,
  withTerms(pythagoras('c', 'h', 'a'), { a: run }),
  withTerms(pythagoras('g', 'c', 's'), { s: 's/2' }),
  ...slopeOver(run),
];
const FACES: Partial<Record<SectionName, [MeasureName[], Formula[]]>> = {
  square: [
    ['slant', 'edge', 'slope'],
    [...evenFaces('s/2'), EDGE],
  ],
  regular: [['slant', 'edge', 'slope'], evenFaces('a')],
  rectangle: [
    ['slant', 'otherSlant', 'edge'],
    [
      withTerms(pythagoras('c', 'h', 'w'), { w: 'w/2' }),
      withTerms(pythagoras('u', 'h', 'l'), { l: 'l/2' }),
      EDGE,
      formula('L = l*c + w*u', 'Add the two pairs of triangular faces', {
        'l*u + w*c': 'Pairs each side with the slant height of the other face.',
        '2*(l*c + w*u)': 'Leaves out the half in the area of each sloping face.',
        '(l + w)*h': 'Puts the height in place of the slant heights.',
      }),
    ],
  ],
};

export function pyramidOn(section: Section): Kind {
  const { name, sides, adjective } = section;
  const [measures = [], formulas = []] = FACES[name] ?? [];
  return {
    noun: 'pyramid',
    title: `${adjective} pyramid`.trim(),
    form: 'pyramid',
    section: name,
    sides,
    measures: [...section.measures, 'height', ...measures, ...TOTALS],
    nouns: FACES[name] ? { side: 'base side length' } : sideNouns(section),
    symbols: { faceHeight: 'p' },
    formulas: [
      ...section.formulas,
      PYRAMID_VOLUME,
      ...formulas,
      formula('S = B + L', 'Add the base to the sloping faces', { L: NO_BASE, '2*B + L': TWO_BASES }),
    ],
  };
}

/** Of no named shape, as similar solids often are. */
export const ANY_SOLID: Kind = {
  noun: 'solid',
  title: 'solid',
  form: 'any',
  section: 'any',
  measures: ['length', 'width', 'height', 'surfaceArea', 'volume'],
  nouns: { surfaceArea: 'surface area' },
  formulas: [],
};
