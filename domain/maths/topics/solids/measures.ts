// What can be measured on a solid. Formulas are written with the letters here.

export interface Measure {
  letter: string;
  /** What a solution shows, where that is not the letter. */
  symbol?: string;
  noun: string;
  power: number;
  unit?: string;
}

const length = (letter: string, noun: string, symbol?: string): Measure => ({ letter, noun, symbol, power: 1 });
const area = (letter: string, noun: string, symbol?: string): Measure => ({ letter, noun, symbol, power: 2 });

export const MEASURES = {
  radius: length('r', 'radius'),
  diameter: length('d', 'diameter'),
  circumference: length('C', 'circumference'),
  innerRadius: length('q', 'inner radius', 'r'),
  innerDiameter: length('j', 'inner diameter', 'd'),
  topRadius: length('q', 'top radius', 'r'),
  topDiameter: length('j', 'top diameter', 'd'),
  thickness: length('t', 'thickness'),
  length: length('l', 'length'),
  width: length('w', 'width'),
  side: length('s', 'side length'),
  apothem: length('a', 'base apothem'),
  base: length('b', 'cross-section base'),
  top: length('a', 'cross-section top'),
  faceHeight: length('p', 'cross-section height', 'h'),
  height: length('h', 'height'),
  slant: length('c', 'slant height', 'ℓ'),
  otherSlant: length('u', 'second slant height', 'm'),
  edge: length('g', 'lateral edge'),
  diagonal: length('D', 'space diagonal'),
  baseDiagonal: length('f', 'base diagonal'),
  basePerimeter: length('P', 'base perimeter'),
  baseArea: area('B', 'base area'),
  lateralArea: area('L', 'lateral area'),
  surfaceArea: area('S', 'total surface area'),
  openArea: area('O', 'surface area without the top', 'A'),
  volume: { letter: 'V', noun: 'volume', power: 3 },
  capacity: { letter: 'K', noun: 'capacity', power: 3, unit: 'L' },
  slope: { letter: 'z', symbol: 'θ', noun: 'angle between the sloping surface and the base', power: 0, unit: '°' },
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;

export const isMeasure = (name: string): name is MeasureName => Object.hasOwn(MEASURES, name);
