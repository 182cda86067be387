// What a printed test holds, page by page. The DOCX and HTML formats only set it in type.
import { marksOf, totalMarks } from '../../../../domain/assembly/marks.js';
import { isInSections } from '../../../../domain/assembly/measures.js';
import { type Item, keyText, optionLabel } from '../../../../domain/items/item.js';
import { formGroups, formOptions } from '../../../../domain/learners/forms.js';
import { splitMarks } from '../../../../domain/text/marks.js';
import type { Entry } from '../../../store/banks.js';
import type { Export, TestEntry } from '../format.js';
import type { Lose } from '../parts/mathml.js';
import { type Picture, pictureOf } from '../parts/pictures.js';
import { decimal } from '../parts/question.js';
import { instructionsOf } from '../parts/quizzes.js';
import { reportControlCharacters } from '../parts/rich-text.js';

/** Characters that a line of options holds, across the page and beside a figure. */
const LINE = { whole: 92, beside: 52 };
/** Of its size on a screen. A figure is made smaller to fit its place, but only while its labels can be read. */
const FIGURE_SCALE = { most: 0.75, least: 0.58 };
/** In CSS pixels. A wider figure goes under its stem. */
const WIDEST_BESIDE = 290;
const TALLEST = 165;
const WORKING_LINES = { written: 3, maths: 2 };

export interface Title {
  kind: 'title';
  text: string;
  forStudents: boolean;
  instructions?: string;
  /** The form's total. */
  marks?: string;
  /** On a key: each number with its answer, to mark by. */
  answers?: string[];
}

export interface Heading {
  kind: 'heading';
  text: string;
  marks: string;
  instructions?: string;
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
  marks?: string;
  /** At its printed size. */
  picture?: Picture;
  isBeside: boolean;
  /** Empty when the student writes the answer. */
  options: { label: string; text: string }[];
  /** How many options share a line. */
  columns: number;
  /** Blank, for working. */
  lines: number;
}

export interface PrintedAnswer {
  kind: 'answer';
  number: number;
  key: string;
  marks?: string;
  explanation: string;
  /** Which item it is, for the teacher. */
  reference: string;
}

export type Block = (Title | Heading | Passage | PrintedQuestion | PrintedAnswer) & { lose: Lose };

interface Paper {
  title: string;
  entries: (Entry & Partial<TestEntry>)[];
  /** Of a bank's shuffled forms. A test's items come with their options in order. */
  shuffle: number;
}

const LOSES_NOTHING: Lose = () => {};
const inMarks = (marks: number): string => `${decimal(marks)} mark${marks === 1 ? '' : 's'}`;
const marksIn = (entries: Paper['entries']): number => totalMarks(entries.map(({ marks = 0 }) => marks));
const shownMarks = (item: Item): string | undefined => item.tags?.marks && inMarks(marksOf(item));

function papers({ bank, test, entries, forms = 1 }: Export): Paper[] {
  if (test)
    return test.forms.map(({ form, entries: own }) => ({
      title: form ? `${test.title} · Form ${form}` : test.title,
      entries: own,
      shuffle: 0,
    }));
  return Array.from({ length: forms }, (_, form) => ({
    title: forms > 1 ? `${bank} · Form ${optionLabel(form)}` : bank,
    entries: formGroups(entries, form).flat(),
    shuffle: form,
  }));
}

function columnsFor(options: { text: string }[], line: number): number {
  const widthOf = (text: string): number =>
    splitMarks(text).reduce((width, piece) => {
      if (typeof piece === 'string')
        return width + (/[\n\u0590-\u08ff\u2e80-\ud7ff]/.test(piece) ? line : piece.length);
      return width + ('latex' in piece && !piece.display ? piece.latex.replace(/\\[a-z]+|[{}^_]/gi, ' ').length : line);
    }, 0);
  const widest = Math.max(...options.map(({ text }) => 1.15 * widthOf(text) + 5));
  return [options.length, options.length > 4 ? 3 : 2].find((columns) => columns * widest <= line) || 1;
}

async function printedQuestion(item: Item, number: number, paper: Paper, source: Export): Promise<PrintedQuestion> {
  const shown = await pictureOf(item, source);
  const fitting = shown?.svg ? Math.min(TALLEST / shown.height, (WIDEST_BESIDE - 1) / shown.width) : 1;
  const scale = Math.max(FIGURE_SCALE.least, Math.min(FIGURE_SCALE.most, fitting));
  const picture = shown && { ...shown, width: Math.ceil(shown.width * scale), height: Math.ceil(shown.height * scale) };
  const isBeside = !!picture && picture.width <= WIDEST_BESIDE;
  const options = formOptions(item, paper.shuffle).map(({ text }, index) => ({ label: optionLabel(index), text }));
  const section = source.test?.sections[paper.entries[number - 1]?.section ?? 0];
  // There is room to work under the options of a question with a tall figure beside it.
  const forMaths =
    source.test && item.kind === 'math' && !(isBeside && picture.height > TALLEST / 1.5) ? WORKING_LINES.maths : 0;
  return {
    ...{ kind: 'question', number, stem: item.stem, marks: shownMarks(item), picture, isBeside, options },
    columns: columnsFor(options, isBeside ? LINE.beside : LINE.whole),
    lines: section?.space ?? (options.length === 0 ? WORKING_LINES.written : forMaths),
  };
}

async function* studentCopy(source: Export, paper: Paper): AsyncGenerator<Block> {
  const { test } = source;
  const { entries } = paper;
  const hasHeadings = isInSections(entries.map(({ section = 0 }) => ({ section })));
  yield {
    ...{ kind: 'title', text: paper.title, forStudents: true, lose: LOSES_NOTHING },
    instructions: test && ((hasHeadings ? test.instructions : instructionsOf(test)) || 'Answer every question.'),
    marks: test && decimal(marksIn(entries)),
  };
  let number = 0;
  for await (const item of source.read(entries)) {
    const [before, entry] = [entries[number - 1], entries[number++]];
    const lose: Lose = (message) => source.lose(item, message);
    const { title = '', instructions } = (hasHeadings && test?.sections[entry?.section ?? 0]) || {};
    if ((title || instructions) && entry?.section !== before?.section) {
      const marks = inMarks(marksIn(entries.filter(({ section }) => section === entry?.section)));
      yield { kind: 'heading', text: title || `Part ${(entry?.section ?? 0) + 1}`, marks, instructions, lose };
    }
    if (item.passage && entry?.passageFile !== before?.passageFile) {
      let last = number;
      while (last < entries.length && entries[last]?.passageFile === entry?.passageFile) last++;
      const range = last === number ? `question ${number}` : `questions ${number}–${last}`;
      yield { kind: 'passage', heading: `Read the passage, then answer ${range}.`, text: item.passage, lose };
    }
    reportControlCharacters(item, source);
    yield { ...(await printedQuestion(item, number, paper, source)), lose };
  }
}

/** The key's letter, if it has one, and its words. */
function printedKey(item: Item, shuffle: number): string[] {
  const { key } = item;
  if (typeof key === 'string')
    return [optionLabel(formOptions(item, shuffle).findIndex(({ id }) => id === key)), keyText(item)];
  const text = key.tolerance ? `${key.text} ± ${decimal(key.tolerance)}` : key.text;
  return [[text, ...(key.alsoAccepted ?? [])].join(' or ')];
}

/** A solution's steps that are whole sentences need no line each. */
const runIn = (solution: string): string =>
  /[`$]|\\[[(]/.test(solution.replace(/\$\d/g, '')) ? solution : solution.replace(/\.\n(?=\p{Lu})/gu, '. ');

async function* answerKey(source: Export, { title, entries, shuffle }: Paper): AsyncGenerator<Block> {
  const answers: string[] = [];
  if (source.test) for await (const item of source.read(entries)) answers.push(printedKey(item, shuffle)[0] ?? '');
  yield { kind: 'title', text: `${title} · Answer key`, forStudents: false, answers, lose: LOSES_NOTHING };
  let number = 0;
  for await (const item of source.read(entries)) {
    yield {
      kind: 'answer',
      number: ++number,
      key: printedKey(item, shuffle).join(': '),
      marks: shownMarks(item),
      explanation: item.kind === 'math' ? runIn(item.explanation) : item.explanation,
      reference: `${item.id}, version ${item.version}${item.status === 'draft' ? ', not yet approved' : ''}`,
      lose: (message) => source.lose(item, message),
    };
  }
}

/** Every student copy comes before any key, so that a range of pages can be handed out. */
export async function* printedBlocks(source: Export): AsyncGenerator<Block> {
  const { copy = 'both' } = source;
  const all = papers(source);
  if (copy !== 'key') for (const paper of all) yield* studentCopy(source, paper);
  if (copy !== 'student') for (const paper of all) yield* answerKey(source, paper);
}
