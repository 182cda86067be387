import { expect, test } from 'vitest';
import { markEvidence } from '../../web/views/review/mark-evidence.js';

function shown(passage: string, quotes: string[]): string[] {
  return markEvidence(passage, quotes).paragraphs.map((pieces) =>
    pieces.map(({ text, marked }) => (marked ? `[${text}]` : text)).join(''),
  );
}

test('quotes are marked whatever their order, in their own paragraphs', () => {
  expect(shown('One. Two.\r\n\r\nThree. Four.', ['Four.', 'One.'])).toEqual(['[One.] Two.', 'Three. [Four.]']);
});

test('overlapping quotes repeat no text', () => {
  expect(shown('One two three four', ['One two three', 'two', 'three four'])).toEqual(['[One two three][ four]']);
});

test('a quote that the passage lacks is given back', () => {
  expect(markEvidence('One.', ['One.', 'Two.']).missing).toEqual(['Two.']);
});
