import type { Document, Sentence } from '../text/document.js';
import { countWords } from '../text/words.js';

/** As much of a document as one prompt holds. It is the passage of the questions written from it. */
export interface Section {
  sentences: Sentence[];
  language?: string;
}

/** A textbook section is read whole. A small model loses track of much more than a paragraph. */
export function windowWords(small: boolean): number {
  return small ? 160 : 3000;
}

/** Cutting a book into sections asks for each count several times. */
const COUNTS = new WeakMap<Sentence, number>();

function wordsOf(sentence: Sentence): number {
  const known = COUNTS.get(sentence);
  if (known !== undefined) return known;
  const count = countWords(sentence.text);
  COUNTS.set(sentence, count);
  return count;
}

export function wordsIn(sentences: Sentence[]): number {
  return sentences.reduce((sum, sentence) => sum + wordsOf(sentence), 0);
}

function paragraphsOf(sentences: Sentence[]): Sentence[][] {
  const paragraphs: Sentence[][] = [];
  for (const sentence of sentences) {
    const current = paragraphs.at(-1);
    if (current?.[0]?.paragraph === sentence.paragraph) current.push(sentence);
    else paragraphs.push([sentence]);
  }
  return paragraphs;
}

/** Cuts a document into even parts of about `windowWords` or less, at the largest boundary that fits. */
export function splitIntoSections(document: Document, windowWords: number): Sentence[][] {
  const fits = (sentences: Sentence[]): boolean => wordsIn(sentences) <= windowWords;
  const pieces = document.segments
    .flatMap(({ sentences }) => (fits(sentences) ? [sentences] : paragraphsOf(sentences)))
    .flatMap((piece) => (fits(piece) ? [piece] : piece.map((sentence) => [sentence])));
  const total = wordsIn(pieces.flat());
  const share = total / Math.ceil(total / windowWords);
  const sections: Sentence[][] = [];
  let wordsBefore = 0;
  let previous = -1;
  for (const piece of pieces) {
    const words = wordsIn(piece);
    const index = Math.floor((wordsBefore + words / 2) / share);
    if (index === previous) sections.at(-1)?.push(...piece);
    else sections.push([...piece]);
    previous = index;
    wordsBefore += words;
  }
  return sections;
}

/** The section for each question, so that every type, and the whole set, is spread evenly through the text. */
export function spreadOverSections(types: string[], sectionCount: number): number[] {
  const placed = types.map((type, index) => {
    const before = types.slice(0, index).filter((other) => other === type).length;
    return { index, at: (before + 0.5) / types.filter((other) => other === type).length };
  });
  const sections: number[] = [];
  placed
    .sort((a, b) => a.at - b.at)
    .forEach(({ index }, rank) => {
      sections[index] = Math.floor(((rank + 0.5) / types.length) * sectionCount);
    });
  return sections;
}

/** The section for each further question: in turn, the one with the most words for each question that it `holds`. */
export function fillSections(count: number, sections: Sentence[][], holds: number[]): number[] {
  const [words, held] = [sections.map(wordsIn), [...holds]];
  return Array.from({ length: count }, () => {
    const room = words.map((size, index) => size / ((held[index] ?? 0) + 0.5));
    const section = room.indexOf(Math.max(...room));
    held[section] = (held[section] ?? 0) + 1;
    return section;
  });
}

/** The passage with its headings and paragraphs, each sentence written by `show`. */
export function passageText(sentences: Sentence[], show = (sentence: Sentence): string => sentence.text): string {
  return paragraphsOf(sentences)
    .flatMap((paragraph, index, all) => {
      const heading = paragraph[0]?.heading;
      const text = paragraph.map(show).join(' ');
      return heading && heading !== all[index - 1]?.[0]?.heading ? [heading, text] : [text];
    })
    .join('\n\n');
}
