// Triangles, quadrilaterals and other polygons: what each name says, and what its parts are called.
import { call, type Pair } from '../scene.js';
import type { Part, ShapeKind } from './shape-kind.js';

const polygon = (points: string[]): string => call('polygon', ...points);
const vertex = (points: string[], index: number): string => points.at(index % points.length) ?? '';
const ends = (points: string[], from: number, to: number): Pair => [vertex(points, from), vertex(points, to)];
const side = (points: string[], index: number): string => call('length', ...ends(points, index, index + 1));
const edge = (points: string[], index: number): string => call('segment', ...ends(points, index, index + 1));
const corner = (points: string[], index: number): string =>
  call('angle', vertex(points, index - 1), ...ends(points, index, index + 1));

type Traits = Partial<Part>;
const ALIKE = { alike: true };
const lengths = (members: string[], traits: Traits = {}): Part => ({ members, dimension: 'length', ...traits });
const angles = (members: string[], traits: Traits = {}): Part => ({ members, dimension: 'angle', ...traits });
const sides = (points: string[], indexes: number[], traits?: Traits): Part =>
  lengths(
    indexes.map((index) => side(points, index)),
    traits,
  );
const corners = (points: string[], indexes: number[], traits?: Traits): Part =>
  angles(
    indexes.map((index) => corner(points, index)),
    traits,
  );
const all = (points: string[]): number[] => [...points.keys()];

function height(points: string[], from: number, base: number, traits?: Traits): Part {
  const [apex, line] = [vertex(points, from), ends(points, base, base + 1)];
  return lengths([call('distance', apex, call('line', ...line))], { altitude: [apex, ...line], ...traits });
}

function diagonals(points: string[], traits: Traits): Part {
  const segments = [ends(points, 0, 2), ends(points, 1, 3)];
  return lengths(
    segments.map((segment) => call('length', ...segment)),
    { segments, ...traits },
  );
}

function polygonParts(
  points: string[],
  sideTraits: Traits = { family: 'side' },
  angleTraits: Traits = { family: 'angle' },
): Record<string, Part> {
  const interior = corners(points, all(points), angleTraits);
  return {
    area: { members: [call('area', polygon(points))], dimension: 'area' },
    perimeter: lengths([call('perimeter', polygon(points))]),
    side: sides(points, all(points), sideTraits),
    angle: interior,
    'exterior angle': angles(
      interior.members.map((angle) => `(180 - ${angle})`),
      angleTraits.alike ? ALIKE : { family: 'exterior angle' },
    ),
  };
}

type Details = Pick<ShapeKind, 'parts'> & Partial<Pick<ShapeKind, 'facts' | 'anchors'>>;

function polygonKind(name: string, pointCount: number, details: Details): ShapeKind {
  const nouns = [name.split(' ').at(-1) ?? name, 'polygon', ...(pointCount === 4 ? ['quadrilateral'] : [])];
  return { name, nouns, pointCount, object: (points) => [polygon(points)], facts: () => [], ...details };
}

const except = (parts: Record<string, Part>, ...names: string[]): Record<string, Part> =>
  Object.fromEntries(Object.entries(parts).filter(([name]) => !names.includes(name)));
const isShape = (kind: string) => (points: string[]) => [call('shape', kind, polygon(points))];

// A right triangle has its right angle at the last vertex, and an isosceles one its apex at the first.
const rightAngle = (points: string[]): string => `${corner(points, 2)} = 90`;
const rightAnchors = (points: string[]): string[] => [
  rightAngle(points),
  call('perpendicular', edge(points, 1), edge(points, 2)),
];

function rightParts(points: string[], traits: Traits): Record<string, Part> {
  const legTraits = traits.alike ? traits : { family: 'leg' };
  return {
    ...polygonParts(points, { sizes: [2, 1, 1] }),
    hypotenuse: sides(points, [0]),
    leg: sides(points, [1, 2], legTraits),
    base: sides(points, [1], { family: 'base' }),
    height: sides(points, [2], { family: 'base' }),
    'height to the hypotenuse': height(points, 2, 0),
    'acute angle': corners(points, [0, 1], traits),
    angle: corners(points, [0, 1], { family: 'angle', incomplete: true }),
    'opposite side': sides(points, [1], traits),
    'adjacent side': sides(points, [2], traits),
  };
}

const TRIANGLES = [
  polygonKind('triangle', 3, {
    parts: (points) => ({
      ...polygonParts(points),
      base: sides(points, [0], { family: 'base' }),
      height: height(points, 2, 0, { family: 'base' }),
      'included angle': corners(points, [1], { family: 'side' }),
    }),
  }),
  polygonKind('right triangle', 3, {
    facts: (points) => [rightAngle(points)],
    anchors: rightAnchors,
    parts: (points) => rightParts(points, { family: 'angle' }),
  }),
  polygonKind('isosceles right triangle', 3, {
    facts: (points) => [rightAngle(points), `${side(points, 1)} = ${side(points, 2)}`],
    anchors: (points) => [...rightAnchors(points), `${side(points, 1)} = ${side(points, 2)}`],
    parts: (points) => except(rightParts(points, ALIKE), 'base', 'height'),
  }),
  polygonKind('30-60-90 triangle', 3, {
    facts: (points) => [rightAngle(points), `${corner(points, 0)} = 30`],
    anchors: () => [],
    parts: (points) => ({
      ...except(polygonParts(points, {}), 'angle', 'exterior angle'),
      side: sides(points, [0, 1, 2], { sizes: [3, 1, 2] }),
      hypotenuse: sides(points, [0]),
      leg: sides(points, [1, 2], { sizes: [1, 2] }),
    }),
  }),
  polygonKind('isosceles triangle', 3, {
    facts: (points) => [`${side(points, 0)} = ${call('length', ...ends(points, 0, 2))}`],
    anchors: (points) => [`${side(points, 0)} = ${side(points, 2)}`, `${corner(points, 1)} = ${corner(points, 2)}`],
    parts: (points) => ({
      ...polygonParts(points, {}, {}),
      leg: sides(points, [0, 2], ALIKE),
      base: sides(points, [1]),
      height: height(points, 0, 1),
      'base angle': corners(points, [1, 2], ALIKE),
      'vertex angle': corners(points, [0]),
    }),
  }),
  polygonKind('equilateral triangle', 3, {
    facts: isShape('equilateral'),
    parts: (points) => ({ ...polygonParts(points, ALIKE, ALIKE), height: height(points, 2, 0) }),
  }),
];

const PAIRED = { family: 'side', paired: true };

function parallelogramParts(points: string[]): Record<string, Part> {
  return {
    ...polygonParts(points),
    side: sides(points, [0, 1], PAIRED),
    angle: corners(points, [0, 1], PAIRED),
    'adjacent side': sides(points, [0, 1], { family: 'side' }),
    'adjacent angle': corners(points, [0, 1], { family: 'side' }),
    'opposite angle': corners(points, [0, 2], { family: 'side' }),
    base: sides(points, [0], { family: 'base' }),
    height: height(points, 3, 0, { family: 'base' }),
    diagonal: diagonals(points, { family: 'diagonal' }),
  };
}

const parallelBases = (points: string[]): string =>
  call('parallel', edge(points, 0), call('segment', ...ends(points, 3, 2)));

function trapezoidParts(points: string[], legTraits: Traits): Record<string, Part> {
  return {
    ...polygonParts(points, {}, {}),
    base: sides(points, [0, 2], { family: 'base' }),
    leg: sides(points, [1, 3], legTraits),
    height: height(points, 3, 0),
    midsegment: lengths([`((${side(points, 0)} + ${side(points, 2)}) / 2)`]),
    diagonal: diagonals(points, legTraits.alike ? ALIKE : {}),
  };
}

const QUADRILATERALS = [
  polygonKind('quadrilateral', 4, { parts: (points) => polygonParts(points) }),
  polygonKind('parallelogram', 4, { facts: isShape('parallelogram'), parts: parallelogramParts }),
  polygonKind('rectangle', 4, {
    facts: isShape('rectangle'),
    parts: (points) => ({
      ...polygonParts(points, {}, ALIKE),
      side: sides(points, [0, 1], PAIRED),
      'adjacent side': sides(points, [0, 1], { family: 'side' }),
      length: sides(points, [0], { family: 'length' }),
      base: sides(points, [0], { family: 'length' }),
      width: sides(points, [1], { family: 'length' }),
      height: sides(points, [1], { family: 'length' }),
      diagonal: diagonals(points, ALIKE),
    }),
  }),
  polygonKind('rhombus', 4, {
    facts: isShape('rhombus'),
    parts: (points) => ({
      ...parallelogramParts(points),
      side: sides(points, all(points), ALIKE),
      base: sides(points, [0]),
      height: height(points, 3, 0),
    }),
  }),
  polygonKind('square', 4, {
    facts: isShape('square'),
    parts: (points) => ({
      ...polygonParts(points, ALIKE, ALIKE),
      length: sides(points, [0]),
      width: sides(points, [0]),
      diagonal: diagonals(points, ALIKE),
    }),
  }),
  polygonKind('trapezoid', 4, {
    facts: (points) => [parallelBases(points)],
    anchors: (points) => [parallelBases(points)],
    parts: (points) => trapezoidParts(points, { family: 'leg' }),
  }),
  polygonKind('isosceles trapezoid', 4, {
    // Equal legs alone would allow a parallelogram.
    facts: (points) => [parallelBases(points), `${corner(points, 0)} = ${corner(points, 1)}`],
    anchors: (points) => [parallelBases(points)],
    parts: (points) => trapezoidParts(points, ALIKE),
  }),
  polygonKind('kite', 4, {
    facts: (points) => [`${side(points, 0)} = ${side(points, 3)}`, `${side(points, 1)} = ${side(points, 2)}`],
    anchors: (points) => [`${side(points, 0)} = ${side(points, 3)}`],
    parts: (points) => ({ ...polygonParts(points, {}, {}), diagonal: diagonals(points, { family: 'diagonal' }) }),
  }),
];

const SIDE_COUNTS = {
  pentagon: 5,
  hexagon: 6,
  heptagon: 7,
  octagon: 8,
  nonagon: 9,
  decagon: 10,
  hendecagon: 11,
  dodecagon: 12,
};

const MANY_SIDED = Object.entries(SIDE_COUNTS).flatMap(([name, count]) => [
  polygonKind(name, count, { parts: (points) => polygonParts(points) }),
  polygonKind(`regular ${name}`, count, {
    facts: isShape('regular'),
    parts: (points) => ({
      ...polygonParts(points, ALIKE, ALIKE),
      apothem: lengths([`(${side(points, 0)} / (2 * tand(180 / ${count})))`]),
    }),
  }),
]);

export const POLYGON_KINDS: ShapeKind[] = [...TRIANGLES, ...QUADRILATERALS, ...MANY_SIDED];
