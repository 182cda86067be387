import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectSound, outcomeOf, workedOf } from './by-spec.js';

type Pair = [number, number];
const whole = fc.integer({ min: -4, max: 4 });
const move = fc.tuple(fc.nat(6), whole, whole).map(([kind, a, b]) => {
  const moves: [string, (point: Pair) => Pair][] = [
    [`translate(${a}, ${b})`, ([x, y]) => [x + a, y + b]],
    [`reflect(x = ${a})`, ([x, y]) => [2 * a - x, y]],
    [`reflect(y = x + ${a})`, ([x, y]) => [y - a, x + a]],
    [`reflect(y = ${a} - x)`, ([x, y]) => [a - y, a - x]],
    [`rotate(90, ${a}, ${b})`, ([x, y]) => [a + b - y, b - a + x]],
    [`rotate(-270, 0, 0)`, ([x, y]) => [-y, x]],
    [`enlarge(-2, ${a}, ${b})`, ([x, y]) => [3 * a - 2 * x, 3 * b - 2 * y]],
  ];
  return moves[kind] as [string, (point: Pair) => Pair];
});

describe('transformations', () => {
  it('follows the coordinate rules, forward and back', () => {
    const property = fc.property(whole, whole, fc.array(move, { minLength: 1, maxLength: 3 }), (x, y, moves) => {
      const image = moves.reduce<Pair>((point, [, apply]) => apply(point), [x, y]).map((value) => value + 0);
      const facts = moves.map(([fact]) => fact);
      const worked = workedOf(['preimage(P)'], [`at(P, ${x}, ${y})`, ...facts], 'image(P)');
      expect(worked.answer.value).toEqual(image);
      expect(workedOf(['preimage(P)'], [`at(P', ${image})`, ...facts], 'original(P)').answer.value).toEqual([x, y]);
      expectSound(worked);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it.each([
    ['Rotate the point (3, 5) 90° about the origin.', 'declined'],
    ['Find the point whose image is (3, 4) under a translation 2 units up.', 'declined'],
    ['A(1, 2) is reflected in the x-axis and B(3, 4) is reflected in the y-axis. Find the image of A.', 'declined'],
    ['Dilate the point (3, 5) by a scale factor of 2.', 'declined'],
    [
      'A(3, 1) is reflected in the x-axis after a rotation of 180° about (1, 0). Find the coordinates of its image.',
      'declined',
    ],
    ['A(3, 1) is reflected in the x-axis and then in the line y = x. Find the coordinates of A′.', 'declined'],
    ['A point is translated 2 units up to (3, 5). Find the coordinates of the original point.', 'declined'],
    ['A(3, 1) is mapped to A′(1, 3). Describe the single transformation.', 'underdetermined'],
    ['Enlarge the point (3, 5) by scale factor 0, centre (1, 1).', 'unsupported'],
  ])('%s is %s', (problem, outcome) => expect(outcomeOf(problem)).toBe(outcome));
});
