import { expect, it } from 'vitest';
import {
  chooseWrongAnswers,
  enoughWrongAnswers,
  usableWrongAnswers,
  withoutTail,
} from '../../domain/reading/brief-options.js';

it.each([
  ['They came over by land, as the seas were lower', 'They came over by land'],
  ['The otters nearly died out, leading to more urchins', 'The otters nearly died out'],
  ['They live by herding, fishing and hunting', 'They live by herding, fishing and hunting'],
  ['The pools are warm, but only at low tide', 'The pools are warm, but only at low tide'],
  ['Giant kelp, also called bladder kelp', 'Giant kelp'],
  ['Kelp, which shelters fish', 'Kelp, which shelters fish'],
])('gives the key of "%s"', (answer, key) => expect(withoutTail(answer)).toBe(key));

it('drops wrong answers that repeat, deny or are true', () => {
  const evidence = [{ number: 1, text: 'Kelp gives food and shelter to fish.' }];
  const asked = { question: 'What does kelp give to fish?', answer: 'a good shelter' };
  const offered = ['salt', 'shelter', 'food', 'It does not help', 'warmer water', 'Warmer water.'];
  expect(usableWrongAnswers(asked, offered, evidence as never)).toEqual(['Warmer water', 'Salt']);
});

const key = 'it gives food and shelter';

it('wants enough wrong answers, and one about as long as the key', () => {
  expect(enoughWrongAnswers(key, ['it adds salt', 'it warms water'], 2)).toBe(false);
  expect(enoughWrongAnswers(key, ['it adds salt', 'it keeps the water warmer'], 2)).toBe(true);
  expect(enoughWrongAnswers(key, ['it keeps the water much warmer'], 2)).toBe(false);
});

it('takes a spare wrong answer where the nearest ones would leave the key longest', () => {
  const wrong = ['it warms the water', 'it adds salt', 'it keeps the cold currents away from the shore'];
  expect(chooseWrongAnswers(key, wrong, 2, 1)).toEqual([wrong[0], wrong[2]]);
  expect(chooseWrongAnswers(key, wrong.slice(0, 2), 2, 1)).toEqual(wrong.slice(0, 2));
});
