import { expect, it } from 'vitest';
import { buildDocument } from '../../domain/text/build-document.js';
import type { Block } from '../../domain/text/document.js';
import { countWords } from '../../domain/text/words.js';

const paragraph = (words: number): Block => ({
  text: 'Ten small words make up this one plain little sentence. '.repeat(words / 10),
});
const heading = (text: string): Block => ({ text, heading: true });
const sizes = (blocks: Block[]): number[] =>
  buildDocument(blocks).segments.map(({ sentences }) => countWords(sentences.map(({ text }) => text).join(' ')));

it('cuts between paragraphs, into even segments', () => {
  expect(sizes([150, 150, 100, 100, 120].map(paragraph))).toEqual([300, 320]);
});

it('cuts a huge paragraph between sentences', () => {
  expect(sizes([paragraph(1320)])).toEqual([330, 330, 330, 330]);
});

it('never crosses a heading, and numbers sentences through the document', () => {
  const { title, segments } = buildDocument([
    heading('Bees'),
    heading('Castes'),
    paragraph(20),
    heading('Food'),
    heading('Nectar'),
    paragraph(10),
  ]);
  expect(title).toBe('Bees');
  expect(segments).toMatchObject([
    {
      heading: 'Castes',
      sentences: [
        { number: 1, paragraph: 1 },
        { number: 2, paragraph: 1 },
      ],
    },
    { heading: 'Food › Nectar', sentences: [{ number: 3, paragraph: 2, heading: 'Nectar' }] },
  ]);
});

it('keeps a heading over nothing as text', () => {
  expect(sizes([paragraph(10), heading('The End')])).toEqual([12]);
});
