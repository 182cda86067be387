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

/** Two lines that cross, and a pair of vertical angles between them. */
export const VERTICAL_PAIR: ShapeKind = {
  name: 'pair of angles',
  nouns: [],
  pointCount: 5,
  object: ([, a = '', b = '', c = '', d = '']) => [call('segment', a, b), call('segment', c, d)],
  facts: ([vertex = '', a = '', b = '', c = '', d = '']) => [
    call('between', vertex, a, b),
    call('between', vertex, c, d),
  ],
  parts: ([vertex = '', a = '', b = '', c = '', d = '']) => ({
    angle: { members: [call('angle', a, vertex, c), call('angle', b, vertex, d)], dimension: 'angle', family: 'angle' },
  }),
};

/** AB ∥ CD, cut by EF at G and H, in the order E, G, H, F. A and C are on the same side. */
export function transversalPair(
  position: 'corresponding' | 'alternate interior' | 'alternate exterior' | 'same-side interior',
): ShapeKind {
  const lettered = (points: string[], text: string): string =>
    text.replace(/\b[A-H]\b/g, (letter) => points['ABCDEFGH'.indexOf(letter)] ?? '');
  const members = {
    corresponding: ['angle(E, G, B)', 'angle(G, H, D)'],
    'alternate interior': ['angle(A, G, H)', 'angle(G, H, D)'],
    'alternate exterior': ['angle(E, G, B)', 'angle(C, H, F)'],
    'same-side interior': ['angle(B, G, H)', 'angle(G, H, D)'],
  }[position];
  const facts = [
    'parallel(segment(A, B), segment(C, D))',
    'between(G, A, B)',
    'between(H, C, D)',
    'between(G, E, H)',
    'between(H, G, F)',
    'sameSide(A, C, line(E, F))',
  ];
  return {
    name: 'pair of angles',
    nouns: [],
    pointCount: 8,
    object: (points) => ['segment(A, B)', 'segment(C, D)', 'segment(E, F)'].map((text) => lettered(points, text)),
    facts: (points) => facts.map((text) => lettered(points, text)),
    parts: (points) => ({
      angle: { members: members.map((text) => lettered(points, text)), dimension: 'angle', family: 'angle' },
    }),
  };
}
