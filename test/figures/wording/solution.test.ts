import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatAnswer } from '../../../domain/maths/answers/format.js';
import { checkSolution } from '../../../domain/maths/topics/plane/wording/check-solution.js';
import { plainSolution } from '../../../domain/maths/topics/plane/wording/solution.js';
import { CURVES, GEOMETRY, read, solved, specOf } from './problems.js';

function solutionOf(spec: Parameters<typeof solved>[0]): string {
  const problem = solved(spec);
  return plainSolution(problem.solved, problem.answer);
}

describe('plainSolution', () => {
  it.each([
    ['A right triangle has a hypotenuse of 13 and a leg of 5. Find the other leg.', 'other leg = √(13² − 5²)'],
    ['A regular hexagon has a side of 4. Find its apothem.', '4/(2 × tan (180°/6))'],
    ['In triangle ABC, G is the centroid and AD is a median. AD = 12. Find AG.', '2 × 12/3 = 8'],
    ['Find the directrix of the parabola y = x^2/8.', 'p = 2'],
    ['Find the point of intersection of y = 2^x and y = 5 - x.', 'before it is rounded, f(x) ≈ 3.28'],
  ])('has lines that a student can check: %s', (problem, words) => {
    expect(solutionOf(read(problem))).toContain(words);
  });

  it.each(Object.entries({ ...GEOMETRY, ...CURVES }))(
    'works %s by its theorem and ends with the key',
    (_, [spec, words, key]) => {
      const problem = solved(spec);
      const text = plainSolution(problem.solved, problem.answer);
      expect(text).toContain(words);
      expect(text.endsWith(`answer is ${key}.`), text).toBe(true);
      expect(text).not.toMatch(/undefined|NaN|Use coordinates/);
      expect(checkSolution(text, formatAnswer(problem.answer, spec), problem.solved, problem.answer)).toEqual([]);
    },
  );

  it('keeps only the steps that the key needs', () => {
    const text = solutionOf(
      specOf('polygon(A,B,C)', 'angle(B,A,C)=47; angle(A,B,C)=68; length(A,B)=9', 'angle(A,C,B)'),
    );
    expect(text.split('\n')).toHaveLength(2);
  });

  it('proves a right angle that is not given before it uses it', () => {
    const text = solutionOf(
      specOf('polygon(A,B,C)', 'length(A,B)=5; length(B,C)=12; length(A,C)=13', 'area(polygon(A,B,C))'),
    );
    expect(text).toMatch(/converse of the Pythagorean theorem.*\n.*half its base/);
  });

  it('names no hidden point', () => {
    for (const name of ['rectangle', 'circle', 'legs', 'trapezoid'] as const) {
      expect(solutionOf(GEOMETRY[name][0])).not.toMatch(/[A-Z]{2}|\bO\b/);
    }
  });

  it('says that it uses coordinates where no theorem applies', () => {
    const facts =
      'length(A,B)=5; length(B,C)=6; length(A,C)=7; orthocenter(H, polygon(A,B,C)); circumcenter(O, polygon(A,B,C))';
    const text = solutionOf(specOf('polygon(A,B,C)', facts, 'distance(H, line(A,O)) + distance(O, line(B,H))'));
    expect(text).toContain('Use coordinates, with A at the origin');
  });

  it('reaches the third side of any triangle with two sides and their angle given', () => {
    const side = fc.integer({ min: 4, max: 20 });
    fc.assert(
      fc.property(side, side, fc.integer({ min: 25, max: 140 }), (b, c, degrees) => {
        const text = solutionOf(
          specOf('polygon(A,B,C)', `length(A,C)=${b}; length(A,B)=${c}; angle(B,A,C)=${degrees}`, 'length(B,C)', {
            decimals: 2,
          }),
        );
        const expected = Math.sqrt(b * b + c * c - 2 * b * c * Math.cos((degrees * Math.PI) / 180));
        expect(text).not.toContain('coordinates');
        expect(text).toContain(`answer is ${expected.toFixed(2)}.`);
      }),
      { seed: 4, numRuns: 25 },
    );
  });
});

describe('checkSolution', () => {
  const { solved: figure, answer } = solved(GEOMETRY.hypotenuse[0]);
  const faults = (text: string, finalValue = '10') => checkSolution(text, finalValue, figure, answer);

  it.each([
    'AB² = 6² + 8² = 100, so AB = 10 cm.',
    '∠A = 180° − 90° − 36.87° = 53.13°. Then \\(AB = \\sqrt{100} = 10\\).',
    'AC : BC = 3 : 4, so AB = 5 times 2, which is 10.',
    'sin ∠A = 0.8 and AC + BC = 14. The distance from C to AB = 4.8, so AB = 10.',
    '∠B ≈ 37°, and AB = 10.',
    'Suppose AB = 14. That would flatten the triangle, so AB = 10.',
  ])('passes sound working: %s', (text) => {
    expect(faults(text)).toEqual([]);
  });

  it.each([
    ['So AB = 10.', '14', 'final value'],
    ['Use the Pythagorean theorem on 6 and 8.', '10', 'never reaches'],
    ['AB = 10, which is option B.', '10', 'option B'],
    ['Since AC = 7, AB = 10.', '10', 'AC = 7, but it is 6'],
    ['∠ABC = 50°, and so AB = 10.', '10', '∠ABC = 50°'],
    ['BC = 2 × 6 = 12, so AB = 10.', '10', 'BC = 12'],
  ])('faults %s with final value %s', (text, finalValue, fault) => {
    expect(faults(text, finalValue)).toEqual([expect.stringContaining(fault)]);
  });

  it('lets a solution choose a size that the problem leaves free', () => {
    const free = solved(GEOMETRY.thirdAngle[0]);
    expect(checkSolution('Let AB = 123. Then ∠C = 65°.', '65°', free.solved, free.answer)).toEqual([]);
  });
});
