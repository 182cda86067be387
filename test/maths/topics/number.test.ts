import fc from 'fast-check';
import Fraction from 'fraction.js';
import { describe, expect, it } from 'vitest';
import { readProblem, solveSpec, type Worked } from '../../../domain/maths/index.js';
import type { FigureSpec } from '../../../domain/maths/spec.js';
import { falseEquations } from '../../../domain/maths/steps/false-equations.js';
import { plainNotation } from '../../../domain/maths/text/plain-notation.js';
import { fromWords, inWords } from '../../../domain/maths/topics/number/number-words.js';
import { number } from '../../../domain/maths/topics/number/topic.js';

const specOf = (ask: string, facts: string[] = [], unit?: string): FigureSpec => ({
  objects: [],
  constraints: facts.map((fact) => ({ fact })),
  ask,
  unit,
});

function worked(problem: string | FigureSpec): Worked {
  const spec = typeof problem === 'string' ? readProblem(problem) : problem;
  const solving = 'doubt' in spec ? undefined : solveSpec(spec, 0);
  if (solving?.outcome !== 'determined')
    throw new Error(`${JSON.stringify(problem)}: ${JSON.stringify(solving ?? spec)}`);
  return solving.worked;
}

const optionsOf = (problem: string | FigureSpec): string[] =>
  worked(problem)
    .options({ count: 4, keyRank: 1, seed: 0 })
    .map(({ text }) => text);

describe('any calculation', () => {
  type Sum = [text: string, value: Fraction | undefined];
  const count = fc.integer({ min: 1, max: 30 });
  const literal: fc.Arbitrary<Sum> = fc.oneof(
    count.map((n): Sum => [`${n}`, new Fraction(n)]),
    count.map((n): Sum => [`(−${n})`, new Fraction(-n)]),
    count.map((n): Sum => [`${n / 4}`, new Fraction(n, 4)]),
    fc.tuple(count, count).map(([n, d]): Sum => [`\\frac{${n}}{${d}}`, new Fraction(n, d)]),
    fc.tuple(count, count).map(([n, d]): Sum => [`${n} 1/${d + 1}`, new Fraction(1, d + 1).add(n)]),
  );
  const operations = { '+': 'add', '−': 'sub', '×': 'mul', '÷': 'div' } as const;
  const joined = (side: fc.Arbitrary<Sum>): fc.Arbitrary<Sum> =>
    fc
      .tuple(side, fc.constantFrom(...Object.entries(operations)), side)
      .map(([[left, a], [sign, method], [right, b]]) => [
        `${left} ${sign} ${right}`,
        b?.n === 0n && method === 'div' ? undefined : b && a?.[method](b),
      ]);
  const bracketed = joined(literal).map(([text, value]): Sum => [`[${text}]`, value]);

  it('has the exact value, true steps, a stem that reads back, and one right option', () => {
    fc.assert(
      fc.property(joined(fc.oneof(literal, bracketed)), ([text, value]) => {
        const found = worked(`Evaluate ${text}.`);
        if (!value) return void expect(found.text).toBe('Undefined');
        expect(found.answer.value).toBe(value.valueOf());
        // The check takes the 3/2 of "(1 ÷ 3/2)" for two divisions.
        const solution = found.solution().replace(/÷ (\d+\/\d+)/g, '÷ ($1)');
        expect(falseEquations(solution, {}, { isStrict: true })).toEqual([]);
        expect(worked(found.stem(false)).answer.value).toBe(value.valueOf());
        const options = found.options({ count: 5, keyRank: 2, seed: 0 });
        expect(options.filter(({ text: option }) => found.isKey(option))).toHaveLength(1);
      }),
      { seed: 14, numRuns: 60 },
    );
  });
});

it('reads back any number that it puts in words', () => {
  fc.assert(
    fc.property(fc.bigInt(-(10n ** 12n), 10n ** 12n), fc.constantFrom(1n, 10n, 100n), (digits, scale) => {
      const value = new Fraction(digits, scale);
      expect(fromWords(inWords(value) ?? '')?.value.toFraction()).toBe(value.toFraction());
    }),
    { seed: 14 },
  );
});

it.each([
  ['Simplify: 42 ÷ 7 + 5(9 − 6)', '21'],
  ['Simplify: |9 − 15| − 2|7 − 6|', '4'],
  ['Divide: 4,236 ÷ 6', '706'],
  ['Work out 3½ × 1⅕. Give your answer as a mixed number.', '4 1/5'],
  ['Divide: 4/9 ÷ 2/3', '2/3'],
  ['Evaluate 2^-3', '1/8'],
  ['Subtract: 20 − 7.36', '12.64'],
  ['Write 5/6 as a decimal.', '0.8333…'],
  ['Write 2/3 as a percent.', '66 2/3%'],
  ['Convert 12.5% to a fraction.', '1/8'],
  ['Write 2.6 × 10³ as an ordinary number.', '2600'],
  ['Round 0.04567 to 2 significant figures.', '0.046'],
  ['Write as a decimal: forty-three thousandths.', '0.043'],
  ['Is 91 a prime number?', 'No'],
  ['Increase $45 by 10%.', '$49.50'],
  ['Express 30 cm as a percentage of 2 m.', '15%'],
  ['Find the simple interest on $2,000 at 4% per year for 3 years.', '$240'],
  ['Simplify the ratio 12 : 18.', '2 : 3'],
  ['Convert 2.5 km to metres.', '2500 m'],
  ['Find the nth term of the geometric sequence 3, 6, 12, ...', '3 × 2ⁿ⁻¹'],
  ['Find the sum of the infinite geometric series 8 + 4 + 2 + ...', '16'],
  ['Which term of the sequence 5, 9, 13, ... is 101?', '25'],
  ['Find the 10th term of the sequence with nth term 3n + 2.', '32'],
  ['Translate and simplify: the sum of 5 and −12, increased by 3.', '−4'],
  ['An arithmetic sequence has first term 7 and common difference −2. Find the 15th term.', '−21'],
  ['List the first five multiples of 7.', '7, 14, 21, 28, 35'],
  ['Find the unit rate: 180 miles in 4 hours.', '45 mi/h'],
])('solves %s', (problem, key) => {
  expect(worked(problem).text).toBe(key);
  expect(falseEquations(worked(problem).solution(), {}, { isStrict: true })).toEqual([]);
});

it('works through the order of operations a line at a time', () => {
  expect(worked('Evaluate 20 − 2 × (1 + 2)²').solution().split('\n').slice(0, 4)).toEqual([
    'Inside the brackets, add: 20 − 2 × (1 + 2)² = 20 − 2 × 3².',
    'Work out the power: 20 − 2 × 3² = 20 − 2 × 9.',
    'Multiply: 20 − 2 × 9 = 20 − 18.',
    'Subtract: 20 − 18 = 2.',
  ]);
});

it('offers the mistakes that students make', () => {
  expect(optionsOf('Work out 2 + 3 × 4')).toContain('20');
  expect(optionsOf('Add: 1/2 + 1/3')).toContain('2/5');
  expect(optionsOf('After a 20% discount, the price is £64. Find the original price.')).toContain('£76.80');
});

it('offers no more options than there are answers', () => {
  expect(optionsOf('Fill in the blank with <, > or =: 0.3 ___ 1/3').sort()).toEqual(['<', '=', '>']);
  expect(worked('Fill in the blank with <, > or =: 0.3 ___ 1/3').text).toBe('<');
  expect(optionsOf('Which is larger, 3/5 or 5/8?').sort()).toEqual(['3/5', '5/8']);
});

it.each<[FigureSpec, string]>([
  [specOf('calculate("buses")', ['"buses" = roundUp(130/24)']), '6'],
  [specOf('calculate("left")', ['"boxes" = roundDown(50/6)', '"left" = 50 - 6*"boxes"']), '2'],
  [specOf('"mass"', ['"mass" = 250*(1 - 15/100)'], 'g'), '212.5 g'],
  [specOf('calculate("each")', ['"each" = 100/3'], '$'), '$33.33'],
  [specOf('calculate("wait")', ['"wait" = lcm(12, 18)'], 'min'), '36 min'],
])('measures a story: %j', (spec, key) => {
  expect(worked(spec).text).toBe(key);
});

it('says how money is rounded only where it is', () => {
  expect(worked('Find 12.5% of $19.99.').roundingNote()).toContain('hundredth');
  expect(worked('Find 10% of $15.').roundingNote()).toBeUndefined();
});

it.each([
  'Calculate 6 ÷ 2(1 + 2)',
  'Work out 80 + 10%',
  'Estimate 49 × 21',
  'Write 0.333... as a fraction',
  'Work out 3 + 4. (2)',
  'Find the LCM of 100,200 and 300',
  'Calculate 1,5 + 2,5',
  'Calculate 2 5/4',
  'Calculate 3 + 4 in base 5',
  'Find 20% of 50 and add 3',
  'Find the percent increase from 80 to 60.',
  'Round 34.5 cm to the nearest metre',
  'Find the next term of the sequence 1, 2, 4, ...',
  'Find the nth term of the arithmetic sequence 2, 4, 8, 16',
  'Simplify the difference of 9 and 4 times 2',
  'Write as a decimal: one hundred and five thousandths',
  'Round 345 to 10',
  'Write 3000 + 400 + 5 in standard form',
  'Evaluate 27^2/3',
  '1914-1918',
])('does not guess at %s', (problem) => {
  expect(number.read?.(plainNotation(problem))).toBeUndefined();
});

it.each<[FigureSpec, outcome: string, reason: string]>([
  [specOf('calculate(9^9^9)'), 'unsupported', 'digits'],
  [specOf('calculate(0^0)'), 'unsupported', 'Textbooks differ'],
  [specOf('calculate(sqrt(2) + 1)'), 'unsupported', 'not a rational number'],
  [specOf('calculate(123456789012345678, primes)'), 'unsupported', '10,000,000,000'],
  [specOf('calculate(1/17, decimal)'), 'unsupported', 'Say how to round it'],
  [specOf('calculate(1 + 2, roman)'), 'unsupported', 'Write one of fraction'],
  [specOf('calculate("rate", percent)', ['"rate" = 3/50*100']), 'unsupported', 'multiplies by 100'],
  [specOf('hcf(2.5, 5)'), 'unsupported', 'whole number'],
  [specOf('convert(5, "mi", "km")'), 'unsupported', 'No exact factor'],
  [specOf('nthTerm(terms(1, 4, 9, 16))'), 'unsupported', 'neither'],
  [specOf('calculate("a")', ['"a" = "b" + 1', '"b" = 2*"a"']), 'unsupported', 'by way of itself'],
  [specOf('calculate("a" + 1)'), 'unsupported', 'has no value'],
  [
    specOf('calculate("a12")', [
      '"a0" = 1',
      ...Array.from({ length: 12 }, (_, n) => `"a${n + 1}" = "a${n}" + "a${n}"`),
    ]),
    'unsupported',
    'more than 200',
  ],
  [specOf('calculate("each")', ['"each" = 12/(3 - 3)']), 'contradictory', 'divides by zero'],
  [specOf('sumOfTerms(geometric(1, 2))'), 'contradictory', 'no sum to infinity'],
  [specOf('position(terms(2, 5, 8), 100)'), 'contradictory', 'not a term'],
])('refuses %j', (spec, outcome, reason) => {
  expect(solveSpec(spec, 0)).toEqual({ outcome, reason: expect.stringContaining(reason) });
});

describe('problems as teachers type them', () => {
  it.each([
    ['Express 40p as a fraction of £2', '1/5', 'Write 40p out of £2 as a fraction in its simplest form.'],
    [
      'Find the simple interest on $2,500 at 4% per year for 24 months',
      '$200',
      'Find the simple interest on $2500 at 4% per year for 24 months.',
    ],
    ['Convert 3.5 square metres to cm^2', '35,000 cm²', 'Convert 3.5 m² to cm².'],
    ['Convert 2500 cm³ to litres', '2.5 L', 'Convert 2500 cm³ to L.'],
    ['Convert 72 km/h into m/s', '20 m/s', 'Convert 72 km/h to m/s.'],
    ['What is 15% less than 80?', '68', 'Decrease 80 by 15%.'],
  ])('%s', (problem, key, stem) => {
    expect([worked(problem).text, worked(problem).stem(false), worked(stem).text]).toEqual([key, stem, key]);
  });

  it('blames working from left to right for the value that it gives', () => {
    const { topic, solved } = worked('Work out 18 − 12 ÷ 3 × 2');
    const mistakes = topic.mistakes(solved);
    expect(mistakes.find(({ rationale }) => /left to right/.test(rationale))?.answer.value).toBe(4);
  });

  it('does not call −3 "up" from −2.5', () => {
    expect(worked('Round −2.5 to the nearest whole number').solution()).toContain('away from zero');
  });
});
