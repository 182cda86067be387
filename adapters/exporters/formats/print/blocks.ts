// What a printed test holds, page by page. The DOCX and HTML formats only set it in type.
import { type Item, keyText, optionLabel } from '../../../../domain/items/item.js';
import { formGroups, formOptions } from '../../../../domain/learners/forms.js';
import type { Export } from '../format.js';
import type { Lose } from '../parts/mathml.js';
import { type Picture, pictureOf } from '../parts/pictures.js';
import { decimal } from '../parts/question.js';
import { reportControlCharacters } from '../parts/rich-text.js';

export interface Title {
  kind: 'title';
  text: string;
  forStudents: boolean;
}

export interface Passage {
  kind: 'passage';
  heading: string;
  text: string;
}

export interface PrintedQuestion {
  kind: 'question';
  number: number;
  stem: string;
  picture?: Picture;
  /** Empty when the student writes the answer. */
  options: { label: string; text: string }[];
}

export interface PrintedAnswer {
  kind: 'answer';
  number: number;
  key: string;
  explanation: string;
  /** Which item it is, for the teacher. */
  reference: string;
}

export type Block = (Title | Passage | PrintedQuestion | PrintedAnswer) & { lose: Lose };

function title({ bank, forms = 1 }: Export, form: number, forStudents: boolean): Block {
  const parts = [bank, forms > 1 && `Form ${optionLabel(form)}`, !forStudents && 'Answer key'];
  return { kind: 'title', text: parts.filter(Boolean).join(' · '), forStudents, lose: () => {} };
}

async function* studentCopy(source: Export, form: number): AsyncGenerator<Block> {
  yield title(source, form, true);
  const groups = formGroups(source.entries, form);
  const groupSizes = new Map(groups.map((group) => [group[0]?.id, group.length]));
  let number = 0;
  for await (const item of source.read(groups.flat())) {
    number++;
    const lose: Lose = (message) => source.lose(item, message);
    const size = groupSizes.get(item.id);
    if (item.passage && size) {
      const range = size === 1 ? `question ${number}` : `questions ${number}–${number + size - 1}`;
      yield { kind: 'passage', heading: `Read the passage, then answer ${range}.`, text: item.passage, lose };
    }
    reportControlCharacters(item, source);
    const options = formOptions(item, form).map(({ text }, index) => ({ label: optionLabel(index), text }));
    yield { kind: 'question', number, stem: item.stem, picture: await pictureOf(item, source), options, lose };
  }
}

function printedKey(item: Item, form: number): string {
  const { key } = item;
  if (typeof key === 'string')
    return `${optionLabel(formOptions(item, form).findIndex(({ id }) => id === key))}: ${keyText(item)}`;
  const text = key.tolerance ? `${key.text} ± ${decimal(key.tolerance)}` : key.text;
  return [text, ...(key.alsoAccepted ?? [])].join(' or ');
}

async function* answerKey(source: Export, form: number): AsyncGenerator<Block> {
  yield title(source, form, false);
  let number = 0;
  for await (const item of source.read(formGroups(source.entries, form).flat())) {
    yield {
      kind: 'answer',
      number: ++number,
      key: printedKey(item, form),
      explanation: item.explanation,
      reference: `${item.id}, version ${item.version}${item.status === 'draft' ? ', not yet approved' : ''}`,
      lose: (message) => source.lose(item, message),
    };
  }
}

/** Every student copy comes before any key, so that a range of pages can be handed out. */
export async function* printedBlocks(source: Export): AsyncGenerator<Block> {
  const { forms = 1, copy = 'both' } = source;
  if (copy !== 'key') for (let form = 0; form < forms; form++) yield* studentCopy(source, form);
  if (copy !== 'student') for (let form = 0; form < forms; form++) yield* answerKey(source, form);
}
