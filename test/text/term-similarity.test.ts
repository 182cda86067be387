import { expect, it } from 'vitest';
import { termSimilarity } from '../../domain/text/term-similarity.js';

it('ranks candidates by the stems that they share with the original', () => {
  const candidates = ['The mussel closed its shell quickly', 'Mussels feed', 'The budget', ''];
  const scores = termSimilarity('Mussels close their shells quickly', candidates);
  expect(scores).toEqual([1, expect.closeTo(1 / Math.sqrt(8)), 0, 0]);
});
