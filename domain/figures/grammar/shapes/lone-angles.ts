// Angles that belong to no shape. Their first point is the vertex.
import { call } from '../scene.js';
import type { ShapeKind } from './shape-kind.js';

const arms = ([vertex = '', ...ends]: string[]): string[] => ends.map((end) => call('segment', vertex, end));

export const LONE_ANGLE: ShapeKind = {
  name: 'angle',
  nouns: ['angle'],
  pointCount: 3,
  object: arms,
  facts: () => [],
  parts: ([vertex = '', from = '', to = '']) => ({
    angle: { members: [call('angle', from, vertex, to)], dimension: 'angle' },
  }),
};

/** Two angles side by side that add up to `totalDegrees`. */
export function anglePair(totalDegrees: 90 | 180): ShapeKind {
  const members = ([vertex = '', from = '', shared = '', to = '']: string[]): string[] => [
    call('angle', from, vertex, shared),
    call('angle', shared, vertex, to),
  ];
  return {
    name: 'pair of angles',
    nouns: [],
    pointCount: 4,
    object: arms,
    facts: (points) => {
      const [vertex = '', from = '', , to = ''] = points;
      if (totalDegrees === 180) return [call('between', vertex, from, to)];
      return [`${call('angle', from, vertex, to)} = 90`, `${members(points).join(' + ')} = 90`];
    },
    parts: (points) => ({ angle: { members: members(points), dimension: 'angle', family: 'angle' } }),
  };
}
