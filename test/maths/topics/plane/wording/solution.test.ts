import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { solveSpec } from '../../../../../domain/maths/index.js';
import type { FigureSpec } from '../../../../../domain/maths/spec.js';
import { falseEquations } from '../../../../../domain/maths/steps/false-equations.js';
import type { Worked } from '../../../../../domain/maths/worked.js';
import { CURVES, GEOMETRY, read, specOf } from './problems.js';

function workedOf(spec: FigureSpec): Worked {
  const result = solveSpec(spec, 0);
  if (result.outcome !== 'determined') throw new Error(result.reason);
  return result.worked;
}

/** Every line of it must be true as printed. */
function solutionOf(spec: FigureSpec): string {
  const worked = workedOf(spec);
  const text = worked.solution();
  expect(falseEquations(text, worked.topic.known?.(worked.solved), { isStrict: true }), text).toEqual([]);
  expect(worked.solutionFaults(text, worked.text, worked.stem(false)), text).toEqual([]);
  return text;
}

describe('a solution written by code', () => {
  it.each([
    ['A right triangle has a hypotenuse of 13 and a leg of 5. Find the other leg.', 'other leg = √(13² − 5²)'],
    ['A regular hexagon has a side of 4. Find its apothem.', 'apothem = side/(2 tan(180°/6)) = 4/(2 tan(180°/6))'],
    ['In triangle ABC, G is the centroid and AD is a median. AD = 12. Find AG.', '2 × 12/3 = 8'],
    ['Find the directrix of the parabola y = x^2/8.', 'p = 2'],
    ['Find the point of intersection of y = 2^x and y = 5 - x.', '2^1.7156 ≈ 3.28'],
    ['In right triangle ABC, ∠C = 90° and sin A = 5/13. Find cos B.', 'complementary, so cos ∠ABC = sin ∠BAC = 5/13'],
    ['In right triangle ABC, ∠C = 90°, cos A = 0.6 and AB = 20. Find BC.', 'AC = 20 × 0.6 = 12'],
    ['In triangle ABC, ∠A = 50°, BC = 12 and AC = 9. Find AB.', 'law of sines'],
    ['Find the slope of the line through A(2, 1) and B(6, 9).', 'rise over run: m = (9 − 1)/(6 − 2) = 2'],
    ['The angles of a triangle are in the ratio 2 : 3 : 4. Find the largest angle.', '2t + 3t + 4t = 180'],
    ['The line y = 2x − 8 crosses the x-axis at point P. Find the x-coordinate of P.', '2x − 8 = 0'],
  ])('has lines that a student can check: %s', (problem, words) => {
    expect(solutionOf(read(problem))).toContain(words);
  });

  it.each(Object.entries({ ...GEOMETRY, ...CURVES }))(
    'works %s by its theorem and ends with the key',
    (_, [spec, words, key]) => {
      const text = solutionOf(spec);
      expect(text).toContain(words);
      expect(text.endsWith(`answer is ${key}.`), text).toBe(true);
      expect(text).not.toMatch(/undefined|NaN|Use coordinates/);
    },
  );

  it('finds a drawn line by rise over run, from the points that its stem gives', () => {
    expect(solutionOf(CURVES.lineShown[0])).toContain('rise over run');
  });

  it('fits a parabola to three points by elimination', () => {
    const facts = 'through(f,1,4); through(f,2,9); through(f,3,18)';
    expect(solutionOf(specOf('curve(f, a*x^2 + b*x + c)', facts, 'equation(f)'))).toMatch(/eliminate c.*eliminate b/s);
  });

  it.each([
    ['curve(f, (2x + 1)/(x - 2))', 'range(f)'],
    ['curve(f, 2^x)', 'increasing(f)'],
    ['curve(f, x + 1); conic(c, x^2 + y^2 = 25)', 'intersection(f, c, x > 0)'],
    ['conic(c, x^2 + y^2 = 25)', 'xIntercept(c, x > 0)'],
  ])('does not lean on the graph of %s for %s', (objects, ask) => {
    expect(solutionOf(specOf(objects, '', ask))).not.toMatch(/\bread\b|sketch/i);
  });

  it.each([
    'Find the area of a triangle with a base of 14 cm and a height of 9 cm.',
    'In a circle of radius 10, a chord is 6 units from the center. Find the length of the chord.',
    'An isosceles triangle has two sides of 10 cm and a base of 12 cm. Find its area.',
    'Each side of a rhombus is 13 cm and one diagonal is 10 cm. Find the other diagonal.',
    'What is the midpoint of the segment with endpoints (2, −3) and (8, 7)?',
    'Two angles are supplementary. One angle is 24° more than twice the other. Find the larger angle.',
  ])('names no point that its problem lacks: %s', (problem) => {
    expect(solutionOf(read(problem))).not.toMatch(/[A-Z]{2}|\b[B-Z]\b/);
  });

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

describe('the check of a solution that code did not write', () => {
  const worked = workedOf(GEOMETRY.hypotenuse[0]);
  const faults = (text: string, finalValue = '10') => worked.solutionFaults(text, finalValue, '');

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
    ['Since AC = 7, AB = 10.', '10', 'AC = 7'],
    ['Add the legs: 6 + 8 = 10', '10', '6 + 8 = 10'],
    ['∠ABC = 50°, and so AB = 10.', '10', '∠ABC = 50°'],
    ['BC = 2 × 6 = 12, so AB = 10.', '10', 'BC = 2 * 6'],
  ])('faults %s with final value %s', (text, finalValue, fault) => {
    expect(faults(text, finalValue)).toEqual([expect.stringContaining(fault)]);
  });

  it('lets a solution choose a size that the problem leaves free', () => {
    expect(workedOf(GEOMETRY.thirdAngle[0]).solutionFaults('Let AB = 123. Then ∠C = 65°.', '65°', '')).toEqual([]);
  });

  it('holds a letter to its value only where the stem has that letter', () => {
    const angles = workedOf(GEOMETRY.letterAngles[0]);
    const text = 'Call the angle x. Then x = 75°.';
    expect(angles.solutionFaults(text, '75°', 'Find the middle angle of a triangle.')).toEqual([]);
    expect(angles.solutionFaults(text, '75°', angles.stem(false))).toEqual([expect.stringContaining('x = 75°')]);
  });

  it('never tells the key in a fault', () => {
    const told = faults('AB = 6 + 8 = 14, and AB² = 36 + 64 = 110.', '14');
    expect(told).toHaveLength(3);
    expect(told.join(' ')).not.toMatch(/\b100?\b/);
  });

  it('takes an inequality for the same interval', () => {
    const domain = workedOf(specOf('curve(f, sqrt(4 - x))', '', 'domain(f)'));
    expect(domain.solutionFaults('We need 4 − x ≥ 0, so x ≤ 4.', 'x ≤ 4', '')).toEqual([]);
  });
});
