import { describe, expect, it } from 'vitest';
import { parseTerm } from '../../../../../domain/maths/expression/parse-term.js';
import { signedArea } from '../../../../../domain/maths/picture/vector.js';
import { entails } from '../../../../../domain/maths/topics/plane/solver/entails.js';
import { arcOf, circleOf, holds, measure } from '../../../../../domain/maths/topics/plane/solver/inspect.js';
import { solve } from '../with-curves.js';
import { ABC, ABCD, determined, spec } from './specs.js';

describe('the placement', () => {
  const loose = spec(ABC, 'length(A, B) = 4', 'length(A, B)');

  it('is the same for the same spec and seed', () => {
    expect(solve(loose, { seed: 7 })).toEqual(solve(loose, { seed: 7 }));
  });

  it.each([1, 2, 3, 4, 5])('of a free triangle has no sliver, right angle or equal sides (seed %i)', (seed) => {
    const solution = solve(loose, { seed });
    if (solution.outcome !== 'determined') throw new Error(solution.reason);
    const angles = ['A, B, C', 'B, C, A', 'C, A, B'].map((corner) =>
      measure(solution.solved, parseTerm(`angle(${corner})`)),
    );
    const [small, middle, large] = angles.sort((one, other) => one - other) as [number, number, number];
    expect(small).toBeGreaterThan(25);
    expect(Math.abs(large - 90)).toBeGreaterThan(5);
    expect(Math.min(middle - small, large - middle)).toBeGreaterThan(3);
  });

  it.each([0, 1, 2])('has an ordinary size where no length is given (seed %i)', (seed) => {
    const facts = [
      'shape(rectangle, polygon(J, K, L, M))',
      'shape(rhombus, polygon(M, L, P, R))',
      'length(M, L) = length(M, R)',
      'angle(J, M, K) = angle(R, M, P)',
      'angle(J, M, K) = 55',
      'angle(M, R, P) = 70',
    ];
    const solution = solve(
      { objects: [], constraints: facts.map((fact) => ({ fact })), ask: 'angle(K, M, L)' },
      { seed },
    );
    if (solution.outcome !== 'determined') throw new Error(solution.reason);
    expect(Math.abs(Math.log10(measure(solution.solved, parseTerm('length(K, M)')) / 10))).toBeLessThan(1.5);
  });

  it('has its parallels level', () => {
    const facts = `shape(trapezoid, ${ABCD}); parallel(segment(B, C), segment(A, D)); angle(D, A, B) = 70`;
    const { B, C } = determined(spec(ABCD, facts, 'angle(A, B, C)')).solved.points;
    expect(B![1]).toBeCloseTo(C![1]);
  });

  it('follows the sketch', () => {
    const { A, B, C } = determined({ ...loose, sketch: { A: [0, 5], B: [6, 5], C: [2, 0] } }).solved.points;
    expect(A![1]).toBeCloseTo(B![1]);
    expect(A![0]).toBeLessThan(B![0]);
    expect(C![1]).toBeLessThan(A![1]);
  });

  it('sets similar triangles side by side, facing the same way', () => {
    const facts = `similar(${ABC}, polygon(D, E, F)); length(A, B) = 4; length(D, E) = 6; length(B, C) = 5`;
    const { points } = determined(spec('', facts, 'length(E, F)')).solved;
    const [first, second] = ['ABC', 'DEF'].map((names) => [...names].map((name) => points[name]!));
    expect(Math.max(...first!.map(([x]) => x))).toBeLessThan(Math.min(...second!.map(([x]) => x)));
    expect(signedArea(second!) / signedArea(first!)).toBeCloseTo(2.25);
  });

  it('stays where coordinates pin it', () => {
    const { points } = determined(spec('', 'at(A, 1, 2); at(B, 4, 6)', 'length(A, B)')).solved;
    expect(points).toEqual({ A: [expect.closeTo(1), expect.closeTo(2)], B: [expect.closeTo(4), expect.closeTo(6)] });
  });
});

describe('inspecting', () => {
  const problem = spec(
    'circle(O)',
    'radius(circle(O)) = 3; angle(A, O, B) = 100; on(A, circle(O)); on(B, circle(O)); on(M, majorArc(O, A, B))',
    'angle(A, M, B)',
  );

  it('gives circles and counter-clockwise arcs', () => {
    const { solved } = determined(problem);
    const [minor, major, through] = ['arc(O, A, B)', 'majorArc(O, A, B)', 'arc(O, A, M, B)'].map((arc) =>
      arcOf(solved, parseTerm(arc)),
    );
    expect(circleOf(solved, parseTerm('circle(O)')).radius).toBeCloseTo(3);
    expect([minor!.sweepDegrees, major!.sweepDegrees]).toEqual([expect.closeTo(100), expect.closeTo(260)]);
    expect(Math.cos(((minor!.startDegrees + 100 - major!.startDegrees) * Math.PI) / 180)).toBeCloseTo(1);
    expect(through).toEqual(major);
  });

  it('holds is false for a false fact and for a point that the figure lacks', () => {
    const { solved } = determined(problem);
    const facts = ['angle(A, M, B) = 50', 'angle(A, M, B) = 50.1', 'on(Z, circle(O))', 'approx(length(A, B), 4.6)'];
    expect(facts.map((fact) => holds(solved, parseTerm(fact)))).toEqual([true, false, false, true]);
  });

  it.each([
    ['length(A, B) = length(C, D)', true],
    ['shape(convex, polygon(A, B, C, D))', true],
    ['length(A, C) < length(A, B) + length(B, C)', true],
    ['angle(A, B, C) = 90', false],
    ['angle(A, B, C) > 1', false],
    ['on(A, circle(B))', false],
  ])('a parallelogram entails %s: %s', (fact, expected) => {
    expect(entails(spec(ABCD, `shape(parallelogram, ${ABCD})`, '0'), parseTerm(fact))).toBe(expected);
  });

  it('an impossible spec entails nothing', () => {
    expect(entails(spec('', 'length(A, B) = 1; length(A, B) = 2', '0'), parseTerm('length(A, B) = 1'))).toBe(false);
  });
});
