// Aiken: a question, lettered options, then "ANSWER: B".
import { InputError } from '../../domain/input-error.js';
import { optionLabel } from '../../domain/items/item.js';
import { type FoundItem, type Importer, type Row, Unsupported } from './importer.js';

const OPTION = /^\s*(\(?([a-z])[).])(?:\s+|(?<=\)))(.*)$/i;
const ANSWER = /^\s*(?:(?:correct|right) )?ans(?:wer)?\s*:\s*(.*)$/i;
/** No part of Aiken, but people add it below the answer, where it would begin the next question. */
const EXPLANATION = /^\s*(?:explanation|feedback|rationale|solution|reason)\s*:\s*(.*)$/i;

interface Block {
  line: number;
  lines: string[];
  answer?: string;
  explanation?: string;
}

const letterOf = (line = ''): string | undefined => OPTION.exec(line)?.[2]?.toUpperCase();

/** A stem may begin "A. Lincoln", or list statements a, b and c of its own, so the options are the last such list. */
const optionsStart = (lines: string[]): number =>
  lines.findLastIndex((line, index) => index > 0 && letterOf(line) === 'A');

function readOptions(lines: string[]): FoundItem['options'] {
  const options: FoundItem['options'] = [];
  for (const line of lines.filter((one) => one.trim())) {
    const [letter, last] = [letterOf(line), options.at(-1)];
    if (letter === optionLabel(options.length)) options.push({ text: OPTION.exec(line)?.[3] ?? '', feedback: '' });
    else if (last && !letter && !/^\s*\(?[A-Z]\s*[-–:.]/.test(line)) last.text += `\n${line}`;
    else
      throw new InputError(
        `expected option ${optionLabel(options.length)} or "ANSWER:", but found "${line.trim().slice(0, 40)}".`,
      );
  }
  return options;
}

function keyOf(answer: string, options: FoundItem['options']): number {
  const given = answer.normalize('NFKC');
  const [, letter = '', text] = /^\(?([a-z])(?:[).]?|[).]\s+(.+))$/i.exec(given) ?? [];
  const key = options.findIndex(
    (option, index) => optionLabel(index) === letter.toUpperCase() && (text ?? option.text) === option.text,
  );
  if (key >= 0) return key;
  if (/^[a-z](?:\s*(?:[,;&/ ]|and)+\s*[a-z])+$/i.test(given))
    throw new Unsupported('several of its options are right.');
  throw new InputError(`the answer "${answer}" is not one letter from A to ${optionLabel(options.length - 1)}.`);
}

function readQuestion({ lines, answer, explanation = '' }: Block): FoundItem {
  const start = optionsStart(lines);
  if (start < 0)
    throw new InputError(
      `"${lines[0]?.trim().slice(0, 40) ?? 'ANSWER'}" has no options. Give them as "A) text", one a line, below it.`,
    );
  if (answer === undefined) throw new InputError('the question has no line such as "ANSWER: B". Add one.');
  const options = readOptions(lines.slice(start));
  const stem = lines
    .slice(0, start)
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
    .replace(/^\d+[.)]\s+/, '');
  return { stem, options, key: keyOf(answer, options), explanation: explanation.trim(), losses: [] };
}

/** Parts the questions that lack their answer from the one after them, whose options begin again in the same style. */
function separated(block: Block): Block[] {
  const { lines } = block;
  const style = OPTION.exec(lines[optionsStart(lines)] ?? '')?.[1];
  const blocks: Block[] = [];
  let [from, end] = [0, 0];
  for (const [index, line] of lines.entries()) {
    const begins = OPTION.exec(line)?.[1] === style && index > from;
    const next = begins && end > from ? lines.findIndex((one, at) => at > end && at < index && one.trim()) : -1;
    if (next > 0) {
      blocks.push({ line: block.line + from, lines: lines.slice(from, next) });
      from = next;
    }
    if (
      begins ||
      (end > from &&
        letterOf(line) &&
        !lines
          .slice(end + 1, index)
          .join('')
          .trim())
    )
      end = index;
  }
  return [...blocks, { ...block, line: block.line + from, lines: lines.slice(from) }];
}

function rows(text: string): Row[] {
  const blocks: Block[] = [];
  let isExplaining = false;
  const lines = text.split('\n').map((line) => line.trimEnd());
  // Where no empty line parts the questions, the next one begins straight below an explanation.
  const continues = (index: number): boolean =>
    !!lines[index] && !/^\d+[.)]\s/.test(lines[index]) && letterOf(lines[index + 1]) !== 'A';
  for (const [index, line] of lines.entries()) {
    const last = blocks.at(-1);
    const open = last?.answer === undefined ? last : undefined;
    const [answer, explanation] = [ANSWER.exec(line)?.[1], EXPLANATION.exec(line)?.[1]];
    if (last && explanation !== undefined && (!open || optionsStart(open.lines) > 0)) {
      last.explanation = `${last.explanation ?? ''}\n${explanation}`;
      isExplaining = true;
    } else if (open && answer !== undefined) open.answer = answer;
    else if (open) open.lines.push(line);
    else if (last && isExplaining && continues(index)) last.explanation += `\n${line}`;
    else if (line) blocks.push({ line: index + 1, lines: answer === undefined ? [line] : [], answer });
    isExplaining &&= !!line && blocks.at(-1) === last;
  }
  return blocks.flatMap(separated).map((block) => ({ place: `line ${block.line}`, read: () => readQuestion(block) }));
}

export const aiken: Importer = {
  format: 'aiken',
  skipsBadRows: true,
  recognises: ({ name, text }) =>
    !/\.gift(?:\.txt)?$/i.test(name) &&
    /^[ \t]*(?:(?:correct|right) )?ans(?:wer)?[ \t]*:/im.test(text) &&
    /^[ \t]*\(?a(?:\)|\.\s)/im.test(text),
  rows: ({ text }) => rows(text),
};
