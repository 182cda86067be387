import { expect, test } from 'vitest';
import { isReordered } from '../../web/views/review/reordered.js';

const options = (ids: string) => [...ids].map((id) => ({ id }));

test.each([
  ['bcd', false],
  ['xabcd', false],
  ['bacd', true],
  ['dc', true],
])('the options abcd become %s, which is a new order: %s', (after, expected) => {
  expect(isReordered(options('abcd'), options(after))).toBe(expected);
});
