import { expect, it } from 'vitest';
import { enoughWrongAnswers, usableWrongAnswers, withoutTail } from '../../domain/reading/brief-options.js';

it.each([
  ['They came over by land, as the seas were lower', 'They came over by land'],
  ['The otters nearly died out, leading to more urchins', 'The otters nearly died out'],
  ['They live by herding, fishing and hunting', 'They live by herding, fishing and hunting'],
  ['The pools are warm, but only at low tide', 'The pools are warm, but only at low tide'],
  ['Kelp, which shelters fish', 'Kelp, which shelters fish'],
])('gives the key of "%s"', (answer, key) => expect(withoutTail(answer)).toBe(key));

it('drops wrong answers that repeat, deny or are true', () => {
  const evidence = [{ number: 1, text: 'Kelp gives food and shelter to fish.' }];
  const asked = { question: 'What does kelp give to fish?', answer: 'a good shelter' };
  const offered = ['salt', 'shelter', 'food', 'It does not help', 'warmer water', 'Warmer water.'];
  expect(usableWrongAnswers(asked, offered, evidence as never)).toEqual(['warmer water', 'salt']);
});

it('wants a wrong answer as long as the key', () => {
  expect(enoughWrongAnswers('food and shelter', ['salt', 'warm water'], 2)).toBe(false);
  expect(enoughWrongAnswers('food and shelter', ['salt', 'much warmer water'], 2)).toBe(true);
});
