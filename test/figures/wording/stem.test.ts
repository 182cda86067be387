import { describe, expect, it } from 'vitest';
import { nameHiddenPoints, plainStem } from '../../../domain/figures/wording/stem.js';
import { CURVES, GEOMETRY, solved, specOf } from './problems.js';

const stemOf = (spec: Parameters<typeof solved>[0]) => plainStem(solved(spec).solved);

describe('plainStem', () => {
  it('states the givens with their units and asks the question', () => {
    expect(stemOf(GEOMETRY.hypotenuse[0])).toBe('In △ABC, ∠ACB = 90°, AC = 6 cm and BC = 8 cm. Find the length of AB.');
  });

  it('states an assumed fact like any other', () => {
    const spec = structuredClone(GEOMETRY.median[0]);
    spec.constraints = spec.constraints.map((constraint) => ({ ...constraint, source: 'assumed' }));
    expect(stemOf(spec)).toContain('D is the midpoint of AB');
  });

  it('asks for rounding when the spec does, or when the key has no exact form', () => {
    expect(stemOf(GEOMETRY.tangentRatio[0])).toMatch(/Round to the nearest tenth\.$/);
    expect(stemOf(GEOMETRY.cosines[0])).toMatch(/Round to the nearest hundredth\.$/);
    expect(stemOf(GEOMETRY.special[0])).not.toContain('Round');
  });

  it.each([
    ['rectangle', 'A rectangle has a length of 8 cm and a width of 3 cm. Find its area.'],
    ['circle', 'A circle has a diameter of 14 cm. Find its area.'],
    ['legs', 'A right triangle has a hypotenuse of 13 and a leg of 5. Find the length of the other leg.'],
    ['trapezoid', 'A trapezoid has bases of 12 and 8 and a height of 5. Find its area.'],
  ] as const)('names no hidden point of a %s', (name, stem) => {
    const [spec] = GEOMETRY[name];
    expect(stemOf(spec)).toBe(stem);
    expect(nameHiddenPoints(spec)).toBe(spec);
  });

  it('describes a curve whose equation is asked instead of writing it out', () => {
    expect(stemOf(CURVES.lineShown[0])).toContain('passes through (1, −1) and (2, 1)');
    expect(stemOf(CURVES.lineShown[0])).not.toContain('2x');
    expect(stemOf(CURVES.lineFit[0])).toContain('The graph of f passes through (1, 5) and (3, 11).');
  });

  it('gives each piece of a piecewise function', () => {
    expect(stemOf(CURVES.piecewise[0])).toContain('f(x) = 3 − x for x < 1, and f(x) = x² + 2 for x ≥ 1');
  });
});

describe('nameHiddenPoints', () => {
  it('shows the hidden points that a fact cannot be said without, and no others', () => {
    const spec = specOf(
      'segment(A,B); circle(O); hidden(M, O)',
      'midpoint(M, segment(A,B)); length(A,M)=3; on(A, circle(O))',
      'length(A,B)',
    );
    expect(nameHiddenPoints(spec).objects).toEqual(['segment(A,B)', 'circle(O)', 'hidden(O)']);
  });

  it('leaves a spec that does not parse for the solver to report', () => {
    const spec = specOf('polygon(A,', '', 'x');
    expect(nameHiddenPoints(spec)).toBe(spec);
  });
});
