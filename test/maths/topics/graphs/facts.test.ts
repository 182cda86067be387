// Every expected key was worked out on paper, not copied from the code's output.
import { describe, expect, test } from 'vitest';
import { keyOf, solveCurves } from './key.js';

type Case = [objects: string, facts: string, ask: string, key: string];

function keys(claim: string, cases: Case[]): void {
  describe(claim, () => {
    test.each(cases)('%s, given %s: %s is %s', (objects, facts, ask, key) => {
      expect(keyOf(objects, facts, ask)).toBe(key);
    });
  });
}

const LINE = 'curve(f, m*x + b)';
const QUADRATIC = 'curve(f, a*x^2 + b*x + c)';
const WAVE = 'curve(f, a*cos(b*x + c) + d)';
const CRESTS = 'localMax(f, 1, 7); localMin(f, 4, -1)';
const ELLIPSE = 'conic(c, x^2/a^2 + y^2/b^2 = 1)';
const CIRCLE = 'conic(c, (x - h)^2 + (y - k)^2 = r^2)';

keys('facts fix the parameters of a function', [
  [LINE, 'through(f, 1, 5); through(f, 3, 1)', 'equation(f)', 'y = −2x + 7'],
  [LINE, 'through(f, 1, 2); through(f, 3, 2)', 'equation(f)', 'y = 2'],
  [LINE, 'slope(f) = 2/3; root(f, 3)', 'equation(f)', 'y = (2/3)x − 2'],
  ['curve(p(t), m*t + b)', 'p(10) = 400; p(30) = 340', 'equation(p)', 'y = −3t + 430'],
  [QUADRATIC, 'vertex(f, 2, -1); through(f, 0, 3)', 'where(f(x) > 0)', '(−∞, 1) ∪ (3, ∞)'],
  [QUADRATIC, 'through(f, 0, 1); through(f, 1, 0); through(f, 2, 3)', 'equation(f)', 'y = 2x² − 3x + 1'],
  [QUADRATIC, 'vertex(f, 1/3, 0); through(f, 0, 7)', 'count(roots(f))', '1'],
  [QUADRATIC, 'axis(f, x = 1); root(f, 4); f(0) = 8', 'maximum(f)', '9'],
  [QUADRATIC, 'focus(f, 0, 2); directrix(f, y = 0)', 'equation(f)', 'y = 0.25x² + 1'],
  ['curve(f, a*(x - h)^2 + k)', 'vertex(f, -4, -5); through(f, -2, -1)', 'equation(f)', 'y = (x + 4)² − 5'],
  ['curve(f, a*(x - h)^2 + k)', 'vertex(f, 0, 10); through(f, 2000, 170)', 'f(1000)', '50'],
  ['curve(f, a*(x - r)*(x - 2))', 'root(f, 5); f(0) = 20', 'a + r', '7'],
  ['curve(f, a*x^3 + b*x^2 + c*x + d)', 'localMax(f, -1, 2); localMin(f, 1, -2)', 'equation(f)', 'y = x³ − 3x'],
  ['curve(f, a*abs(x - h) + k)', 'vertex(f, 3, 3); root(f, 2)', 'equation(f)', 'y = −3|x − 3| + 3'],
  ['curve(f, a*sqrt(x - h) + k)', 'vertex(f, -1, 2); through(f, 3, 8)', 'f(8)', '11'],
  ['curve(f, sqrt(x - h))', 'through(f, -40, 3)', 'domain(f)', '[−49, ∞)'],
  ['curve(f, a/(x - h) + k)', 'asymptote(f, x = 2); asymptote(f, y = -1); f(3) = 4', 'root(f)', '7'],
  ['curve(f, (a*x + 1)/(x + b))', 'asymptote(f, x = -3); asymptote(f, y = 2)', 'f(2)', '1'],
  ['curve(f, (a*x^2 + b*x)/(x - 1))', 'asymptote(f, y = 2x + 5)', 'b', '3'],
  ['curve(f, a*b^x)', 'through(f, 0, 3); through(f, 2, 12)', 'equation(f)', 'y = 3·2ˣ'],
  ['curve(f, a*b^x + k)', 'asymptote(f, y = 20); through(f, 0, 100); through(f, 2, 40)', 'f(3)', '30'],
  ['curve(f, a*exp(k*x))', 'f(0) = 500; f(3) = 1000', 'solution(f(x) = 4000)', '9'],
  ['curve(f, log(x - h, b))', 'asymptote(f, x = -1); through(f, 8, 2)', 'b', '3'],
  [WAVE, `${CRESTS}; decreasing(f, 1, 4)`, 'period(f)', '6'],
  ['curve(f, a*sin(b*x) + d)', 'amplitude(f) = 2; period(f) = pi; midline(f, y = 1); a > 0; b > 0', 'f(pi/4)', '3'],
  ['curve(f, k*x, x < 2, x^2 + 2, x >= 2)', 'f(-1) = -3', 'isOneToOne(f)', 'Yes'],
  ['curve(f, x^2); curve(g, f(x - 1) + 3)', '', 'equation(g)', 'y = (x − 1)² + 3'],
  ['curve(f, sqrt(x), x <= 4); curve(g, 2*f(1 - x))', '', 'domain(g)', '[−3, 1]'],
  ['curve(f, x^2); curve(g, x + 2)', '', 'intersection(f, g, x > 0)', '(2, 4)'],
  ['curve(f, x^2); curve(g, 2x - 1)', '', 'intersection(f, g)', '(1, 1)'],
  ['curve(f, 1000*exp(0.08x)); curve(g, 500*exp(0.12x))', '', 'solution(f(x) = g(x))', '25 ln(2)'],
  ['curve(f, x^2); point(P)', 'on(P, f); xOf(P) = 3', 'point(P)', '(3, 9)'],
  ['curve(f, 2x + 1); unknown(k)', 'f(k) = 9', 'k', '4'],
]);

keys('a key is determined exactly when the facts fix it', [
  [QUADRATIC, 'root(f, 1); root(f, 5)', 'axis(f)', 'x = 3'],
  [QUADRATIC, 'root(f, 1); axis(f, x = 3)', 'roots(f)', '{1, 5}'],
  [QUADRATIC, 'root(f, 1); root(f, 5)', 'vertex(f)', 'underdetermined'],
  [QUADRATIC, 'root(f, 1); root(f, 5)', 'where(f(x) > 0)', 'underdetermined'],
  [QUADRATIC, 'f(0) = 0; f(1) = 1; f(2) = 2', 'f(3)', 'contradictory'],
  [QUADRATIC, 'localMax(f, 0, 0); through(f, 1, 1)', 'a', 'contradictory'],
  [LINE, 'slope(f) = 2', 'averageRate(f, 0, 5)', '2'],
  ['curve(f, sind(x), 0 <= x <= 360)', 'root(f, 180); root(f, 360); localMax(f, 90, 1)', 'f(270)', '−1'],
  ['curve(f, a*sin(x))', 'root(f, 2pi); localMax(f, pi/2, 300)', 'a', '300'],
  ['conic(c, x^2 + 2y^2 = 4)', 'focus(c, sqrt(2), 0); through(c, 0, sqrt(2))', 'center(c)', '(0, 0)'],
  [WAVE, CRESTS, 'amplitude(f)', '4'],
  [WAVE, CRESTS, 'midline(f)', 'y = 3'],
  [WAVE, CRESTS, 'period(f)', 'ambiguous'],
  ['curve(f, x^2 + c - 100000)', '', 'count(roots(f))', 'underdetermined'],
  ['curve(f, x^3 + (a + 100000)*x)', '', 'isOneToOne(f)', 'underdetermined'],
  ['curve(f, sqrt(x - h))', 'through(f, 1, -2)', 'h', 'contradictory'],
  ['curve(f, a*x, x < 2)', 'through(f, 2, 4)', 'a', 'contradictory'],
  ['curve(f, (x - 2)/(x - h))', 'asymptote(f, x = 2)', 'h', 'contradictory'],
]);

keys('conics', [
  [ELLIPSE, 'through(c, 5, 0); through(c, 0, 2)', 'equation(c)', 'x²/25 + y²/4 = 1'],
  [ELLIPSE, 'vertex(c, 0, 5); focus(c, 0, -3)', 'equation(c)', 'x²/16 + y²/25 = 1'],
  [ELLIPSE, 'vertex(c, 4, 0); eccentricity(c) = 0.5', 'range(c)', '[−2√3, 2√3]'],
  ['conic(c, y^2/a^2 - x^2/b^2 = 1)', 'vertex(c, 0, 2); asymptote(c, y = 2x/3)', 'equation(c)', 'y²/4 − x²/9 = 1'],
  ['conic(c, y^2 = 4p*x)', 'directrix(c, x = -3)', 'focus(c)', '(3, 0)'],
  [CIRCLE, 'center(c, 1, -2); through(c, 4, 2)', 'equation(c)', '(x − 1)² + (y + 2)² = 25'],
  [CIRCLE, 'through(c, 0, 0); through(c, 6, 0); through(c, 0, 8)', 'radius(c)', '5'],
  [CIRCLE, 'through(c, 0, 0); through(c, 6, 0)', 'center(c)', 'underdetermined'],
  ['conic(c, x^2 + y^2 - 4x + 6y = 3)', '', 'center(c)', '(2, −3)'],
  ['conic(c, x^2 + y^2 - 4x + 6y = 3)', '', 'domain(c)', '[−2, 6]'],
  ['conic(c, x^2 + y^2 = 25)', '', 'tangentLine(c, 3)', 'ambiguous'],
  ['conic(c, x^2 + y^2 = 25)', '', 'isFunction(c)', 'No'],
  ['conic(c, x^2 + y^2 = 25); conic(l, x + y = 7)', '', 'intersection(c, l, y < 4)', '(4, 3)'],
  ['conic(c, x^2 + y^2 = 25); conic(l, 3x + 4y = 25)', '', 'intersection(c, l)', '(3, 4)'],
  ['conic(c, x^2 + y^2 = 25); conic(d, (x - 6)^2 + y^2 = 25)', '', 'xOf(intersection(c, d))', '3'],
  ['conic(c, x^2/9 - y^2/16 = 1)', '', 'focus(c)', 'ambiguous'],
  ['conic(c, x^2/9 - y^2/16 = 1)', '', 'focus(c, x < 0)', '(−5, 0)'],
  ['conic(c, x^2/9 - y^2/16 = 1)', '', 'eccentricity(c)', '5/3'],
  ['conic(c, x^2/9 - y^2/16 = 1)', '', 'risingAsymptote(c)', 'y = (4/3)x'],
  ['conic(c, x^2/9 - y^2/16 = 1)', '', 'domain(c)', '(−∞, −3] ∪ [3, ∞)'],
  ['conic(c, x*y = 2)', '', 'focus(c, x > 0)', '(2, 2)'],
  ['conic(c, x*y = 2)', '', 'isFunction(c)', 'Yes'],
  ['conic(c, (y - 1)^2 = -8*(x - 2))', '', 'directrix(c)', 'x = 4'],
  ['conic(l, 2x + 3y = 6)', '', 'slope(l)', '−2/3'],
  ['conic(c, x^2 + y^2 = -1)', '', 'center(c)', 'unsupported'],
]);

keys('lines and circles through points have equations', [
  ['line(A, B)', 'at(A, -2, -6); at(B, 2, -3)', 'equation(line(A, B))', 'y = 0.75x − 4.5'],
  ['line(A, B)', 'at(A, 6, 0); at(B, 6, 2)', 'equation(line(A, B))', 'x = 6'],
  ['circle(O)', 'at(O, 0, 3); radius(circle(O)) = 7', 'equation(circle(O))', 'x² + (y − 3)² = 49'],
  ['line(A, B)', 'at(A, 1, 1)', 'equation(line(A, B))', 'underdetermined'],
]);

test.each([
  ['curve(f, ax^2)', '', 'f(1)', 'write a*x for ax'],
  ['curve(f, y = 2x)', '', 'f(1)', 'give only the formula'],
  ['curve(f, A*x)', '', 'f(1)', 'lower-case'],
  ['curve(f, f(x))', '', 'f(1)', 'earlier curve'],
  ['curve(f, x); curve(f, 2x)', '', 'f(1)', 'defined twice'],
  ['curve(f, x, x < 0, 2x)', '', 'f(1)', 'follow each formula with its range'],
  ['curve(f, x, x^2 < 4)', '', 'f(1)', 'write a range such as x > 0'],
  ['curve(f, t, 0 <= t <= 4)', '', 'f(1)', 'write a range such as x > 0'],
  ['conic(c, x = 6)', '', 'slope(c)', 'line(A, B)'],
  ['curve(f, x^2)', '', 'peak(f)', 'localMax'],
  ['conic(c, x^3 + y = 1)', '', 'center(c)', 'first or second degree'],
  ['curve(f, x)', 'through(g, 1, 1)', 'f(1)', 'the name of a curve'],
  ['curve(f, x)', 'through(f, 1)', 'f(1)', 'through(f, 1, 4)'],
  ['curve(f, x)', 'asymptote(f, 2)', 'f(1)', 'the equation of a line'],
  ['curve(f, a*x^2)', 'count(roots(f)) = 1', 'a', 'can only be asked'],
  ['curve(f, x^2)', '', 'vertex(f) + 1', 'is not a number'],
  ['curve(f, x^2)', '', 'where(f > 0)', 'one comparison about x'],
  ['curve(f, x^2)', '', 'domain(g)', 'curve'],
  ['curve(f, x*x*x*x); curve(g, f(f(f(f(x)))))', '', 'g(1)', 'simplify it'],
])('%s with "%s" and ask %s is refused with advice', (objects, facts, ask, advice) => {
  expect(solveCurves(objects, facts, ask)).toEqual({ outcome: 'unsupported', reason: expect.stringContaining(advice) });
});

test.each([
  ['x^2/a^2 + y^2/b^2 = 1', 'vertex(c, 5, 0); focus(c, 5, 0)'],
  ['x^2/a^2 - y^2/b^2 = 1', 'vertex(c, 5, 0); focus(c, 5, 0)'],
  ['x^2/a^2 + y^2/b^2 = 1', 'through(c, 5, 0); through(c, 5, 3)'],
])('a conic %s is not flattened to fit %s', (equation, facts) => {
  expect(solveCurves(`conic(c, ${equation})`, facts, 'equation(c)').outcome).toBe('contradictory');
});
