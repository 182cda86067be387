import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { keyOf, outcomeOf } from './by-spec.js';

describe('polygons', () => {
  it('counts the sides again from any one measure', () => {
    const property = fc.property(fc.integer({ min: 3, max: 500 }), (n) => {
      let diagonals = 0;
      for (let from = 0; from < n; from++) diagonals += Math.max(0, n - from - 2 - Number(from === 0));
      const facts = [
        `diagonalCount(P) = ${diagonals}`,
        `angleSum(P) = ${180 * n - 360}`,
        `interiorAngle(P) = ${180 * n - 360}/${n}`,
      ];
      for (const fact of facts) expect(keyOf(['regularPolygon(P)'], [fact], 'sideCount(P)'), fact).toBe(n);
    });
    fc.assert(property, { seed: 1, numRuns: 30, examples: [[3], [4]] });
  });

  it.each([
    ['Each exterior angle of a regular polygon is 50°. How many sides does it have?', 'contradictory'],
    ['Each interior angle of a regular polygon is 180°. How many sides does it have?', 'contradictory'],
    ['The sum of the interior angles of a polygon is 1000°. Find the number of sides.', 'contradictory'],
    ['Find the sum of the interior angles of a polygon with 2 sides.', 'contradictory'],
    ['Find the sum of the interior angles of a polygon.', 'underdetermined'],
    ['One interior angle of a polygon is 140°. How many sides does it have?', 'declined'],
  ])('%s is %s', (problem, outcome) => expect(outcomeOf(problem)).toBe(outcome));
});
