import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Interval } from '../../../../domain/maths/answers/answer.js';
import { contains } from '../../../../domain/maths/answers/intervals.js';
import { sameAnswer } from '../../../../domain/maths/answers/same.js';
import { evaluateArithmetic } from '../../../../domain/maths/expression/arithmetic.js';
import { parseTerm } from '../../../../domain/maths/expression/parse-term.js';
import { attempt } from '../../../../domain/maths/solver/decline.js';
import { answersTo } from '../../../../domain/maths/topics/graphs/ask.js';
import { curveDefinitions } from '../../../../domain/maths/topics/graphs/definitions.js';
import { solveCurves } from './key.js';

const SEED = 4;
const whole = (max: number) => fc.integer({ min: -max, max });
const nonZero = (max: number) => whole(max).filter(Boolean);

/** Undefined where the analysis declines. */
function setOf(formula: string, ask: string): Interval[] | undefined {
  const definitions = curveDefinitions({ objects: [parseTerm(`curve(f, ${formula})`)] });
  const [answer] = attempt(() => answersTo(parseTerm(ask), { definitions, lookup: () => undefined })) ?? [];
  return answer?.type === 'intervals' ? answer.value : undefined;
}

test('a polynomial multiplied out from its roots gives them back, repeated ones once', () => {
  fc.assert(
    fc.property(fc.array(whole(12), { minLength: 1, maxLength: 6 }), nonZero(5), (halves, lead) => {
      const roots = halves.map((half) => half / 2);
      const coefficients = roots.reduce(
        (product, root) => product.concat(0).map((value, index) => value - root * (product[index - 1] ?? 0)),
        [lead / 3],
      );
      const formula = coefficients.map((value, index) => `${value}*x^${roots.length - index}`).join(' + ');
      const found = setOf(formula, 'roots(f)')?.map(({ from }) => from);
      expect(found).toEqual([...new Set(roots)].sort((a, b) => a - b).map((root) => expect.closeTo(root, 7)));
    }),
    { seed: SEED, numRuns: 200 },
  );
});

test('the sets found for a random formula agree with its values, and few are declined', () => {
  const linear = fc.tuple(nonZero(3), whole(5)).map(([slope, height]) => `(${slope}*x + ${height})`);
  const inner = fc.oneof(
    linear,
    fc.tuple(linear, linear).map(([a, b]) => `(${a}*${b})`),
  );
  const atom = fc.oneof(
    inner,
    nonZero(6).map(String),
    fc.tuple(fc.constantFrom('sqrt', 'abs', 'ln', 'cbrt', '1/'), inner).map(([name, of]) => `(${name}${of})`),
    linear.map((of) => `2^${of}`),
  );
  const operator = fc.constantFrom('+', '-', '*', '/');
  const formulas = fc.tuple(atom, operator, atom, operator, atom).map((parts) => parts.join(' '));
  const xs = Array.from({ length: 120 }, (_, index) => (index - 60) * 0.1371 + 0.0043);
  const tally = { asked: 0, declined: 0 };
  fc.assert(
    fc.property(formulas, (formula) => {
      const term = parseTerm(formula);
      const at = (x: number): number => evaluateArithmetic(term, () => x);
      const rise = (x: number): number => (at(x + 1e-6) - at(x - 1e-6)) / (1 + Math.abs(at(x)));
      const asks = ['domain(f)', 'where(f(x) > 0)', 'increasing(f)', 'range(f)'];
      const sets = asks.map((ask) => setOf(formula, ask));
      const [domain, positive, rising, range] = sets.map(
        (set) => set && ((x: number) => set.some((part) => contains(part, x))),
      );
      tally.asked += sets.length;
      tally.declined += sets.filter((set) => !set).length;
      for (const x of xs) {
        if (domain) expect(domain(x), `domain at ${x}`).toBe(Number.isFinite(at(x)));
        if (positive && Math.abs(at(x)) > 1e-9) expect(positive(x), `sign at ${x}`).toBe(at(x) > 0 && at(x) < Infinity);
        if (rising && Math.abs(rise(x)) > 1e-11) expect(rising(x), `slope at ${x}`).toBe(rise(x) > 0);
        if (range && Math.abs(rise(x)) > 1e-11) expect(range(at(x)), `range at ${x}`).toBe(true);
      }
    }),
    { seed: SEED, numRuns: 150 },
  );
  expect(tally.declined / tally.asked).toBeLessThan(0.1);
});

/** Facts that just fix a curve of each family, and its equation. */
const FAMILIES: ((a: number, h: number, k: number) => [object: string, facts: string[], equation: string])[] = [
  (a, h, k) => [
    'curve(f, m*x + b)',
    [`through(f, ${h}, ${k})`, `f(${h + 2}) = ${k + a}`],
    `y = ${a}*(x - ${h})/2 + ${k}`,
  ],
  (a, h, k) => [
    'curve(f, a*x^2 + b*x + c)',
    [`vertex(f, ${h}, ${k})`, `through(f, ${h + 2}, ${k + a})`],
    `y = ${a}*(x - ${h})^2/4 + ${k}`,
  ],
  (a, h, k) => [
    'curve(f, a*abs(x - h) + k)',
    [`vertex(f, ${h}, ${k})`, `through(f, ${h - 1}, ${k + a})`],
    `y = ${a}*abs(x - ${h}) + ${k}`,
  ],
  (a, h, k) => [
    'curve(f, a/(x - h) + k)',
    [`asymptote(f, x = ${h})`, `through(f, ${h + 1}, ${k + a})`, `through(f, ${h - 1}, ${k - a})`],
    `y = ${a}/(x - ${h}) + ${k}`,
  ],
  (a, h) => {
    const base = Math.abs(h) + 2;
    return ['curve(f, a*b^x)', [`through(f, 0, ${a})`, `through(f, 2, ${a * base ** 2})`], `y = ${a}*${base}^x`];
  },
  (a, h, k) => [
    'conic(f, (x - h)^2 + (y - k)^2 = r^2)',
    [`center(f, ${h}, ${k})`, `through(f, ${h + a}, ${k + 1})`],
    `(x - ${h})^2 + (y - ${k})^2 = ${a * a + 1}`,
  ],
];

test.each(FAMILIES.map((family) => [family(1, 1, 1)[0], family] as const))(
  '%s is recovered from its facts, and never from fewer',
  (_, family) => {
    fc.assert(
      fc.property(nonZero(5), whole(6), whole(9), fc.nat(), (a, h, k, pick) => {
        const [object, facts, equation] = family(a, h, k);
        const solution = solveCurves(object, facts.join(';'), 'equation(f)');
        expect(solution.outcome).toBe('determined');
        if (solution.outcome !== 'determined') return;
        expect(sameAnswer(solution.answer, { type: 'equation', value: equation })).toBe(true);
        const fewer = facts.toSpliced(pick % facts.length, 1).join(';');
        expect(solveCurves(object, fewer, 'equation(f)').outcome).toBe('underdetermined');
      }),
      { seed: SEED, numRuns: 4, endOnFailure: true },
    );
  },
);
