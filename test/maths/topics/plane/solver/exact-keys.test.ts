import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatAnswer } from '../../../../../domain/maths/answers/format.js';
import { matchesAnswer } from '../../../../../domain/maths/answers/same.js';
import { solveSpec } from '../../../../../domain/maths/index.js';
import { solveProblem } from '../../../../../domain/maths/solve-problem.js';
import { chooseOptions } from '../../../../../domain/maths/topics/plane/distractors/choose.js';
import { plainStem } from '../../../../../domain/maths/topics/plane/wording/stem.js';
import { keyOf } from '../../graphs/key.js';
import { determined, spec } from './specs.js';

function solutionOf(of: Parameters<typeof solveSpec>[0]): string {
  const result = solveSpec(of, 0);
  return result.outcome === 'determined' ? result.worked.solution() : result.reason;
}

const RUNS = { seed: 1, numRuns: 40 };
const signed = (whole: bigint): string => String(whole).replace('-', '−');

describe('a key has only true digits', () => {
  it.each([
    ['f(x) = 2^x. Find f(50).', '1125899906842624'],
    ['f(x) = 10^x. Find f(13).', '10000000000000'],
    ['f(x) = 10^x. Find f(-12).', '0.000000000001'],
    ['f(x) = 2^x. Find f(-50).', '1/1125899906842624'],
    ['f(x) = 1 + 10^x. Find f(-10).', '1.0000000001'],
    ['f(x) = 2^x. Find f(50) - f(49).', '562949953421312'],
    ['f(x) = 1.5^x. Find f(80). Round to 2 decimal places.', '122264598055704.64'],
    ['f(x) = 2^x. Find x when f(x) = 1125899906842624.', '50'],
    ['Find the minimum value of f(x) = x^2 - 2000000x + 1000000000001.', '1'],
    ['Find the minimum value of f(x) = x^2 - 2000000000x + 1000000000000000001.', '1'],
    ['Find the roots of f(x) = x^2 - 2000000x + 1000000000001.', '∅'],
    ['Find the roots of f(x) = x^2 - 200000000x + 9999999999999999.', '{99999999, 100000001}'],
    ['Find the radius of the circle x^2 + y^2 - 2000000x + 999999999999 = 0.', '1'],
  ])('%s is %s', (text, key) => {
    expect(solveProblem({ text }, 0).text).toBe(key);
  });

  it.each([
    'f(x) = e^x. Find f(40).',
    'f(x) = e^x. Find f(-40).',
    'f(x) = e^x. Find f(-5000).',
    'f(x) = 2^x. Find f(2000).',
    'f(x) = sqrt(x^2 + 1). Find f(100000000).',
    'f(x) = 10^x. Find x when f(x) = 10000000000001.',
    'Find the minimum value of f(x) = x^2 + 10^15 + 0.01.',
    'A square has a side of 123456789. Find its area.',
    'A circle has a radius of 6371000 m. Find its area.',
  ])('%s is declined', (text) => {
    expect(solveProblem({ text }, 0)).toMatchObject({
      outcome: 'unsupported',
      reason: expect.stringMatching(/certainty|digits|too large/),
    });
  });

  it('subtracts before it rounds', () => {
    expect(keyOf('curve(f, x^2)', '', 'averageRate(f, 1000000000, 1000000001)')).toBe('2000000001');
    expect(keyOf('curve(f, x^2)', '', 'averageRate(f, 2, 2.0001)')).toBe('4.0001');
    expect(keyOf('curve(f, x^2 + 10^12 + 1)', '', 'tangentLine(f, 1000000)')).toBe('y = 2000000x + 1');
  });

  it('agrees with whole-number arithmetic on powers', () => {
    const property = fc.property(fc.bigInt(2n, 12n), fc.bigInt(0n, 45n), fc.bigInt(-99n, 99n), (base, power, shift) => {
      expect(keyOf(`curve(f, ${base}^x + (${shift}))`, '', `f(${power})`)).toBe(signed(base ** power + shift));
    });
    fc.assert(property, RUNS);
  });

  it('finds the vertex of a parabola however far out it is', () => {
    const far = fc.bigInt(-(10n ** 10n), 10n ** 10n);
    const property = fc.property(fc.bigInt(1n, 9n), far, fc.bigInt(-9n, 9n), (a, h, k) => {
      const curve = `curve(f, ${a}x^2 + (${-2n * a * h})*x + (${a * h * h + k}))`;
      expect(keyOf(curve, '', 'vertex(f)')).toBe(`(${signed(h)}, ${signed(k)})`);
      expect(keyOf(curve, '', 'minimum(f)')).toBe(signed(k));
    });
    fc.assert(property, { ...RUNS, numRuns: 25 });
  });
});

describe('the item around a long key', () => {
  it.each([
    ['3^x', 'f(40)', '12157665459056928801'],
    ['2^x', 'f(50)', '1125899906842624'],
    ['10^x', 'f(-12)', '0.000000000001'],
    ['7^x', 'f(-20)', '1/79792266297612001'],
  ])('%s at %s has that key in its working and among its options', (formula, ask, key) => {
    const { solved, answer } = determined(spec(`curve(f, ${formula})`, '', ask));

    expect(plainStem(solved)).not.toMatch(/Round/);
    expect(solutionOf(solved.figure.spec).split('\n')).toEqual([
      expect.stringContaining(`= ${key}.`),
      `The answer is ${key}.`,
    ]);
    for (const keyRank of [0, 3]) {
      const options = chooseOptions(solved, answer, { count: 4, keyRank, seed: 0 });
      expect(options[keyRank]).toMatchObject({ text: key, isKey: true });
      expect(options.filter(({ text }) => matchesAnswer(text, answer))).toHaveLength(1);
      expect(new Set(options.map(({ text }) => text)).size).toBe(4);
    }
  });

  it('prints no digit of floating point in the working for an unknown', () => {
    const { solved, answer } = determined(spec('unknown(x)', 'x = 3^40', 'x'));

    expect(solutionOf(solved.figure.spec).match(/\d{5,}/g)).toEqual(Array(2).fill(formatAnswer(answer)));
  });

  it('tells the key from an answer that is wrong in its last digit', () => {
    const [long, large, tiny] = ['3^40', '2^50', '10^(-12)'].map((ask) => determined(spec('', '', ask)).answer);

    expect(matchesAnswer('12,157,665,459,056,928,801', long!)).toBe(true);
    expect(matchesAnswer('12157665459056928800', long!)).toBe(false);
    expect(matchesAnswer('1125899906842625', large!)).toBe(false);
    expect(matchesAnswer('0', tiny!)).toBe(false);
  });

  it('states a long given in full', () => {
    expect(plainStem(determined(spec('curve(f, x - 1.0000000001)', '', 'f(2)')).solved)).toContain('1.0000000001');
  });
});
