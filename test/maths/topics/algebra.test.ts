import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { matchesAnswer } from '../../../domain/maths/answers/same.js';
import { readProblem, solveSpec, type Worked } from '../../../domain/maths/index.js';
import { falseEquations } from '../../../domain/maths/steps/false-equations.js';

function solved(problem: string) {
  const spec = readProblem(problem);
  return 'doubt' in spec ? { outcome: 'unread' as const, reason: spec.doubt } : solveSpec(spec, 0);
}

function worked(problem: string): Worked {
  const result = solved(problem);
  if (result.outcome !== 'determined') throw new Error(`${problem}: ${result.reason}`);
  return result.worked;
}

const stated = (facts: string[], ask: string) =>
  solveSpec({ objects: [], constraints: facts.map((fact) => ({ fact })), ask }, 0);

/** Coefficients from the highest power down, as a textbook prints them. */
const printed = (coefficients: number[]): string =>
  coefficients
    .map((value, index) =>
      value === 0
        ? ''
        : ` + ${value}${['', 'x'][coefficients.length - 1 - index] ?? `x^${coefficients.length - 1 - index}`}`,
    )
    .join('')
    .replaceAll('+ -', '- ')
    .replace(/^ \+ /, '');

const times = (a: number[], b: number[]): number[] =>
  [...a, ...b.slice(1)].map((_, i) => a.reduce((sum, value, j) => sum + value * (b[i - j] ?? 0), 0));

function expectSound(one: Worked): void {
  expect(falseEquations(one.solution(), one.topic.known?.(one.solved), { isStrict: true })).toEqual([]);
  const right = one
    .options({ count: 5, keyRank: 2, seed: 0 })
    .filter(({ text }) => matchesAnswer(text, one.answer, one.spec));
  expect(right.map(({ isKey }) => isKey)).toEqual([true]);
}

const small = fc.integer({ min: -9, max: 9 }).filter((value) => value !== 0);
const positive = fc.integer({ min: 1, max: 5 });
const holds = <T>(property: fc.IProperty<T>): void => fc.assert(property, { seed: 14, numRuns: 12 });

describe('problems made from their answers', () => {
  it('finds the roots that a polynomial was multiplied out from', () =>
    holds(
      fc.property(fc.array(fc.tuple(positive, small), { minLength: 1, maxLength: 4 }), (roots) => {
        const one = worked(`Solve ${printed(roots.map(([a, b]) => [a, -b]).reduce(times))} = 0`);
        const values = [...new Map(roots.map(([a, b]) => [b / a, `${b}/${a}`])).values()];
        expect(matchesAnswer(values.join(', '), one.answer), one.text).toBe(true);
        expectSound(one);
      }),
    ));

  it('factors completely, and leaves a prime quadratic whole', () =>
    holds(
      fc.property(fc.uniqueArray(small, { minLength: 1, maxLength: 3 }), positive, (roots, k) => {
        const factors = [...roots.toSorted((a, b) => a - b).map((root) => [1, root]), [1, 1, k]];
        const one = worked(`Factor ${printed(factors.reduce(times))}`);
        const expected = factors.map((factor) => `(${printed(factor)})`).join('');
        expect(one.text).toBe(expected.replaceAll('1x', 'x').replaceAll('^2', '²').replaceAll('-', '−'));
        expectSound(one);
      }),
    ));

  it('solves a system at the point that it was drawn through', () =>
    holds(
      fc.property(small, small, small, small, small, small, (a, b, c, d, x, y) => {
        const line = (p: number, q: number) => `${p}x + ${q}y = ${p * x + q * y}`.replace('+ -', '- ');
        const one = worked(`Solve the system ${line(a, b)} and ${line(c, d)}`);
        expect(one.text).toBe(
          a * d === b * c ? 'Infinitely many solutions' : `x = ${x}, y = ${y}`.replaceAll('-', '−'),
        );
        expectSound(one);
      }),
    ));

  it('reverses an inequality exactly when it divides by a negative number', () =>
    holds(
      fc.property(small, small, small, (a, b, end) => {
        const one = worked(`Solve ${printed([a, b])} ≤ ${a * end + b}`);
        expect(one.text).toBe(`x ${a > 0 ? '≤' : '≥'} ${end}`.replace('-', '−'));
        expectSound(one);
      }),
    ));
});

describe('what has no answer, or more than it seems', () => {
  it.each([
    ['Solve 4(x + 1) = 4x − 2', 'No solution'],
    ['Solve (x² − 4)/(x − 2) = x + 2', 'x ≠ 2'],
    ['Solve x²/(x − 3) = 9/(x − 3)', 'x = −3'],
    ['Solve √(2x + 3) = x', 'x = 3'],
    ['Solve √(x − 1) + 4 = 2', 'No solution'],
    ['Solve |x + 2| = 3x', 'x = 1'],
    ['Solve |x − 1| < −2', 'No solution'],
    ['Solve (x − 3)² ≤ 0', 'x = 3'],
    ['Solve 1/x < 2', 'x < 0 or x > 1/2'],
    ['Solve √(x − 1) < 2', '1 ≤ x < 5'],
    ['Solve the system x + y = 2 and 2x + 2y = 5', 'No solution'],
    ['Solve 3x + 2y = 18 for y when x = 4', 'y = 3'],
    ['Simplify (3x + 1)/0', 'Undefined'],
    ['Simplify √(−16)', 'Not a real number'],
    ['Simplify ∜(81x⁴)', '3|x|'],
    ['Simplify 24x⁶ ÷ 8x²', '3x⁴'],
    [String.raw`Simplify \(\frac{x}{2}{y}^{2} \cdot 4\)`, '2xy²'],
  ])('%s', (problem, key) => expect(worked(problem).text).toBe(key));

  it('offers the extraneous root as a distractor', () => {
    const options = worked('Solve √(2x + 3) = x').options({ count: 4, keyRank: 0, seed: 0 });
    expect(options.map(({ text }) => text)).toContain('x = −1 or x = 3');
  });

  it('says when a story does not fix its quantity', () => {
    expect(stated(['w*(w + 3) = 40'], 'value(w)')).toMatchObject({
      outcome: 'ambiguous',
      answers: [{ value: -8 }, { value: 5 }],
    });
    expect(stated(['a + b = 10'], 'value(a)').outcome).toBe('underdetermined');
    expect(stated(['a + b = 10', 'a + b = 12'], 'value(a)').outcome).toBe('contradictory');
    expect(stated(['a + b = 10'], 'value(2*a + 2*b)')).toMatchObject({ worked: { text: '20' } });
  });
});

describe('bad input', () => {
  it.each([
    ['Solve x^13 + x = 1', /degree is 13; the limit is 12/],
    ['Expand (x + 1)^500', /is 500; the limit is 12/],
    ['Expand (a + b + c + d + 1)^12', /terms is \d+; the limit is 100/],
    ['Simplify (2x)^99999', /the limit is 200/],
    ['Solve 1234567890123x = 1', /the limit is 12/],
    ['Solve 1/2x + 3 = 7', /brackets must show/],
    ['Simplify x^1/2 * x^1/2', /where the exponent ends/],
    ['Simplify √(x² + 4)', /single positive term/],
  ])('refuses %s, and says why', (problem, reason) =>
    expect(solved(problem)).toMatchObject({ reason: expect.stringMatching(reason) }),
  );

  it.each([
    'Simplify (2 + 3i)(1 − i)',
    'Solve 2x + 3 = 11 for positive even x',
    'Solve 2x + 3 = 11 and double the result',
    'Simplify 3x + 2x apples',
    'Find the sum of the roots of x² − 5x + 6 = 0',
    'Solve 2x + 3y = 6',
    'Find the complex solutions of x² + 4 = 0',
  ])('does not take "%s" for a plain exercise', (problem) => {
    const result = solved(problem);
    expect(result.outcome === 'determined' && result.worked.topic.id).not.toBe('algebra');
  });

  it('refuses a name that may be a product', () => {
    expect(stated(['xy = 6', 'x = 2'], 'value(y)')).toMatchObject({
      reason: expect.stringMatching(/one letter, not xy/),
    });
  });
});

describe('problems as teachers type them', () => {
  it.each([
    ['Simplify a x a x a', 'a³', 'Simplify a × a × a.'],
    ['Simplify 2a x 3b', '6ab', 'Simplify 2a·3b.'],
    ['Simplify 3 × a × b', '3ab', 'Simplify 3 × a × b.'],
    ['Simplify a × a + b × b', 'a² + b²', 'Simplify a·a + b·b.'],
    ['Factor 6 x y + 3 y', '3y(2x + 1)', 'Factor 6xy + 3y completely.'],
    ['Solve 0.4x = 1. Give your answer as a fraction.', 'x = 5/2', 'Solve 0.4x = 1. Give the answer as a fraction.'],
    ['Solve 4x = 10. Give your answer as a decimal.', 'x = 2.5', 'Solve 4x = 10. Give the answer as a decimal.'],
    ['Rationalise the denominator of 6/√3', '2√3', 'Rationalize the denominator and simplify 6/√3.'],
    ['Find the positive solution of x² − 2x − 15 = 0', 'x = 5', 'Solve x² − 2x − 15 = 0, where x > 0.'],
    ['Find the square root of 49', '7', 'Simplify √49.'],
    ['Evaluate 3/y when y = 0', 'Undefined', 'Given that y = 0, find the value of 3/y.'],
  ])('%s', (problem, key, stem) => {
    expect([worked(problem).text, worked(problem).stem(false), worked(stem).text]).toEqual([key, stem, key]);
  });

  it('declines an x that may be a times sign, and a decimal that does not end', () => {
    expect(solved('Simplify p x q')).toMatchObject({ reason: expect.stringContaining('times sign') });
    expect(solved('Solve 3x = 10. Give your answer as a decimal.')).toMatchObject({
      reason: expect.stringContaining('how to round'),
    });
  });

  it.each(['Solve 2x + 3 = 11 (2)', 'Expand (x + 3)(x − 2) (2)', 'Simplify (a) 3x + 2x'])(
    'does not multiply by the marks or the label in %s',
    (problem) => expect(solved(problem).outcome).toBe('unread'),
  );

  it('leaves the constants of a known formula alone', () => {
    expect([...worked('Solve for h: V = (1/3)πr²h').variedSpecs(0)]).toEqual([]);
  });

  it('says why a boundary belongs to the solution', () => {
    expect(worked('Solve (x − 2)² ≤ 0').solution()).toContain('it holds at 2');
  });
});
