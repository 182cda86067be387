// LMS formats give each answer a weight, where an item has one key.
import { InputError } from '../../domain/input-error.js';
import { writtenNumber } from '../../domain/learners/written-number.js';
import { decimal } from '../exporters/formats/parts/question.js';
import { type FoundItem, Unsupported } from './importer.js';

export interface WeightedAnswer {
  text: string;
  feedback: string;
  percent: number;
  tolerance?: number;
}

type Answers = Pick<FoundItem, 'options' | 'key'>;

function rightAnswers(answers: WeightedAnswer[], losses: string[]): [WeightedAnswer, ...WeightedAnswer[]] {
  const [first, ...others] = answers.filter(({ percent }) => percent >= 100);
  const isPartial = answers.some(({ percent }) => percent > 0 && percent < 100);
  if (!first && isPartial) throw new Unsupported('its marks are shared among several answers.');
  if (!first) throw new InputError('no answer is marked as right. Mark one.');
  if (isPartial) losses.push('Answers that earned part of the mark now earn none.');
  return [first, ...others];
}

export function choiceAnswers(answers: WeightedAnswer[], losses: string[]): Answers {
  const [right, another] = rightAnswers(answers, losses);
  if (another) throw new Unsupported('several of its options are right.');
  return { options: answers.map(({ text, feedback }) => ({ text, feedback })), key: answers.indexOf(right) };
}

function noteFeedback(answers: WeightedAnswer[], losses: string[]): void {
  if (answers.some(({ feedback }) => feedback)) losses.push('Feedback on single typed answers was left out.');
}

export function readNumber(text: string): number {
  const value = writtenNumber(text);
  if (value !== undefined) return value;
  throw new InputError(`"${text.slice(0, 40)}" is not a number. Write it as 1234.5.`);
}

/** The middle of a range, and how far its ends are from it. */
export function numberRange(least: number, most: number): Pick<WeightedAnswer, 'text' | 'tolerance'> {
  // The ends have 15 digits, so their difference has fewer.
  const places = Math.min(
    100,
    Math.max(0, 14 - Math.floor(Math.log10(Math.max(Math.abs(least), Math.abs(most)) || 1))),
  );
  const round = (value: number): number => Number(value.toFixed(places));
  return { text: decimal(round((least + most) / 2)), tolerance: round(Math.abs(most - least) / 2) };
}

export function numberAnswer(answers: WeightedAnswer[], losses: string[]): Answers {
  const [{ text, tolerance = 0 }, another] = rightAnswers(answers, losses);
  if (another) losses.push('It accepted several numbers, and only the first is kept.');
  noteFeedback(answers, losses);
  const value = readNumber(text);
  return { options: [], key: { type: 'number', value, text: decimal(value), tolerance: Math.abs(tolerance) } };
}

export function textAnswer(answers: WeightedAnswer[], losses: string[]): Answers {
  const [text, ...others] = rightAnswers(answers, losses).map((answer) => answer.text);
  if (!text) throw new InputError('the right answer is empty. Give its text.');
  noteFeedback(answers, losses);
  return { options: [], key: { type: 'text', value: text, text, ...(others.length > 0 && { alsoAccepted: others }) } };
}

/** In Moodle a star matches anything, unless a backslash precedes it. */
export function moodleTextAnswer(answers: WeightedAnswer[], losses: string[]): Answers {
  if (answers.some(({ text, percent }) => percent >= 100 && /(?<!\\)\*/.test(text)))
    losses.push('A * in its key matched anything, and is now a plain star.');
  return textAnswer(
    answers.map((answer) => ({ ...answer, text: answer.text.replaceAll('\\*', '*') })),
    losses,
  );
}
