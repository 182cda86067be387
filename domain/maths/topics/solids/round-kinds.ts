// Cylinders, cones and spheres, and the solids that are cut from them.
import { parseTerm } from '../../expression/parse-term.js';
import { CIRCLE, NO_PI, NOT_SQUARED } from '../../formulas/areas.js';
import { formula, pythagoras, restated } from '../../formulas/formula.js';
import {
  HALF_FOR_THIRD,
  type Kind,
  NO_BASE,
  NO_ENDS,
  NO_THIRD,
  ONE_END,
  OPEN_AREA,
  PRISM_VOLUME,
  PYRAMID_VOLUME,
  slopeOver,
  TWO_BASES,
} from './kind.js';

const DIAMETER_USED = 'Puts the diameter in place of the radius.';
const RADIUS_HALVED = 'Halves the radius, as if it were the diameter.';
const ROUND = ['radius', 'diameter', 'circumference'] as const;
const TOTALS = ['lateralArea', 'surfaceArea', 'volume'] as const;
const CURVED = { lateralArea: 'curved surface area' };
const BASE = CIRCLE.map((each) => restated(each, { A: 'B' }));

const CYLINDER: Kind = {
  noun: 'cylinder',
  title: 'cylinder',
  form: 'prism',
  section: 'circle',
  measures: [...ROUND, 'height', 'diagonal', 'baseArea', 'openArea', ...TOTALS],
  nouns: CURVED,
  formulas: [
    formula('V = pi*r^2*h', 'Use the formula for the volume of a cylinder', {
      'pi*(2*r)^2*h': DIAMETER_USED,
      'pi*r*h': NOT_SQUARED,
      'pi*r^2*h/3': 'Uses the formula for a cone.',
      'pi*r*h^2': 'Exchanges the radius and the height.',
      '2*pi*r^2*h': 'Mixes the formulas for the circumference and the area of the base.',
      'r^2*h': NO_PI,
      'pi*(r/2)^2*h': RADIUS_HALVED,
    }),
    formula('S = 2*pi*r^2 + 2*pi*r*h', 'Add the two ends of the cylinder to its curved surface', {
      'pi*r^2 + 2*pi*r*h': ONE_END,
      '2*pi*r*h': NO_ENDS,
      '8*pi*r^2 + 4*pi*r*h': DIAMETER_USED,
      '2*pi*r^2 + pi*r*h': 'Takes only half of the curved surface.',
      '2*pi*r^2 + 4*pi*r*h': 'Counts the curved surface twice.',
      '4*pi*r^2 + 2*pi*r*h': 'Counts each end twice.',
    }),
    formula('L = 2*pi*r*h', 'The curved surface of a cylinder unrolls into a rectangle', {
      'pi*r*h': 'Takes only half of the circumference.',
      '4*pi*r*h': DIAMETER_USED,
      '2*r*h': NO_PI,
      'pi*r^2 + 2*pi*r*h': 'Counts an end as well.',
    }),
    ...BASE,
    { ...PRISM_VOLUME, rule: 'The volume is the base area times the height' },
    formula('L = C*h', 'The curved surface of a cylinder unrolls into a rectangle'),
    formula('S = 2*B + L', 'Add the two ends to the curved surface', { 'B + L': ONE_END }),
    OPEN_AREA,
    pythagoras('D', 'd', 'h'),
  ],
};

export function partCylinder(share: number, written: string): Kind {
  const names: Record<number, string> = { 0.5: 'half', 0.25: 'quarter', 0.75: 'three-quarter' };
  const formulas = [
    formula('V = n*pi*r^2*h', 'Take that part of the volume of the whole cylinder', {
      'pi*r^2*h': 'Finds the volume of the whole cylinder.',
      'n*pi*(2*r)^2*h': DIAMETER_USED,
      'n*pi*r*h': NOT_SQUARED,
      'n*2*pi*r*h': 'Uses the circumference in place of the area of the base.',
      'n*pi*r^2*h/3': 'Uses the formula for a cone.',
    }),
    ...BASE.slice(0, 1),
    formula('B = n*pi*r^2', 'Each end is that part of a circle', { 'pi*r^2': 'Takes each end to be a whole circle.' }),
    formula('L = n*2*pi*r*h', 'Take that part of the curved surface of the whole cylinder', {
      '2*pi*r*h': 'Takes the curved surface of the whole cylinder.',
    }),
    formula('S = 2*B + L + 2*r*h', 'Add the two ends, the curved surface and the flat surface of the cut', {
      '2*B + L': 'Leaves out the flat surface of the cut.',
      'B + L + 2*r*h': ONE_END,
      '2*B + L + r*h': 'Takes only half of the flat surface of the cut.',
      '2*B + L + 4*r*h': 'Counts the flat surface of the cut twice.',
    }),
  ];
  return {
    ...CYLINDER,
    noun: `${names[share] ?? written} cylinder`,
    title: `${names[share] ?? written} cylinder`,
    share,
    measures: ['radius', 'diameter', 'height', 'baseArea', ...TOTALS],
    formulas: formulas.map((each) => restated(each, { n: parseTerm(written) })),
  };
}

const CONE: Kind = {
  noun: 'cone',
  title: 'cone',
  form: 'pyramid',
  section: 'circle',
  measures: [...ROUND, 'height', 'slant', 'slope', 'baseArea', ...TOTALS],
  nouns: CURVED,
  formulas: [
    formula('V = (1/3)*pi*r^2*h', 'Use the formula for the volume of a cone', {
      'pi*r^2*h': NO_THIRD,
      'pi*(2*r)^2*h/3': DIAMETER_USED,
      'pi*r*h/3': NOT_SQUARED,
      'pi*r^2*c/3': 'Puts the slant height in place of the height.',
      'pi*r^2*h/2': HALF_FOR_THIRD,
      '2*pi*r*h/3': 'Uses the circumference in place of the area of the base.',
      'pi*(r/2)^2*h/3': RADIUS_HALVED,
    }),
    formula('S = pi*r^2 + pi*r*c', 'Add the base of the cone to its curved surface', {
      'pi*r*c': NO_BASE,
      'pi*r^2 + pi*r*h': 'Puts the height in place of the slant height.',
      '2*pi*r^2 + pi*r*c': TWO_BASES,
      'pi*r^2 + 2*pi*r*c': 'Takes the curved surface to be that of a cylinder.',
      '4*pi*r^2 + 2*pi*r*c': DIAMETER_USED,
    }),
    formula('L = pi*r*c', 'Use the formula for the curved surface of a cone', {
      'pi*r*h': 'Puts the height in place of the slant height.',
      '2*pi*r*c': DIAMETER_USED,
      'pi*r*c/3': 'Brings in the third from the formula for the volume.',
      'r*c': NO_PI,
    }),
    ...BASE,
    pythagoras('c', 'r', 'h'),
    PYRAMID_VOLUME,
    formula('S = B + L', 'Add the base to the curved surface', { '2*B + L': TWO_BASES }),
    ...slopeOver('r'),
  ],
};

const SPHERE: Kind = {
  noun: 'sphere',
  title: 'sphere',
  form: 'sphere',
  section: 'circle',
  measures: [...ROUND, 'surfaceArea', 'volume'],
  nouns: { surfaceArea: 'surface area' },
  formulas: [
    formula('V = (4/3)*pi*r^3', 'Use the formula for the volume of a sphere', {
      '4*pi*r^2/3': 'Raises the radius to the wrong power.',
      '4*pi*r^3': 'Leaves out the division by 3.',
      '4*pi*(2*r)^3/3': DIAMETER_USED,
      '2*pi*r^3/3': 'Uses the formula for a hemisphere.',
      'pi*r^3': 'Leaves out the fraction in the formula.',
      '8*pi*r^3/3': 'Doubles the formula, as if it were for a hemisphere.',
    }),
    formula('S = 4*pi*r^2', 'Use the formula for the surface area of a sphere', {
      'pi*r^2': 'Uses the area of a circle.',
      '16*pi*r^2': DIAMETER_USED,
      '2*pi*r^2': 'Covers only half of the sphere.',
      '4*pi*r^3': 'Raises the radius to the wrong power.',
      '4*pi*r^2/3': 'Brings in the fraction from the formula for the volume.',
      '8*pi*r^2': 'Doubles the formula, as if it were for a hemisphere.',
    }),
    ...BASE.slice(0, 2),
  ],
};

const HEMISPHERE: Kind = {
  noun: 'hemisphere',
  title: 'solid hemisphere',
  form: 'hemisphere',
  section: 'circle',
  measures: [...ROUND, 'baseArea', ...TOTALS],
  nouns: CURVED,
  formulas: [
    formula('V = (2/3)*pi*r^3', 'A hemisphere has half the volume of a sphere', {
      '4*pi*r^3/3': 'Uses the volume of a whole sphere.',
      '2*pi*r^2/3': 'Raises the radius to the wrong power.',
      '2*pi*(2*r)^3/3': DIAMETER_USED,
      '2*pi*r^3': 'Leaves out the division by 3.',
      'pi*r^3/3': 'Halves the volume twice.',
    }),
    formula('L = 2*pi*r^2', 'The curved surface of a hemisphere is half that of a sphere', {
      '4*pi*r^2': 'Uses the surface of a whole sphere.',
      '8*pi*r^2': DIAMETER_USED,
      'pi*r^2': 'Halves the surface twice.',
    }),
    formula('S = 2*pi*r^2 + pi*r^2', 'Add the flat face of the hemisphere to half the surface of a sphere', {
      '2*pi*r^2': 'Leaves out the flat face.',
      '4*pi*r^2': 'Uses the surface of a whole sphere.',
      '5*pi*r^2': 'Adds the flat face to the surface of a whole sphere.',
      '12*pi*r^2': DIAMETER_USED,
      '2*pi*r^2 + 2*pi*r': 'Uses the circumference in place of the area of the flat face.',
    }),
    ...BASE,
  ],
};

const TWO_CIRCLES = { radius: 'R', diameter: 'D' };
const DIAMETERS = BASE.slice(0, 1).flatMap((each) => [each, restated(each, { d: 'j', r: 'q' })]);

const PIPE: Kind = {
  noun: 'hollow cylinder',
  title: 'hollow cylinder',
  form: 'pipe',
  section: 'circle',
  measures: [
    'radius',
    'diameter',
    'innerRadius',
    'innerDiameter',
    'thickness',
    'height',
    'baseArea',
    'surfaceArea',
    'volume',
  ],
  nouns: { radius: 'outer radius', diameter: 'outer diameter' },
  symbols: TWO_CIRCLES,
  formulas: [
    ...DIAMETERS,
    formula('t = r - q', 'The wall lies between the two circles'),
    formula('B = pi*r^2 - pi*q^2', 'The cross-section is the outer circle less the inner one', {
      'pi*(r - q)^2': 'Subtracts the radii before squaring them.',
      'pi*r^2': 'Leaves the hole in.',
      'pi*q^2': 'Measures the hole.',
      'pi*r^2 + pi*q^2': 'Adds the hole.',
      '4*pi*(r^2 - q^2)': 'Puts the diameters in place of the radii.',
    }),
    { ...PRISM_VOLUME, rule: 'The volume is the area of the cross-section times the height' },
    formula('S = 2*B + 2*pi*r*h + 2*pi*q*h', 'Add the two ends, the outer surface and the inner surface', {
      '2*B + 2*pi*r*h': 'Leaves out the inner surface.',
      '2*B + 2*pi*(r - q)*h': 'Takes the inner surface away.',
      '2*pi*(r + q)*h': NO_ENDS,
      'B + 2*pi*(r + q)*h': ONE_END,
    }),
  ],
};

const FRUSTUM: Kind = {
  noun: 'frustum',
  title: 'frustum of a cone',
  form: 'frustum',
  section: 'circle',
  measures: ['radius', 'diameter', 'topRadius', 'topDiameter', 'thickness', 'height', 'slant', ...TOTALS],
  nouns: { ...CURVED, radius: 'base radius', diameter: 'base diameter', thickness: 'difference between the radii' },
  symbols: TWO_CIRCLES,
  formulas: [
    ...DIAMETERS,
    formula('t = r - q', 'Find how much wider the base is', { r: 'Takes the sloping side to reach the axis.' }),
    pythagoras('c', 't', 'h'),
    formula('V = (1/3)*pi*h*(r^2 + r*q + q^2)', 'Use the formula for the volume of a frustum', {
      'pi*h*(r^2 + r*q + q^2)': NO_THIRD,
      'pi*h*(r^2 - q^2)/3': 'Subtracts two cones that both have the height of the frustum.',
      'pi*h*(r^2 + q^2)/3': 'Leaves out a term of the formula.',
      'pi*h*(r^2 + q^2)/2': 'Averages the two ends, as for a trapezoid.',
      'pi*h*r^2': 'Treats the solid as a cylinder.',
    }),
    formula('L = pi*(r + q)*c', 'Use the formula for the curved surface of a frustum', {
      'pi*(r + q)*h': 'Puts the height in place of the slant height.',
      'pi*(r - q)*c': 'Subtracts two cones that both have the slant height of the frustum.',
      '2*pi*(r + q)*c': 'Puts the diameters in place of the radii.',
    }),
    formula('S = pi*r^2 + pi*q^2 + L', 'Add the two ends to the curved surface', { 'pi*r^2 + L': ONE_END, L: NO_ENDS }),
  ],
};

export const ROUND_KINDS: Record<string, Kind> = {
  cylinder: CYLINDER,
  cone: CONE,
  sphere: SPHERE,
  hemisphere: HEMISPHERE,
  pipe: PIPE,
  frustum: FRUSTUM,
};
