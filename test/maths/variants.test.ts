import { describe, expect, it } from 'vitest';
import { checkModel, measure, modelFileOf, readProblem, settled, variantsOf } from '../../domain/maths/index.js';
import { parseItemModel } from '../../domain/maths/item-models/item-model.js';
import type { FigureSpec } from '../../domain/maths/spec.js';

const spec = (facts: string[], ask: string, more: Partial<FigureSpec> = {}): FigureSpec => ({
  objects: [],
  constraints: facts.map((fact) => ({ fact })),
  ask,
  ...more,
});
const frameOf = (text: string): string =>
  text.replace(/\b([Aa])n /g, '$1 ').replace(/\d[\d,.]*(?<![,.])(?:st|nd|rd|th)?/g, '#');
const numbersIn = (text: string): number[] =>
  text.match(/\d+(?:,\d{3})*(?:\.\d+)?/g)!.map((one) => Number(one.replaceAll(',', '')));

function varied(text: string, stated = readProblem(text) as FigureSpec, count = 4) {
  return variantsOf(measure(stated)!, { count, seed: 0 }, text).map((variant) => ({
    ...variant,
    text: variant.text ?? '',
    key: measure(variant.spec)!.answer.value as number,
  }));
}

type Worked = (...numbers: number[]) => number;
const RIGHT_TRIANGLE = { objects: ['polygon(A, B, C)', 'hidden(A, B, C)'], unit: 'm' };

describe('a variant keeps its words, and its key is the answer to them', () => {
  it.each<[string, string, FigureSpec | undefined, Worked]>([
    [
      'named quantities',
      'An $80 coat is reduced by 25%, and delivery adds $6. What is the total cost?',
      spec(['"sale" = changeBy(80, -25)', '"total" = "sale" + 6'], 'calculate("total")', { unit: '$' }),
      (price, off, delivery) => price * (1 - off / 100) + delivery,
    ],
    [
      'a percentage that the spec has as a multiplier',
      'After 15% off, a lamp costs $51. What did it cost before?',
      spec(['0.85*p = 51'], 'value(p)', { unit: '$' }),
      (off, price) => price / (1 - off / 100),
    ],
    [
      'a story with a figure',
      'A kite string is 70 m long and makes an angle of 38° with the ground. How high is the kite, to the nearest meter?',
      spec(['angle(A, B, C) = 90', 'length(A, C) = 70', 'angle(B, A, C) = 38'], 'length(B, C)', {
        ...RIGHT_TRIANGLE,
        decimals: 0,
      }),
      (string, angle) => string * Math.sin((angle * Math.PI) / 180),
    ],
    [
      'a number that occurs twice',
      'A baker has 48 rolls and sells 15 of them. How many of the 48 rolls are left?',
      spec(['"left" = 48 - 15'], 'calculate("left")'),
      (all, sold, again) => (all === again ? all - sold : Number.NaN),
    ],
    [
      'a total that only the words have',
      'Of 20 beads, 7 are red, 9 are blue and 4 are white. What is the chance of picking a red one?',
      spec(['bag("red", 7, "blue", 9, "white", 4)'], 'P("red")'),
      (all, red) => red / all,
    ],
    [
      'a 2 that is both a given and part of a formula',
      'A pen is 2 m longer than it is wide, and has 36 m of fence. How wide is it?',
      spec(['2*w + 2*(w + 2) = 36'], 'value(w)'),
      (extra, fence) => (fence - 2 * extra) / 4,
    ],
    [
      'words that the grammar reads',
      'A cone has a radius of 6 cm and a height of 10 cm. Work out its volume in terms of π.',
      undefined,
      (radius, height) => (Math.PI * radius ** 2 * height) / 3,
    ],
  ])('%s', (_, text, stated, work) => {
    const variants = varied(text, stated);
    expect(new Set(variants.map(({ key }) => key)).size).toBe(4);
    for (const variant of variants) {
      expect(frameOf(variant.text)).toBe(frameOf(text));
      expect(variant.text).not.toMatch(/\bAn \$[^8]|\bA \$8/);
      expect(variant.key).toBeCloseTo(work(...numbersIn(variant.text)), 6);
      expect(variant.key).toBeGreaterThan(0);
    }
  });
});

it('keeps words that name no point, though their item has named some', () => {
  const text = 'Two angles are complementary. One angle is 15° more than twice the other. Find the larger angle.';
  expect(varied(text, settled(readProblem(text) as FigureSpec), 1).map((variant) => frameOf(variant.text))).toEqual([
    frameOf(text),
  ]);
});

it('leaves gravity alone', () => {
  const text = 'A ball is thrown so that its height in feet is h(t) = −16t² + 64t + 6. How high does it go?';
  const variants = varied(text, spec([], 'maximum(h)', { objects: ['curve(h(t), -16*t^2 + 64*t + 6)'] }), 2);
  expect(variants.map(({ text }) => text.includes('−16t²'))).toEqual([true, true]);
});

it('writes a number as a word where its author did', () => {
  const variants = varied(
    'Four more than twice a number is eighteen. What is the number?',
    spec(['2*n + 4 = 18'], 'value(n)'),
  );
  expect(variants).toHaveLength(4);
  for (const { text } of variants) expect(text).toMatch(/^[A-Z][a-z]+ more than twice a number is [a-z]+\. What/);
});

it('gives a ladder other shapes than its own, and keeps its scenery', () => {
  const text = 'A 13 m ladder leans on a wall, with its foot 5 m out. How high does it reach?';
  const stated = spec(['angle(A, B, C) = 90', 'length(A, B) = 5'], 'length(B, C)', RIGHT_TRIANGLE);
  stated.constraints.push({ fact: 'length(A, C) = 13', quote: 'A 13 m ladder' });
  const variants = varied(text, stated, 2);
  expect(
    variants.map(({ text }) => numbersIn(text)).filter(([ladder, foot]) => 5 * ladder! !== 13 * foot!),
  ).toHaveLength(2);
  for (const variant of variants)
    expect(variant.text).toContain(variant.spec.constraints[2]!.quote!.replace(/^An? /, ''));
});

it('has none of a story whose spec holds a number from nowhere', () => {
  expect(
    varied('Tickets cost $14 each. What do 6 cost, with the usual fee?', spec(['x = 14*6 + 37'], 'value(x)')),
  ).toEqual([]);
});

it('writes a story out as an item model that passes its checks', () => {
  const text = 'A van costs $35 to hire, and $15 for each hour. Jo pays $125. How many hours did she have it?';
  const file = modelFileOf(measure(spec(['35 + 15*h = 125'], 'value(h)'))!, text, { grade: ['7'] });
  const model = parseItemModel(file, 'van.yaml');
  expect(model).toMatchObject({ grade: 7, stem: expect.stringMatching(/^A van costs \$\{a} to hire/) });
  const { faults, distinct } = checkModel(model, { draws: 40, whole: 4 });
  expect(faults.filter(({ isBlocking }) => isBlocking)).toEqual([]);
  expect(distinct).toBeGreaterThan(10);
});
