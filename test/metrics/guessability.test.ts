import fc from 'fast-check';
import { expect, it } from 'vitest';
import { credits, guessability } from '../../domain/metrics/guessability.js';

const words = {
  question: 'What do scouts find?',
  options: ['Wax', 'Scouts find nectar', 'A bit of it', 'Mud'],
  key: 1,
};
const numbers = { question: 'How many days?', options: ['21', '3', '90', '16'], key: 3 };

it('credits each strategy with its chance of picking the key', () => {
  expect(credits(words)).toEqual({
    longestInWords: 0,
    longestInCharacters: 1,
    shortestInWords: 0,
    shortestInCharacters: 0,
    echoesStem: 1,
    middleNumber: 1 / 4,
    position1: 0,
    position2: 1,
    position3: 0,
    position4: 0,
  });
  expect(credits(numbers)).toMatchObject({ middleNumber: 1 / 2, longestInCharacters: 1 / 3, echoesStem: 1 / 4 });
});

it('averages over items, and counts only strictly longest keys', () => {
  const report = guessability([words, numbers]);
  expect(report).toMatchObject({ items: 2, chance: 0.25, longestKeys: 1, best: { strategy: 'longestInCharacters' } });
  expect(report.best.score).toBeCloseTo(2 / 3);
});

it('guesses on an item that lacks the position', () => {
  expect(guessability([numbers, { question: 'So?', options: ['Yes', 'No'], key: 0 }]).strategies.position4).toBe(0.75);
});

it('reports zeros for no items', () => {
  expect(guessability([])).toMatchObject({ items: 0, chance: 0, best: { score: 0 } });
});

it('scores every strategy at chance when each option is the key in turn', () => {
  fc.assert(
    fc.property(
      fc.array(fc.oneof(fc.string(), fc.integer().map(String)), { minLength: 2, maxLength: 6 }),
      (options) => {
        const { strategies, chance } = guessability(options.map((_, key) => ({ question: options[0]!, options, key })));
        for (const score of Object.values(strategies)) expect(score).toBeCloseTo(chance);
      },
    ),
    { seed: 1 },
  );
});
