import { describe, expect, it } from 'vitest';
import type { ItemContent } from '../../domain/items/item.js';
import { wishesIn } from '../../domain/items/maths-request.js';
import {
  inSpelling,
  keyed,
  measure,
  type Stated,
  solveStem,
  tidied,
  type Worked,
  wishedProblem,
  wishedQuestion,
} from '../../domain/maths/index.js';

const known = (stem: string): Stated => ({ stem, worked: solveStem(stem) as Worked });
const TRIANGLE = 'In triangle ABC, ∠C = 90°, AC = 6 and BC = 8.';

describe("a reviewer's request", () => {
  it.each([
    'Use different numbers, but keep them small',
    'change 6 cm to 9 m',
    'Do not use different numbers',
    'ask for the area and perimeter',
    'no figure labels',
  ])('is left to a model unless code knows its every clause: %s', (request) => {
    expect(wishesIn(request)).toBeUndefined();
  });

  it.each([
    [`${TRIANGLE} Find AB.`, 'Ask for the area instead', `${TRIANGLE} Find the area of triangle ABC.`, '24'],
    ['Find the mean of 2, 4, 9 and 13.', 'ask for the median', 'Find the median of 2, 4, 9 and 13.', '6.5'],
    [`${TRIANGLE} Find AB.`, 'Use 15 instead of 6.', `${TRIANGLE.replace('6', '15')} Find AB.`, '17'],
    [
      'A circle has a radius of 5 cm. Find its area in terms of π.',
      'Could you round to 1 d.p.?',
      'A circle has a radius of 5 cm. Find its area. Round your answer to 1 decimal place.',
      '78.5 cm²',
    ],
  ])('changes the problem in its own words: %s %s', (stem, request, changed, key) => {
    const stated = wishedProblem(known(stem), wishesIn(request)!, { seed: 0 }) as Stated;
    expect([stated.stem, stated.worked.text]).toEqual([changed, key]);
  });

  it('gets distractors that the item lacked', () => {
    const stated = known(`${TRIANGLE} Find AB.`);
    const { options, keyId } = keyed(stated.worked.options({ count: 4, keyRank: 1, seed: 0 }));
    const item = { options, key: keyId } as ItemContent;
    const question = wishedQuestion(
      item,
      stated,
      { otherDistractors: true },
      { seed: 0, isNew: false, withFigure: true },
    );
    const texts = typeof question === 'string' ? [] : question.options.map(({ text }) => text);
    expect(texts).toContain('10');
    expect(texts.filter((text) => !options.some((old) => old.text === text))).not.toEqual([]);
  });

  it('cannot take away a figure that holds the givens', () => {
    const stated = {
      stem: 'Find the length of the ramp AB.',
      worked: measure(known(`${TRIANGLE} Find AB.`).worked.spec)!,
    };
    const item = { options: [], figure: { file: 'a', alt: '' } } as unknown as ItemContent;
    const question = wishedQuestion(item, stated, { withFigure: false }, { seed: 0, isNew: false, withFigure: false });
    expect(question).toMatch(/rely on the figure/);
  });
});

it.each([
  ['Question 4: Solve 2x = 6. (2 marks)', 'Solve 2x = 6.'],
  ['12. (b) Find 15% of 80. [1]', 'Find 15% of 80.'],
  ['(3) + 4 = x. Find x.', '(3) + 4 = x. Find x.'],
  ['3.5 kg of rice costs $7. Find the cost of 1 kg.', '3.5 kg of rice costs $7. Find the cost of 1 kg.'],
])('a problem is tidied only of its number and marks: %s', (written, stem) => expect(tidied(written)).toBe(stem));

it("what we write follows the author's spelling, or the run's, and the author's words do not", () => {
  const explanation = 'The Center is 2 meters from the perimeter of the trapezoid.';
  const item = { stem: 'A wheel has its centre at O.', options: [], key: 'a', explanation } as unknown as ItemContent;
  const british = inSpelling(item, undefined, false);
  expect(british.explanation).toBe('The Centre is 2 metres from the perimeter of the trapezium.');
  expect(inSpelling(british, 'us', false)).toMatchObject({ stem: item.stem, explanation });
});
