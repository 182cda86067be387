import fc from 'fast-check';
import { expect, it } from 'vitest';
import { solve } from '../with-curves.js';
import { ABC, spec } from './specs.js';

/** Every value that the solver allows, or else its outcome. */
function valuesOf(objects: string, facts: string, ask = 'x'): number[] | string {
  const solution = solve(spec(objects, facts, ask));
  const answers =
    solution.outcome === 'determined'
      ? [solution.answer]
      : solution.outcome === 'ambiguous'
        ? solution.answers
        : undefined;
  return answers?.map(({ value }) => Number(Number(value).toFixed(6))).sort((a, b) => a - b) ?? solution.outcome;
}

const HALVES = 'segment(A, B); unknown(x)';

it.each<[string, number[] | string]>([
  ['sind(x) = 0.5', [-330, -210, 30, 150, 390, 510]],
  ['sind(x) = 0.5; 0 < x < 90', [30]],
  ['sind(x) = 0.5; 3600 < x < 3700', [3630]],
  ['sind(x) = 0.5; cosd(x) < 0; 0 < x < 360', [150]],
  ['sind(x) = 0.5; x^2 = 390^2', [390]],
  ['sind(x) = 0; sind(x/7) = 0', 'unsupported'],
  ['abs(x - 5000) = 4999', [1, 9999]],
  ['sqrt(x + 2) = x', [2]],
  ['2^x = x^2', [-0.766665, 2, 4]],
  ['(x - 10000000)*(x - 10000001) = 0', [10000000, 10000001]],
  ['cos(x) = x; 0 < x < 2', [0.739085]],
  ['x*sin(x) = 1; x > 0; x < 2', [1.114157]],
  ['cos(x) = x', 'unsupported'],
  ['x^2 = -1', 'contradictory'],
  ['abs(x) = x', 'underdetermined'],
])('%s allows %j', (facts, values) => {
  expect(valuesOf('unknown(x)', facts)).toEqual(values);
});

it.each<[string, string, string, number[]]>([
  ['unknown(x)', 'sind(x) = 0.5', 'cosd(x)^2', [0.75]],
  ['unknown(x, y)', 'x + y = 100001; x*y = 100000', 'x', [1, 100000]],
  ['unknown(x, y)', 'x^2 + y^2 = 25; x^2 + x*y + y^2 = 37', 'x', [-4, -3, 3, 4]],
  ['unknown(x, y)', 'x*y = x; x + y = 5', 'x', [0, 4]],
  ['curve(f, x^2 - k*x + 9000)', 'f(k - 1) = 1; k > 0', 'k', [9000]],
  ['curve(f, x^2); curve(g, 1001x - 1000)', 'on(P, f); on(P, g)', 'xOf(P)', [1, 1000]],
  [HALVES, 'midpoint(M, segment(A, B)); length(A, M) = x^2 + 50; length(M, B) = 51x', 'x', [1, 50]],
  [HALVES, 'midpoint(M, segment(A, B)); length(A, M) = x^2 - 50; length(M, B) = 49x', 'x', [50]],
  [HALVES, 'midpoint(M, segment(A, B)); length(A, M) = 2*abs(x - 300); length(M, B) = x + 597', 'x', [1, 1197]],
  [
    `${ABC}; unknown(x)`,
    'angle(A, C, B) = 90; length(A, C) = 3x; length(B, C) = 4x; length(A, B) = x^2/100 + 4.99',
    'x',
    [1, 499],
  ],
  [
    `${ABC}; unknown(x)`,
    'shape(equilateral, polygon(A, B, C)); length(A, B) = x; length(B, C) = (x^2 + 800)/801',
    'x',
    [1, 800],
  ],
])('%s with %s gives %s as %j', (objects, facts, ask, values) => {
  expect(valuesOf(objects, facts, ask)).toEqual(values);
});

it('finds every whole root of a polynomial, near together or far apart', () => {
  const root = fc.oneof(fc.bigInt(-9n, 9n), fc.bigInt(-(10n ** 7n), 10n ** 7n));
  const property = fc.property(fc.array(root, { minLength: 1, maxLength: 5 }), (roots) => {
    let coefficients = [1n];
    for (const next of roots) {
      const before = coefficients;
      coefficients = [0n, ...before].map((coefficient, power) => coefficient - next * (before[power] ?? 0n));
    }
    const polynomial = coefficients.map((coefficient, power) => `(${coefficient})*x^${power}`).join(' + ');
    expect(valuesOf('unknown(x)', `${polynomial} = 0`)).toEqual([...new Set(roots.map(Number))].sort((a, b) => a - b));
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

it('finds both figures where two halves have quadratic labels', () => {
  const property = fc.property(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 10, max: 9000 }), (small, large) => {
    const facts = `midpoint(M, segment(A, B)); length(A, M) = x^2 + ${small * large}; length(M, B) = ${small + large}x`;
    expect(valuesOf(HALVES, facts)).toEqual([small, large]);
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
});
