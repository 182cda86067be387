import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeVariants, type Variant } from '../../../../../domain/maths/topics/plane/variants/make-variants.js';
import { plainStem } from '../../../../../domain/maths/topics/plane/wording/stem.js';
import { CURVES, GEOMETRY, read, solved, specOf } from './problems.js';

const variantsOf = (spec: Parameters<typeof solved>[0], count: number, seed = 1) =>
  makeVariants(solved(spec).solved, { count, seed });
const givens = ({ spec }: Pick<Variant, 'spec'>) => spec.constraints.map(({ fact }) => Number(fact.split('=')[1]));

describe('makeVariants', () => {
  it('makes 100 different right triangles, keeps the right angle, and starts with Pythagorean triples', () => {
    const variants = variantsOf(GEOMETRY.hypotenuse[0], 100);
    expect(new Set([{ spec: GEOMETRY.hypotenuse[0] }, ...variants].map((variant) => givens(variant).join())).size).toBe(
      101,
    );
    for (const [index, variant] of variants.entries()) {
      const [angle, a = 0, b = 0] = givens(variant);
      expect(angle).toBe(90);
      expect(Number(variant.answer.value)).toBeCloseTo(Math.hypot(a, b), 6);
      expect(Math.max(a / b, b / a)).toBeLessThan(4);
      if (index < 30) expect(Math.hypot(a, b)).toBeCloseTo(Math.round(Math.hypot(a, b)), 9);
    }
  });

  it('keys every variant for its own numbers, the same for the same seed', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const variants = variantsOf(GEOMETRY.thirdAngle[0], 3, seed);
        expect(variants).toHaveLength(3);
        expect(variantsOf(GEOMETRY.thirdAngle[0], 3, seed).map(givens)).toEqual(variants.map(givens));
        for (const variant of variants)
          expect(Number(variant.answer.value)).toBeCloseTo(
            givens(variant).reduce((rest, angle) => rest - angle, 180),
            6,
          );
      }),
      { seed: 7, numRuns: 5 },
    );
  });

  it('keeps a given that follows from the others consistent', () => {
    const spec = specOf(
      'polygon(A,B,C)',
      'angle(A,C,B)=90; length(A,C)=3; length(B,C)=4; length(A,B)=5',
      'area(polygon(A,B,C))',
    );
    const variants = variantsOf(spec, 4);
    expect(variants).toHaveLength(4);
    for (const [, a = 0, b = 0, c = 0] of variants.map(givens)) expect(a * a + b * b).toBe(c * c);
  });

  it('keeps the special angle that an exact key rests on, and drops quotes', () => {
    const spec = structuredClone(GEOMETRY.special[0]);
    spec.constraints[2]!.quote = 'AB = 14';
    const variants = variantsOf(spec, 3);
    expect(variants.map((variant) => givens(variant)[1])).toEqual([30, 30, 30]);
    expect(JSON.stringify(variants.map((variant) => variant.spec))).not.toContain('quote');
  });

  it('never makes a trapezoid a parallelogram, or an ellipse a circle', () => {
    const trapezoids = variantsOf(read('A trapezoid has bases 6 and 10 and a height of 4. Find its area.'), 6, 0);
    expect(trapezoids.map((variant) => new Set(givens(variant).filter(Number.isFinite)).size)).toEqual(
      Array(6).fill(3),
    );
    const ellipses = variantsOf(read('Find the eccentricity of the ellipse x^2/25 + y^2/9 = 1.'), 3, 0);
    expect(ellipses.map(({ answer }) => Number(answer.value) > 0)).toEqual([true, true, true]);
  });

  it.each([
    'A rectangle has a diagonal of 13 and a width of 5. Find its length.',
    'A rectangle has a perimeter of 30 m and a length of 9 m. Find its width.',
  ])('keeps a rectangle longer than it is wide: %s', (problem) => {
    const variants = variantsOf(read(problem), 5, 0);
    expect(variants).toHaveLength(5);
    for (const { solved: figure, answer } of variants) {
      const [, role, size] = /a (length|width) of (\d+)/.exec(plainStem(figure)) ?? [];
      expect(Number(size) > Number(answer.value)).toBe(role === 'length');
    }
  });

  it('never gives the value that it asks for', () => {
    const spec = specOf('curve(f, a*2^x + k)', 'through(f,0,4); through(f,1,7)', 'f(3)');
    expect(JSON.stringify(variantsOf(spec, 6, 0).map((variant) => variant.spec))).not.toContain('through(f, 3,');
  });

  it('keeps a height above the ground', () => {
    const axisTitles = { x: 'Time (s)', y: 'Height (ft)' };
    const variants = variantsOf(
      specOf('curve(h(t), 64t - 16t^2, 0 <= t <= 4)', '', 'maximum(h)', { axisTitles }),
      4,
      0,
    );
    expect(variants).toHaveLength(4);
    for (const { spec } of variants) expect(solved({ ...spec, ask: 'h(4)' }).answer.value).toBeGreaterThanOrEqual(0);
  });

  it('keeps the exponents of a curve and the pattern of its key', () => {
    const variants = variantsOf(CURVES.roots[0], 3);
    expect(variants).toHaveLength(3);
    for (const variant of variants) {
      expect(variant.spec.objects[0]).toContain('x^2');
      expect(variant.answer.value).toHaveLength(2);
    }
  });

  it('returns none where there is no number to change', () => {
    expect(variantsOf(GEOMETRY.hexagon[0], 5)).toEqual([]);
  });
});
