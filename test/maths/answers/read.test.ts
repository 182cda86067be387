import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Answer } from '../../../domain/maths/answers/answer.js';
import { formatAnswer } from '../../../domain/maths/answers/format.js';
import { interval, only, union } from '../../../domain/maths/answers/intervals.js';
import { parseAnswer } from '../../../domain/maths/answers/parse.js';
import { matchesAnswer, sameAnswer } from '../../../domain/maths/answers/same.js';
import { plainNotation } from '../../../domain/maths/text/plain-notation.js';

const tex = String.raw;
const number = (value: number, unit?: string): Answer => ({ type: 'number', value, ...(unit && { unit }) });
const equation = (value: string): Answer => ({ type: 'equation', value });

test.each([
  [tex`$\frac{1}{2}x^{2} \leq 3\sqrt{5}$`, '(1/2)x^2 <= 3sqrt(5)'],
  [tex`\(m\angle ABC = 47^{\circ}\)`, 'm∠ABC = 47°'],
  [tex`$\overline{AB} \parallel \overline{CD}$`, 'AB ∥ CD'],
  [tex`\frac{x+1}{2x}`, '(x+1)/(2x)'],
  [tex`\sqrt[3]{x}`, 'cbrt(x)'],
  ['2πr² − √7', '2pi r^2 - sqrt(7)'],
  ['Pens cost $5 and books $8.', 'Pens cost $5 and books $8.'],
  [tex`\unknown{x}`, tex`\unknown{x}`],
])('%s is plainly %s', (text, plain) => {
  expect(plainNotation(text)).toBe(plain);
});

test.each([
  [tex`7 \sqrt { 6 }`, '7√6'],
  ['9√{2}', '9√2'],
  [tex`\frac { 11 } { 2 } \sqrt { 3 }`, '11√3/2'],
  [tex`-\dfrac{5}{7}`, '−5/7'],
  [tex`2\frac{1}{4}`, '2.25'],
  ['3½', '3.5'],
  ['1 1/2 inches', '1.5 in'],
  ['12,500', '12500'],
  ['６４', '64'],
  [tex`38 ^\circ`, '38°'],
  ['$$h=4.50$$', '4.5'],
  ['gradient =-6', '−6'],
  ['m∠B ≈ 53.1 degrees', '53.1°'],
  [tex`Area $=49 \pi \mathrm{~m}^{2}$`, '49π m²'],
  ['18 square feet', '18 ft²'],
  ['5平方米', '5 m²'],
  ['$40', '$40'],
  [tex`\sin 30^\circ`, '0.5'],
  ['log₂ 8', '3'],
  [tex`\left(\frac{\pi}{2}, -1\right)`, '(π/2, −1)'],
  ['[-4,9)', '[−4, 9)'],
  [tex`(-\infty, 0) \cup (0, \infty)`, '(−∞, 0) ∪ (0, ∞)'],
  ['x < 1 or x ≥ 3', '(−∞, 1) ∪ [3, ∞)'],
  ['7 > y ≥ 2', '[2, 7)'],
  ['{x | x ≠ 2}', '(−∞, 2) ∪ (2, ∞)'],
  ['all real numbers', '(−∞, ∞)'],
  ['x = 3 or x = -1', '{−1, 3}'],
  ['x = 1 ± √2', '{1 − √2, 1 + √2}'],
  ['g(x) = 2|x - 1|', 'y = 2|x − 1|'],
  ['y=-3 t+40', 'y = −3t + 40'],
  ['yes.', 'Yes'],
])('%s reads as %s', (text, shown) => {
  expect(formatAnswer(parseAnswer(text)!)).toBe(shown);
});

test.each([
  '',
  'B',
  'cannot be determined',
  '2r',
  '1/0',
  '3 4',
  '4\n-4',
  'about five',
  'y > 2x',
  '(1, 2, 3)',
  '[5, 1]',
  '12 apples',
  'constructor',
  'process.exit(1)',
  '('.repeat(300),
])('%j is not read as a key', (text) => {
  expect(parseAnswer(text)).toBeUndefined();
});

test('no text makes the reader throw', () => {
  const token = fc.constantFrom(
    ...'( ) [ ] { } , = < ≥ | ^ _ - $ ° √ ² π ∞ ∪ x y 2 0.5 sin log \\frac \\sqrt \\text \\'.split(' '),
    ' ',
  );
  fc.assert(
    fc.property(fc.string({ unit: token, maxLength: 14, size: 'max' }), (text) => {
      const answer = parseAnswer(text);
      if (answer) expect(matchesAnswer(text, answer)).toBe(true);
    }),
    { seed: 4, numRuns: 3000 },
  );
});

test.each([
  ['7.2', '36/5', true],
  ['2/√2', '√2', true],
  ['5 cm', '5', true],
  ['5 cm', '5 m', false],
  ['5 cm²', '5 square centimetres', true],
  ['3.14', 'π', false],
  ['(1, 2)', '(2, 1)', false],
  ['[1, 2)', '[1, 2]', false],
  ['[0, 1] ∪ (1, 2)', '0 ≤ x < 2', true],
  ['y - 1 = 2(x - 3)', '2x - y = 5', true],
  ['y = (x - 1)(x + 1)', 'f(x) = x² - 1', true],
  ['h = 5t + 1', 'y = 5x + 1', true],
  ['x = 5y + 1', 'y = 5x + 1', false],
  ['xy = 4', 'y = 4/x', true],
  ['x²/4 + y²/9 = 1', '9x² + 4y² = 36', true],
  ['x²/4 + y²/9 = 1', 'x²/9 + y²/4 = 1', false],
  ['y = √x', 'y² = x', false],
  ['y = |x|', 'y = x', false],
  ['y = ln(x²)', 'y = 2 ln x', false],
  ['y = 4^x', 'y = 2^(2x)', true],
  ['y = 2^x', 'y = 2^x + 0.001', false],
  ['y = sin(x + π/2)', 'y = cos x', true],
  ['y = √(x - 90000)', 'y = √(x - 90001)', false],
])('%s and %s are the same: %s', (first, second, same) => {
  expect(sameAnswer(parseAnswer(first)!, parseAnswer(second)!)).toBe(same);
  expect(sameAnswer(parseAnswer(second)!, parseAnswer(first)!)).toBe(same);
});

test.each<[string, Answer, boolean]>([
  ['18.03', number(Math.sqrt(325)), true],
  ['18.0', number(Math.sqrt(325)), true],
  ['18.02', number(Math.sqrt(325)), false],
  ['-18.03', number(Math.sqrt(325)), false],
  ['53°', number(53.13010235415598, '°'), true],
  ['1', number(Math.SQRT2), false],
  ['8', number(7.5), false],
  ['100', number(100.25), false],
  ['1/3', number(0.3), false],
  ['1,234.57', number(1234.5678), true],
  ['(2, 5)', { type: 'point', value: [2, 5] }, true],
  ['(2, 5)', { type: 'intervals', value: [interval(2, 5)] }, true],
  ['(1.41, 2)', { type: 'point', value: [Math.SQRT2, 2] }, true],
  ['x = 3', { type: 'intervals', value: [only(3)] }, true],
  ['x = 2', number(2), true],
  ['x = 2', equation('x = 2'), true],
  ['y = 2', equation('x = 2'), false],
  ['0.5x^2', equation('y = x^2/2'), true],
  ['Yes', number(1), false],
])('%s states %j: %s', (text, answer, matches) => {
  expect(matchesAnswer(text, answer)).toBe(matches);
});

test('a whole number is a rounding where the problem asks for one', () => {
  expect(matchesAnswer('7', number(7.19), { decimals: 0 })).toBe(true);
  expect(matchesAnswer('7', number(7.19))).toBe(false);
});

test('every key matches its own formatted text', () => {
  const value = fc.oneof(
    fc.integer({ min: -999_999, max: 999_999 }).map((whole) => whole / 997),
    fc
      .tuple(fc.integer({ min: -30, max: 30 }), fc.constantFrom(1, 1 / 3, Math.PI, Math.SQRT2, Math.sin(1)))
      .map(([a, b]) => a * b + 0),
  );
  const span = fc.tuple(value, fc.constantFrom(0.5, 7, Infinity), fc.boolean(), fc.boolean());
  const answer = fc.oneof(
    fc.tuple(value, fc.constantFrom(undefined, '°', 'cm', 'm²')).map(([size, unit]) => number(size, unit)),
    fc.tuple(value, value).map((point): Answer => ({ type: 'point', value: point })),
    fc.array(span, { maxLength: 3 }).map((spans): Answer => {
      const parts = spans.map(([from, length, ...closed]) => interval(from, from + length, ...closed));
      return { type: 'intervals', value: union(parts) };
    }),
    fc.tuple(value, value).map(([slope, height]) => equation(`y = ${slope}*x + ${height}`)),
  );
  fc.assert(
    fc.property(answer, (key) => {
      expect(matchesAnswer(formatAnswer(key), key), formatAnswer(key)).toBe(true);
    }),
    { seed: 4, numRuns: 300 },
  );
});
