import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseTerm } from '../../domain/maths/expression/parse-term.js';
import { falseEquations } from '../../domain/maths/steps/false-equations.js';
import type { Known, Step } from '../../domain/maths/steps/step.js';
import { tellSteps } from '../../domain/maths/steps/tell.js';

const step = (rule: string, claim: string, working: string[] = [], more: Partial<Step> = {}): Step => ({
  rule,
  claim: parseTerm(claim),
  working: working.map((text) => parseTerm(text)),
  ...more,
});

describe('telling steps', () => {
  it('rounds after the exact form, and only where that changes the value', () => {
    const volume = step('Use the formula', 'V = 240*pi', ['pi*r^2*h', 'pi*4^2*15'], { places: 1, unit: 'cm³' });
    expect(tellSteps([volume])).toMatch(/^Use the formula: V = πr²h = π × 4² × 15 = 240π ≈ 754\.0 cm³\.$/);
    expect(tellSteps([step('Add', `t = ${0.1 + 0.2}`, ['0.1 + 0.2'], { places: 2 })])).toBe(
      'Add: t = 0.1 + 0.2 = 0.3.',
    );
  });

  it('keeps the digits that a later line needs, in every line', () => {
    const half = Math.sqrt(24.96);
    const steps = [step('Halve', `a = ${half}`, ['sqrt(24.96)']), step('Double', `b = ${2 * half}`, [`2*${half}`])];
    expect(tellSteps(steps)).toBe('Halve: a = √24.96 ≈ 4.996.\nDouble: b ≈ 2 × 4.996 ≈ 9.99.');
  });

  it('joins alternatives, reasons and prices', () => {
    expect(tellSteps([step('Solve each', 'either(x = 2, x = -3)')])).toBe('Solve each: x = 2 or x = −3.');
    expect(tellSteps([step('It is square', 's = 3', [], { isReason: true })])).toBe('It is square, so s = 3.');
    expect(tellSteps([step('Add', 'c = 7', ['3 + 4'], { unit: '$' })])).toBe('Add: c = 3 + 4 = $7.');
  });

  it('prints only true lines, whatever the numbers', () => {
    const size = fc.integer({ min: 2, max: 9999 });
    const isTrue = fc.property(size, size, fc.integer({ min: 0, max: 3 }), (m, n, places) => {
      const [a, b] = [Math.sqrt(m), Math.log(n)];
      const text = tellSteps([
        step('First', `a = ${a}`, [`sqrt(${m})`]),
        step('Next', `b = ${a * b}`, [`${a}*${b}`]),
        step('Last', `c = ${(a * b) ** 2}`, [`${a * b}^2`], { places }),
      ]);
      expect(falseEquations(text, {}, { isStrict: true }), text).toEqual([]);
    });
    fc.assert(isTrue, { seed: 1, numRuns: 30 });
  });
});

describe('the check of printed equations', () => {
  it.each([
    '2 × 5.00 ≈ 9.99',
    'Add the legs: 6 + 8 = 10',
    'So c = √(36 + 64) = √110 ≈ 10.49.',
    String.raw`We get $\frac{3}{4} \div \frac{1}{2} = \frac{3}{8}$.`,
    '\\begin{align*} A &= 6 \\cdot 8 \\\\ &= 46 \\end{align*}',
    'The area is 6 cm × 8 cm = 46 cm².',
    'The total is $1,200 + $300 = $1,400.',
    '1. **Divide**: 10/3 = 3',
    'Then 10 sin 30° = 8.66 and we are done.',
    'So 20% × 50 = 12 students',
    'tan⁻¹(3/4) ≈ 53.13°',
    'Since 7 < 5, stop.',
    '180° − 35° − 85° = 70°',
  ])('fails %s', (text) => expect(falseEquations(text)).toHaveLength(1));

  it.each([
    '2x + 3 = 11, so 2x = 8 and x = 4.',
    'Half of 10 = 5, and 20% of 50 = 10.',
    'The sum of 3 and 4 = 7.',
    '√50 = 7.07, π ≈ 22/7, 1234 ≈ 1200 and 2/3 = 0.666...',
    '3/4 ÷ 1/2 = 3/2 = 1 1/2 = 150%',
    '0.25 × 100 = 25%',
    '12 inches = 1 foot; 3 m = 300 cm; 150/60 = 2 hours 30 minutes',
    '17 ÷ 5 = 3 remainder 2, or 17 ÷ 5 = 3 R 2',
    '2 : 3 = 4 : 6 and 2:3 = 4:6',
    '180° = π, sin 30 = 0.5 and sin(π/6) = 1/2',
    '10 sin 35° ≈ 10 × 0.574 = 5.74',
    'This leaves 0 = 5. That is false, so there is no solution.',
    'Angle 1 = 40°, term 5 = 17 and side 2 + 3 = 9.',
    '5! = 120, C(5, 2) = 10 and 3 x 4 = 12',
    '12π/2π = 6',
    '85% = 68, so 1% = 0.8. Also £1 = $1.25, 360° = 120 people and 1/4 = 15 students.',
    '9π ≈ 28.26 and 13/4 = 3.25 ≈ 4 buses',
    '12 × 7 = 84 m².',
    '12² = c² − 9c, c² − 9c − 144 = 0 (the root that fits)',
    String.raw`1/3 = 0.\overline{3}`,
    '- 3 + 4 = 7',
    '2 × 1.5 = 3 million = 3,000,000',
    '$1.50 = 150 cents',
    '123456 ≈ 1.2 × 10^5',
  ])('passes %s', (text) => expect(falseEquations(text)).toEqual([]));

  it('holds names to what the topic knows', () => {
    const measures: Record<string, number> = { AB: 6, BC: 8, '∠B': 90 };
    const known: Known = { solutions: [{ x: 4 }], functions: { f: (x) => x * x }, measure: (name) => measures[name] };
    expect(
      falseEquations('2x + 3 = 11, so 2x = 8. AB + BC = 14, m∠B = 90° and f(3) = 9. CD = 1, y = 2.', known),
    ).toEqual([]);
    expect(falseEquations('2x + 3 = 11, so 2x = 14. AB = BC. Angle B = 80°. f(3) = 6.', known)).toEqual([
      '2x = 14',
      'AB = BC',
      '∠B = 80°',
      'f(3) = 6',
    ]);
  });

  it('lets e be a letter', () => {
    expect(falseEquations('3e + 2 = 11, so e = 3. Then 2e = 5.', { solutions: [{ e: 3 }] })).toEqual(['2e = 5']);
    expect(falseEquations('Here e = 0.8.', { solutions: [{ x: 3 }] })).toEqual([]);
  });

  it('tries an identity at several points', () => {
    const known = { free: ['x', 'y'] };
    expect(falseEquations('(x + y)² = x² + 2xy + y², √(y²) = y and a = 2x.', known)).toEqual([]);
    expect(falseEquations('(x + 3)² = x² + 9', known)).toHaveLength(1);
  });

  it('lets only ≈ round when it is strict', () => {
    expect(falseEquations('√50 = 7.07 and √50 ≈ 7.07', {}, { isStrict: true })).toEqual(['sqrt(50) = 7.07']);
  });
});
