import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectSound, keyOf, outcomeOf, workedOf } from './by-spec.js';

const bearing = fc.integer({ min: 0, max: 35 }).map((tens) => 10 * tens);
const length = fc.integer({ min: 4, max: 20 });

describe('bearings', () => {
  it('ends any journey of two legs where its steps east and north do', () => {
    const property = fc.property(bearing, length, bearing, length, (first, a, second, b) => {
      fc.pre((first - second) % 180 !== 0);
      const along = (part: (radians: number) => number): number =>
        a * part((first * Math.PI) / 180) + b * part((second * Math.PI) / 180);
      const [east, north] = [along(Math.sin), along(Math.cos)];
      const legs = [
        ['places(A, B, C)'],
        [`bearing(A, B) = ${first}`, `distance(A, B) = ${a}`, `bearing(B, C) = ${second}`, `distance(B, C) = ${b}`],
      ] as const;
      expect(keyOf(...legs, 'distance(A, C)')).toBeCloseTo(Math.hypot(east, north), 6);
      const home = workedOf(...legs, 'bearing(C, A)', { decimals: 1, unit: 'km' });
      expect(Number(home.answer.value)).toBeCloseTo(
        (360 + 1e-8 + (Math.atan2(-east, -north) * 180) / Math.PI) % 360,
        5,
      );
      expect(home.text).toMatch(/^\d{3}\.\d°$/);
      expectSound(home);
    });
    fc.assert(property, {
      seed: 1,
      numRuns: 14,
      examples: [
        [330, 5, 30, 5],
        [150, 5, 210, 5],
        [0, 4, 90, 4],
      ],
    });
  });

  it.each([
    ['A ship sails from A 5 km north to B. A boat sails 12 km east to C. Find the distance from A to C.', 'declined'],
    ['The bearing of B from A is 400°. Find the bearing of A from B.', 'unsupported'],
    [
      'The bearing of B from A is 040°. The bearing of C from B is 100°. Find the bearing of C from A.',
      'underdetermined',
    ],
    [
      'B is 5 km from A on a bearing of 040°. The bearing of C from B is 100°. Find the distance AC.',
      'underdetermined',
    ],
    [
      'B is 5 km due east of A. The bearing of C from A is 320°. The bearing of C from B is 040°. Find AC.',
      'contradictory',
    ],
    [
      'A ship sails 5 km on a bearing of 040°, then 800 m on a bearing of 100°. How far is it from the start?',
      'declined',
    ],
  ])('%s is %s', (problem, outcome) => expect(outcomeOf(problem)).toBe(outcome));
});
