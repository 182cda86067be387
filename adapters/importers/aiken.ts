// Aiken: a question, lettered options, then "ANSWER: B".
import { InputError } from '../../domain/input-error.js';
import { optionLabel } from '../../domain/items/item.js';
import type { FoundItem, Importer, Row } from './importer.js';

const OPTION = /^\(?([a-z])[).]\s+(.*)$/i;
const ANSWER = /^\s*answer\s*:\s*(.*)$/i;

const letterOf = (line: string): string | undefined => OPTION.exec(line)?.[1]?.toUpperCase();

function readQuestion(lines: string[], answer: string | undefined): FoundItem {
  if (answer === undefined) throw new InputError('the question has no line such as "ANSWER: B". Add one.');
  // A stem may itself begin "A. Lincoln", so the options start after the first line.
  const start = lines.findIndex((line, index) => index > 0 && letterOf(line) === 'A');
  if (start < 0) throw new InputError('the question has no options. Give them as "A) text", one a line, below it.');
  const options = lines.slice(start).map((line, index) => {
    if (letterOf(line) === optionLabel(index)) return { text: OPTION.exec(line)?.[2] ?? '', feedback: '' };
    throw new InputError(`expected option ${optionLabel(index)} or "ANSWER:", but found "${line.slice(0, 40)}".`);
  });
  const letter = /^\(?([a-z])[).]?$/i.exec(answer.normalize('NFKC'))?.[1]?.toUpperCase();
  const key = options.findIndex((_, index) => optionLabel(index) === letter);
  if (key < 0)
    throw new InputError(`the answer "${answer}" is not one letter from A to ${optionLabel(options.length - 1)}.`);
  const stem = lines
    .slice(0, start)
    .join('\n')
    .replace(/^\d+[.)]\s+/, '');
  return { stem, options, key, explanation: '', losses: [] };
}

function rows(text: string): Row[] {
  const found: Row[] = [];
  let lines: string[] = [];
  let firstLine = 0;
  const close = (answer?: string): void => {
    const question = lines;
    found.push({ place: `line ${firstLine}`, read: () => readQuestion(question, answer) });
    lines = [];
  };
  for (const [index, line] of text.split('\n').entries()) {
    if (!line.trim()) continue;
    if (lines.length === 0) firstLine = index + 1;
    const answer = ANSWER.exec(line)?.[1];
    if (answer === undefined) lines.push(line.trim());
    else close(answer.trim());
  }
  if (lines.length > 0) close();
  return found;
}

export const aiken: Importer = {
  format: 'aiken',
  recognises: ({ name, text }) =>
    !/\.gift(?:\.txt)?$/i.test(name) && /^[ \t]*answer[ \t]*:/im.test(text) && /^[ \t]*\(?a[).]\s/im.test(text),
  rows: ({ text }) => rows(text),
};
