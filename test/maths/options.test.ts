import { describe, expect, it } from 'vitest';
import { measure, readProblem, type Worked } from '../../domain/maths/index.js';
import { chosenFrom } from '../../domain/maths/options/choice.js';
import { slipsInSteps } from '../../domain/maths/options/slips-in-steps.js';
import { equating, formula } from '../../domain/maths/steps/write.js';
import { seededRandom } from '../../domain/random.js';

function worked(problem: string): Worked {
  const spec = readProblem(problem);
  const found = 'doubt' in spec ? undefined : measure(spec);
  if (!found) throw new Error(problem);
  return found;
}

function atEachRank(problem: string) {
  const found = worked(problem);
  return [0, 1, 2, 3].map((keyRank) => found.options({ count: 4, keyRank, seed: 0 }));
}

describe('wrong options', () => {
  it('include the other ratio of an angle wherever the key stands', () => {
    for (const options of atEachRank('In right triangle ABC, ∠C = 90° and sin A = 5/13. What is the value of cos B?'))
      expect(options.map(({ text }) => text)).toContain('12/13');
  });

  it.each([
    'The point (3, k) lies on the line y = 4x − 5. Find k.',
    'Find the average rate of change of f(x) = x² + x from x = 2 to x = 6.',
    'Find the volume of a cylinder with radius 4 cm and height 15 cm.',
  ])('are all mistakes, with the key at each rank: %s', (problem) => {
    const dealt = atEachRank(problem);
    expect(dealt.map((options) => options.findIndex(({ isKey }) => isKey))).toEqual([0, 1, 2, 3]);
    expect(dealt.flat().filter(({ rationale }) => /estimate|Repeats/.test(rationale))).toEqual([]);
  });

  it('are not told as the right method', () => {
    const wrong = atEachRank('Find the supplement of an angle of 35°.').flatMap((all) =>
      all.filter((one) => !one.isKey),
    );
    expect(wrong.filter(({ rationale }) => /Gives the supplement/.test(rationale))).toEqual([]);
  });

  it('do not single the key out as the one that shares most with the others', () => {
    const points = ['(3, 9)', '(8, 4)', '(3, 5)', '(7, 4)', '(8, 9)', '(7, 9)', '(8, 5)'];
    const wrong = points.map((text, index) => ({ text, rationale: '', weakness: 1 + index / 4 }));
    const shared = (text: string, texts: string[]) =>
      texts.filter((other) => other[1] === text[1]).length + texts.filter((other) => other[4] === text[4]).length;
    const guessed = Array.from({ length: 200 }, (_, seed) => {
      const texts = chosenFrom({ text: '(3, 4)' }, wrong, { count: 4, keyRank: 0, random: seededRandom(seed) }).map(
        ({ text }) => text,
      );
      const best = texts.filter((text) => texts.every((other) => shared(other, texts) <= shared(text, texts)));
      return best.includes('(3, 4)') ? 1 / best.length : 0;
    });
    expect(guessed.reduce((sum, chance) => sum + chance) / guessed.length).toBeLessThan(0.35);
  });
});

it('carries a slip in one step through the later ones', () => {
  const steps = [equating('', formula('w'), formula('23 - 15'), 8), equating('', formula('A'), formula('8*15'), 120)];
  expect(slipsInSteps(steps, 120, [23, 15])).toContainEqual(
    expect.objectContaining({ value: 570, rationale: 'Adds 15 instead of subtracting it.' }),
  );
});

it('tells the method in the feedback on the key', () => {
  const [options = []] = atEachRank('Solve 2x + 3 = 11.');
  expect(options.find(({ isKey }) => isKey)?.rationale).toBe(
    'Subtract 3 from both sides: 2x = 8. Divide both sides by 2: x = 4.',
  );
});
