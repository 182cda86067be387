import { expect, test } from 'vitest';
import { withIds } from '../../domain/items/options.js';
import { formOptions } from '../../domain/learners/forms.js';

const isEverMoved = (last: string): boolean => {
  const options = withIds(['Kelp', 'Sand', 'Silt', last].map((text) => ({ text, feedback: '' })));
  return [1, 2, 3, 4, 5].some((form) => formOptions({ id: 'food', options }, form).at(-1)?.text !== last);
};

test.each([
  ...['All of these', 'None of these.', 'ALL OF THE ABOVE', 'All of the above are correct', 'All three', 'Neither'],
  ...['Both are true', 'Both (a) and (b)', 'a, b and c', 'Options 1 and 2', 'None of the other answers'],
  ...['All of these animals', 'More than one of them', 'Todas son correctas', 'Aucune de ces réponses'],
])('no form moves "%s"', (text) => {
  expect(isEverMoved(text)).toBe(false);
});

test.each([
  'All living things need water',
  'Both animals eat kelp',
  'I and III',
  'To answer a question',
  'None live there',
])('"%s" is shuffled', (text) => {
  expect(isEverMoved(text)).toBe(true);
});
