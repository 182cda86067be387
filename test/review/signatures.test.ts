import fc from 'fast-check';
import { expect, it } from 'vitest';
import { keyText } from '../../domain/items/item.js';
import { type Gist, isNearDuplicate } from '../../domain/items/near-duplicate.js';
import { readingSignatures } from '../../domain/items/signatures.js';
import { seededContent, seededWord } from '../support/seed-items.js';

const meet = (a: Gist, b: Gist, bank = 'b'): boolean => {
  const signatures = new Set(readingSignatures('b', a));
  return readingSignatures(bank, b).some((signature) => signatures.has(signature));
};

const word = fc.oneof(
  { weight: 9, arbitrary: fc.nat(400).map(seededWord) },
  { weight: 1, arbitrary: fc.constantFrom('the', 'passage', 'main', 'idea') },
);
/** Two texts that share most of their words, or all, or have none. */
const twoTexts = (longest: number) =>
  fc
    .tuple(
      ...[longest, longest / 4, longest / 4].map((most) => fc.array(word, { maxLength: Math.ceil(most), size: 'max' })),
    )
    .map(([shared = [], ...own]) => own.map((words) => [...shared, ...words].join(' ')));

it.each([2, 8, 60])('near-duplicates of up to %i words always share a signature', (longest) => {
  const pairs = fc.sample(fc.tuple(twoTexts(longest), twoTexts(longest), fc.boolean()), {
    numRuns: 1000,
    seed: longest,
  });
  const duplicates = pairs
    .map(([stems, keys, same]) =>
      [0, 1].map((side) => ({ stem: stems[side]!, key: keys[side]!, passage: same ? '' : `${side}` })),
    )
    .filter(([a, b]) => isNearDuplicate(a!, b!));

  expect(duplicates.length).toBeGreaterThan(200);
  expect(duplicates.filter(([a, b]) => !meet(a!, b!))).toEqual([]);
});

it('unrelated questions in the same frame seldom share one, nor do items of two banks', () => {
  const [first, ...others] = Array.from({ length: 400 }, (_, index): Gist => {
    const content = seededContent(5 * index);
    return {
      stem: `According to the passage, which statement best explains ${content.stem}`,
      key: keyText(content),
      passage: '',
    };
  });
  expect(others.filter((other) => meet(first!, other)).length).toBeLessThan(4);
  expect(meet(first!, first!, 'another')).toBe(false);
});
