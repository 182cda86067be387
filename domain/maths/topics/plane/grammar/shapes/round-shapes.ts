// A circle and its pieces. Their first point is the centre.
import type { Dimension } from '../dimension.js';
import { call } from '../scene.js';
import type { Part, ShapeKind } from './shape-kind.js';

const part = (dimension: Dimension, member: string): Part => ({ members: [member], dimension });
const circle = ([center = '']: string[]): string => call('circle', center);
const arc = (points: string[]): string => call('arc', ...points);
const onCircle = (points: string[]): string[] => points.slice(1).map((point) => call('on', point, circle(points)));

function sizeParts(points: string[]): Record<string, Part> {
  return {
    radius: part('length', call('radius', circle(points))),
    diameter: part('length', call('diameter', circle(points))),
  };
}

function sectorParts(points: string[], rim = arc(points)): Record<string, Part> {
  const region = call('sector', rim);
  return {
    ...sizeParts(points),
    area: part('area', call('area', region)),
    perimeter: part('length', call('perimeter', region)),
    'arc length': part('length', call('arcLength', rim)),
  };
}

function centralAngle([center = '', from = '', to = '']: string[]): Record<string, Part> {
  const angle: Part = {
    ...part('angle', call('angle', from, center, to)),
    segments: [
      [center, from],
      [center, to],
    ],
  };
  return { 'central angle': angle, angle };
}

export const CIRCLE: ShapeKind = {
  name: 'circle',
  nouns: ['circle'],
  pointCount: 1,
  object: (points) => [circle(points)],
  facts: () => [],
  parts: (points) => ({
    ...sizeParts(points),
    area: part('area', call('area', circle(points))),
    circumference: part('length', call('circumference', circle(points))),
    perimeter: part('length', call('circumference', circle(points))),
  }),
};

export const SECTOR: ShapeKind = {
  name: 'sector',
  nouns: ['sector'],
  pointCount: 3,
  object: (points) => [call('sector', arc(points))],
  facts: onCircle,
  parts: (points) => ({ ...sectorParts(points), ...centralAngle(points) }),
};

export const ARC: ShapeKind = {
  name: 'arc',
  nouns: ['arc'],
  pointCount: 3,
  object: (points) => [circle(points), arc(points)],
  facts: onCircle,
  parts: (points) => ({
    ...sizeParts(points),
    ...centralAngle(points),
    length: part('length', call('arcLength', arc(points))),
    'arc length': part('length', call('arcLength', arc(points))),
  }),
};

export const CHORD: ShapeKind = {
  name: 'chord',
  nouns: ['chord'],
  pointCount: 3,
  object: (points) => [circle(points), call('segment', ...points.slice(1))],
  facts: onCircle,
  parts: (points) => {
    const [center = '', from = '', to = ''] = points;
    return {
      ...sizeParts(points),
      ...centralAngle(points),
      length: part('length', call('length', from, to)),
      'distance from the center': {
        ...part('length', call('distance', center, call('line', from, to))),
        altitude: [center, from, to],
      },
    };
  },
};

export const QUARTER_CIRCLE: ShapeKind = {
  ...SECTOR,
  name: 'quarter circle',
  nouns: ['quarter circle'],
  facts: (points) => [...onCircle(points), `${centralAngle(points).angle?.members[0]} = 90`],
  parts: sectorParts,
};

export const SEMICIRCLE: ShapeKind = {
  ...SECTOR,
  name: 'semicircle',
  nouns: ['semicircle'],
  pointCount: 4,
  facts: (points) => {
    const [, from = '', top = '', to = ''] = points;
    return [call('isDiameter', call('segment', from, to), circle(points)), call('on', top, circle(points))];
  },
  parts: sectorParts,
};

/** A sector or arc of more than 180°, whose size is no angle of the figure language. */
export function major(kind: ShapeKind): ShapeKind {
  const rim = (points: string[]): string => call('majorArc', ...points);
  return {
    ...kind,
    object: (points) => (kind === SECTOR ? [call('sector', rim(points))] : [circle(points), rim(points)]),
    parts: (points) => {
      const [sweep, length] = [
        part('angle', call('measure', rim(points))),
        part('length', call('arcLength', rim(points))),
      ];
      const own =
        kind === SECTOR ? sectorParts(points, rim(points)) : { ...sizeParts(points), length, 'arc length': length };
      return { ...own, angle: sweep, 'central angle': sweep };
    },
  };
}

/** An angle at the circumference, with its vertex last, on a minor arc. */
export const INSCRIBED_ANGLE: ShapeKind = {
  name: 'inscribed angle',
  nouns: [],
  pointCount: 4,
  object: (points) => [circle(points), ...points.slice(1, 3).map((end) => call('segment', points[3] ?? '', end))],
  facts: (points) => [
    ...onCircle(points.slice(0, 3)),
    call('on', points[3] ?? '', call('majorArc', ...points.slice(0, 3))),
  ],
  parts: (points) => {
    const [center = '', from = '', to = '', vertex = ''] = points;
    const angle = part('angle', call('angle', from, vertex, to));
    return {
      ...sizeParts(points),
      ...centralAngle(points),
      angle,
      'inscribed angle': angle,
      'intercepted arc': part('angle', call('measure', arc([center, from, to]))),
    };
  },
};
