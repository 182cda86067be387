import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Answer } from '../../../domain/maths/answers/answer.js';
import { exactForm } from '../../../domain/maths/answers/exact-form.js';
import { formatAnswer, formatNumber } from '../../../domain/maths/answers/format.js';
import { interval, only } from '../../../domain/maths/answers/intervals.js';
import { evaluateArithmetic } from '../../../domain/maths/expression/arithmetic.js';
import { displayTerm } from '../../../domain/maths/expression/display-term.js';
import { parseTerm } from '../../../domain/maths/expression/parse-term.js';
import { printTerm } from '../../../domain/maths/expression/print-term.js';
import { readExpression, readNumber } from '../../../domain/maths/expression/read-expression.js';
import type { Term } from '../../../domain/maths/expression/terms.js';
import { call, nameTerm, numberTerm } from '../../../domain/maths/expression/terms.js';
import { seededRandom } from '../../../domain/random.js';

const { PI, sqrt } = Math;

test.each([
  [sqrt(325), '5√13'],
  [(3 * PI) / 4, '3π/4'],
  [7 / 3, '7/3'],
  [2 + sqrt(3), '2 + √3'],
  [36 - 9 * PI, '36 − 9π'],
  [6 * PI - 9 * sqrt(3), '6π − 9√3'],
  [-1 / sqrt(2), '−√2/2'],
  [(1 + sqrt(5)) / 2, '(1 + √5)/2'],
  [36 / 5, '7.2'],
  [3426.49, '3426.49'],
  [0.1 + 0.2, '0.3'],
  [4.999999999999, '5'],
  [-0, '0'],
  [1e12, '1000000000000'],
])('%d is shown exactly, as %s', (value, text) => {
  expect(formatNumber(value)).toBe(text);
});

test.each([
  [Number(PI.toFixed(8)), '3.14'],
  [Number(sqrt(2).toFixed(8)), '1.41'],
  [0.33333333, '0.333'],
  [10 * Math.sin(0.7), '6.44'],
  [5.00000123456, '5.00'],
  [Math.sin(0.000123), '0.000123'],
])('%d is only near an exact form, so it is rounded to %s', (value, text) => {
  expect(formatNumber(value)).toBe(text);
});

test('arbitrary numbers get no exact form', () => {
  const random = seededRandom('coincidence');
  const values = Array.from({ length: 1000 }, () => 10 ** (4 * random() - 1));
  expect(values.filter(exactForm)).toEqual([]);
});

test('a form survives the noise of solving, and reads back as its value', () => {
  const whole = (max: number) => fc.integer({ min: -max, max });
  const parts = fc.tuple(
    whole(40),
    whole(20),
    fc.constantFrom(1, PI, sqrt(2), sqrt(3), sqrt(7)),
    fc.constantFrom(1, 2, 3, 4),
  );
  fc.assert(
    fc.property(parts, ([a, b, constant, divisor]) => {
      const value = (a + b * constant) / divisor;
      expect(readNumber(formatNumber(value * (1 + 1e-13)))).toBeCloseTo(value, 11);
    }),
    { seed: 4, numRuns: 300 },
  );
});

test.each<[Answer, number | undefined, string]>([
  [{ type: 'number', value: 47, unit: '°' }, undefined, '47°'],
  [{ type: 'number', value: 36 - 9 * PI, unit: 'cm²' }, undefined, '(36 − 9π) cm²'],
  [{ type: 'number', value: 7, unit: 'm' }, 2, '7.00 m'],
  [{ type: 'number', value: 2.4999999999999996 }, 0, '3'],
  [{ type: 'number', value: -1.005 }, 2, '−1.01'],
  [{ type: 'number', value: -0.001 }, 1, '0.0'],
  [{ type: 'point', value: [-2, PI] }, undefined, '(−2, π)'],
  [{ type: 'intervals', value: [only(-1), only(0), interval(2, Infinity, true)] }, undefined, '{−1, 0} ∪ [2, ∞)'],
  [{ type: 'equation', value: 'y = 1.23456789012345*x' }, undefined, 'y = 1.23x'],
])('%j to %s places is %s', (answer, decimals, text) => {
  expect(formatAnswer(answer, { decimals })).toBe(text);
});

test.each([
  ['2*x^2 - 3*x + 1', '2x² − 3x + 1'],
  ['3/4*x', '(3/4)x'],
  ['1/(2*x)', '1/(2x)'],
  ['3*2^x', '3·2ˣ'],
  ['sqrt(3)*x', '√3·x'],
  ['-(x + 1)^2', '−(x + 1)²'],
  ['(-2)^x', '(−2)ˣ'],
  ['exp(-0.5*x)', 'e^(−0.5x)'],
  ['2*sin(pi*x)', '2 sin(πx)'],
  ['log(x - 1, 2)', 'log₂(x − 1)'],
  ['-2 <= x < 5', '−2 ≤ x < 5'],
])('%s is displayed as %s', (text, shown) => {
  expect(displayTerm(parseTerm(text))).toBe(shown);
});

test('what is displayed means what the term means', () => {
  const leaf = fc.oneof(fc.constantFrom(2, 3, 10, 0.5).map(numberTerm), fc.constantFrom('x', 'pi').map(nameTerm));
  const { term } = fc.letrec<{ term: Term }>((tie) => ({
    term: fc.oneof(
      { maxDepth: 3 },
      leaf,
      fc.tuple(fc.constantFrom('+', '-', '*', '*', '/', '^'), tie('term'), tie('term')).map((parts) => call(...parts)),
      fc.tuple(fc.constantFrom('neg', 'sqrt', 'abs', 'exp', 'ln', 'sin'), tie('term')).map((parts) => call(...parts)),
    ),
  }));
  const valueOfTerm = (of: Term): number => evaluateArithmetic(of, (name) => (name === 'x' ? 1.37 : undefined));
  fc.assert(
    fc.property(term, (original) => {
      const [value, shown] = [valueOfTerm(original), displayTerm(original)];
      fc.pre(Math.abs(value) < 1e6);
      const read = readExpression(shown);
      expect(read && valueOfTerm(read), `${printTerm(original)} as ${shown}`).toBeCloseTo(value, 6);
    }),
    { seed: 4, numRuns: 3000 },
  );
});
