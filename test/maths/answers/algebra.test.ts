import { describe, expect, it } from 'vitest';
import { readTypedKey } from '../../../adapters/importers/typed-key.js';
import { expectedAnswer, isRightAnswer } from '../../../domain/learners/expected-answer.js';
import type { Answer } from '../../../domain/maths/answers/answer.js';
import { formatAnswer } from '../../../domain/maths/answers/format.js';
import { ALL_NUMBERS, interval } from '../../../domain/maths/answers/intervals.js';
import { matchesAnswer, sameAnswer } from '../../../domain/maths/answers/same.js';

const expression = (value: string, variable?: string): Answer => ({ type: 'expression', value, variable });
const roots = (...value: string[]): Answer => ({ type: 'roots', value, variable: 'x' });
const where = (...value: (typeof ALL_NUMBERS)[]): Answer => ({ type: 'intervals', value, variable: 'x' });
const itemOf = (key: Answer, text = formatAnswer(key)) => ({ key: { ...key, text }, options: [] });
const OURS = { isOurs: true, mayBeLetter: true };

const CASES: [Answer, shown: string, same: string[], other: string[]][] = [
  [expression('(x - 1)*(x + 1)'), '(x − 1)(x + 1)', ['x^2-1', '$x^{2}-1$'], ['x^2+1', 't^2-1', 'no idea']],
  [expression('3*x^2*y^3'), '3x²y³', ['3y^3x^2', '3xxy^3'], ['3x^3y^2']],
  [expression('2*sqrt(x - 1000)'), '2√(x − 1000)', ['sqrt(4x-4000)'], ['sqrt(2x-2000)']],
  [expression('abs(t)'), '|t|', ['√(t²)'], ['t']],
  [expression('I/(P*t)', 'r'), 'r = I/(P·t)', ['r = \\frac{I}{Pt}', 'I/(tP)'], ['P = I/(Pt)', 'r = Pt/I']],
  [expression('3.2*10^-14'), '3.2·10⁻¹⁴', ['3.2 x 10^-14', '32×10⁻¹⁵'], ['3.2×10⁻¹⁵', '0']],
  [roots('-3', '5'), 'x = −3 or x = 5', ['5, -3', '{-3, 5}', 'x=5 and x=-3', 'x = 1 ± 4'], ['5', '3, -5']],
  [roots('1 - sqrt(2)', '1 + sqrt(2)'), 'x = 1 − √2 or x = 1 + √2', ['x = (2 ± √8)/2', '2.41, -0.41'], ['1 ± 2']],
  [roots('5'), 'x = 5', ['5', '5 = x'], ['-5', 'No solution']],
  [roots(), 'No solution', ['no real solutions', '∅'], ['0']],
  [
    { type: 'solution', value: { a: '4', b: '1/2' } },
    'a = 4, b = 1/2',
    ['b=0.5 and a=4', '(4, 1/2)'],
    ['(1/2, 4)', 'x=4, y=1/2'],
  ],
  [{ type: 'ratio', value: [2, 3] }, '2 : 3', ['4:6', '2 to 3', '2/3'], ['3:2', '2:3:3']],
  [{ type: 'text', value: 'Blue' }, 'Blue', ['blue.'], ['Red']],
  [where(interval(-Infinity, 4, false, true)), 'x ≤ 4', ['(−∞, 4]', '4 >= x'], ['x < 4']],
  [where(interval(-1, 3, false, true)), '−1 < x ≤ 3', ['x > -1 and x <= 3', '(-1, 3]'], ['x > -1 or x <= 3']],
  [where(interval(-Infinity, 1), interval(3, Infinity, true)), 'x < 1 or x ≥ 3', ['(-inf,1) U [3,inf)'], ['x < 1']],
  [where(interval(-Infinity, 2), interval(2, Infinity)), 'x ≠ 2', ['x < 2 or x > 2'], ['x = 2']],
  [where(ALL_NUMBERS), 'All real numbers', ['(-∞, ∞)', 'Infinitely many solutions'], ['No solution']],
  [{ type: 'number', value: 12.5, unit: '£' }, '£12.50', ['£12.5', '12.50'], ['$12.50']],
  [{ type: 'number', value: -1200, unit: '€' }, '−€1200', ['-€1,200', '-1200 euros'], ['€1200']],
  [
    { type: 'number', value: 60, unit: 'tickets' },
    '60 tickets',
    ['60', '60 adult tickets'],
    ['60 seats', '60 cm', '61 tickets'],
  ],
  [
    { type: 'number', value: 3 },
    '3',
    ['3 students', '3 months', '3 boxes per hour'],
    ['3 million', '3 fifths', '3 squared', '3 hundredths', '3 more'],
  ],
  [{ type: 'number', value: -2, unit: '°C' }, '−2 °C', ['-2°C', '-2'], ['-2°F']],
  [{ type: 'number', value: 37.5, unit: '%' }, '37.5%', ['37.5 per cent', '37 1/2%'], ['0.375']],
  [{ type: 'number', value: 24, unit: 'cm³' }, '24 cm³', ['24 cubic centimetres', '24 cm cubed'], ['24 cm²']],
];

describe.each(CASES)('%j', (key, shown, same, other) => {
  it('is shown, and known in other writings', () => {
    expect(formatAnswer(key)).toBe(shown);
    expect([shown, ...same, ...other].filter((text) => matchesAnswer(text, key))).toEqual([shown, ...same]);
  });

  it('marks itself right, and is imported from an object or from cells', () => {
    expect(isRightAnswer(shown, itemOf(key))).toBe(true);
    expect(readTypedKey(itemOf(key), OURS)).toEqual(itemOf(key).key);
    const fromCells = readTypedKey({ key: shown, key_type: key.type }, OURS);
    expect([fromCells.type, sameAnswer(fromCells, key)]).toEqual([key.type, true]);
  });
});

it.each<[Answer, string, right: string[], wrong: string[]]>([
  [expression('(x + 3)^2'), '(x + 3)²', ['(3+x)(x+3)'], ['x^2+6x+9']],
  [expression('2*x + 6'), '2x + 6', ['6+2x'], ['2(x+3)', 'x+x+6']],
  [expression('2^3*3'), '2³ × 3', ['3*2*2*2'], ['24', '4*6']],
  [expression('3.2*10^4'), '3.2 × 10⁴', ['3.2x10^4'], ['32000', '32*10^3']],
  [{ type: 'ratio', value: [2, 3] }, '2 : 3', ['2:3', '2 to 3'], ['4:6']],
  [{ type: 'number', value: 1.25, form: 'fraction' }, '5/4', ['1 1/4', '1¼'], ['10/8', '1.25', '-5/4', '11/4']],
  [{ type: 'number', value: 1.25, form: 'mixed' }, '1 1/4', ['1¼'], ['5/4']],
])('marks the form of %j', (key, text, right, wrong) => {
  expect([...right, ...wrong].filter((typed) => isRightAnswer(typed, itemOf(key, text)))).toEqual(right);
});

it('gives an LMS one root as a number, and several in either order', () => {
  expect(expectedAnswer(itemOf(roots('5')))).toMatchObject({ shape: 'number', value: 5, tolerance: 0 });
  expect(expectedAnswer(itemOf(roots('-3', '5')))).toMatchObject({ accepted: expect.arrayContaining(['5,-3']) });
});

it('takes a list of amounts without its currency', () => {
  const item = { ...itemOf({ type: 'text', value: '£24 and £36' }), spec: {} };
  expect(expectedAnswer(item)).toMatchObject({ accepted: expect.arrayContaining(['24, 36', '24 and 36']) });
  expect(['24:36', '36, 24'].map((typed) => isRightAnswer(typed, item))).toEqual([true, false]);
});

it('refuses an imported term that cannot be read', () => {
  expect(() => readTypedKey(itemOf(expression('2 +* x'), '?'), OURS)).toThrow('the key must be like');
});
