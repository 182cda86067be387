import { marksOf } from '../../../../domain/assembly/marks.js';
import type { Item, ItemContent } from '../../../../domain/items/item.js';
import { type ExpectedAnswer, expectedAnswer } from '../../../../domain/learners/expected-answer.js';
import { type Piece, splitMarks } from '../../../../domain/text/marks.js';
import type { Export } from '../format.js';
import { delimited } from './latex.js';
import { type Picture, pictureOf } from './pictures.js';
import { reportControlCharacters } from './rich-text.js';

const TITLE_CHARACTERS = 70;
const DECIMAL = new Intl.NumberFormat('en-US', {
  useGrouping: false,
  maximumSignificantDigits: 15,
  signDisplay: 'negative',
});

/** An item as an LMS asks it. */
export interface Question {
  item: Item;
  /** A valid XML name. */
  identifier: string;
  stem: string;
  answer: ExpectedAnswer;
  picture?: Picture;
  marks: number;
  /** On a test, for an LMS that lists questions by name. */
  number?: string;
}

export function asked(item: ItemContent): Pick<Question, 'stem' | 'answer'> {
  const answer = expectedAnswer(item);
  const stem = [item.stem, answer.instruction].filter(Boolean).join('\n\n');
  if (answer.shape !== 'choice') return { stem, answer };
  // A reading item's explanation is also its key's feedback, and would be shown twice.
  const options = answer.options.map((option) =>
    option.feedback === item.explanation ? { ...option, feedback: '' } : option,
  );
  return { stem, answer: { ...answer, options } };
}

export async function* questions(source: Export, entries = source.entries): AsyncGenerator<Question> {
  for await (const item of source.read(entries)) {
    const { stem, answer } = asked(item);
    if (answer.loss) source.lose(item, answer.loss);
    reportControlCharacters(item, source);
    const identifier = /^[A-Za-z]/.test(item.id) ? item.id : `_${item.id}`;
    yield { item, identifier, stem, answer, picture: await pictureOf(item, source), marks: marksOf(item) };
  }
}

function unmarked(piece: Piece): string {
  if (typeof piece === 'string') return piece;
  return 'code' in piece ? piece.code : 'latex' in piece ? delimited(piece) : piece.underlined.map(unmarked).join('');
}

/** How the question is listed in a bank. Moodle strips tags from it, and a "<" opens one unless a space follows. */
export function titleOf({ item, number }: Question): string {
  const words = splitMarks(number ? `${number}. ${item.stem}` : item.stem)
    .map(unmarked)
    .join('')
    .replaceAll('<=', '≤')
    .replaceAll('<', ' < ');
  const characters = [...words.replace(/[\s\p{Cc}]+/gu, ' ').trim()];
  return (
    characters
      .slice(0, TITLE_CHARACTERS)
      .join('')
      .replace(/[\s<]+$/, '') + (characters.length > TITLE_CHARACTERS ? '…' : '')
  );
}

/** Without an exponent, which GIFT cannot read, and without the noise of binary sums. */
export function decimal(value: number): string {
  return DECIMAL.format(value);
}
