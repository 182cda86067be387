// From the cells of a file to marks. Files name an option by its letter, text, id or number, or give only a score.
import { InputError } from '../input-error.js';
import type { Item, Option } from '../items/item.js';
import type { Cell } from './answer-cell.js';
import type { CellMeaning } from './cell-meanings.js';
import { isRightAnswer } from './expected-answer.js';
import { formOptions } from './forms.js';
import type { Mark } from './item-analysis.js';
import { fractionsBehind } from './mangled-fraction.js';
import { NeedsChoice } from './needs-choice.js';
import { fold, optionByText } from './option-text.js';
import type { Shuffle } from './shuffles.js';

export interface Response extends Omit<Cell, 'question' | 'version'> {
  item: Item;
}

export interface Marking {
  /** What the user says that the cells hold. */
  stated?: CellMeaning;
  /** What the tool that wrote the file puts in them. */
  usual?: CellMeaning;
  shuffle?: Shuffle;
  /** The order of options on a stored test, in place of a shuffle. */
  optionsOf?(item: Item, form: number): Option[];
}

type OptionReading = Exclude<CellMeaning, 'scores'>;
type Meanings = OptionReading[] | 'scores';
type Answer = Response & { options: Option[] };

/** What scanners write for no mark, and for several. */
const NO_MARK = /^(?:[-_.]+|\(?blank\)?|omit(?:ted)?|no answer)$/i;
const SEVERAL_MARKS = /^(?:\*+|\?|mult(?:i|iple)?)$/i;
/** Answer sheets have up to this many bubbles in a row, however many options a question has. */
const SPARE_BUBBLE = /^[a-h]$/i;
/** A few learners fill a spare bubble. When more do, the file is of another test. */
const MOST_SPARE_SHARE = 0.2;

const wholeNumber = (cell: string): number => Number(/^(\d+)(?:[.,]0+)?$/.exec(cell)?.[1] ?? Number.NaN);

const OPTION_READINGS: Record<OptionReading, (cell: string, options: Option[]) => Option | undefined> = {
  letters: (cell, options) => {
    const letter = /^(?:option |choice )?\(?([a-z])[).]?$/.exec(fold(cell))?.[1];
    return letter ? options[letter.charCodeAt(0) - 97] : undefined;
  },
  texts: optionByText,
  ids: (cell, options) => options.find(({ id }) => id === cell),
  'from-1': (cell, options) => options[wholeNumber(cell) - 1],
  'from-0': (cell, options) => options[wholeNumber(cell)],
};
const READINGS = Object.keys(OPTION_READINGS) as OptionReading[];

function scoreOf(cell: string): boolean | undefined {
  if (/^(?:1(?:[.,]0+)?|true|correct|right)$/i.test(cell)) return true;
  return /^(?:0(?:[.,]0+)?|false|incorrect|wrong)$/i.test(cell) ? false : undefined;
}

const chosen = ({ text, options }: Answer, reading: OptionReading): Option | undefined =>
  OPTION_READINGS[reading](text, options);

/** Such as `AB`, `(A, C)` or `Kelp;Sand`. */
function isDoubleMark({ text, options }: Answer): boolean {
  const parts = /^\(?[a-h](?:[\s,;/|&+]*[a-h])+\)?$/i.test(text) ? text.match(/\w/g) : text.split(/\s*[,;|]\s*/);
  const isOption = (part: string): boolean =>
    SPARE_BUBBLE.test(part) || READINGS.some((reading) => OPTION_READINGS[reading](part, options));
  return SEVERAL_MARKS.test(text) || (!!parts && new Set(parts).size > 1 && parts.every(isOption));
}

/** Cells that name no option under any reading, and yet are what a learner or a scanner may well put. */
function oddity(answer: Answer): 'blank' | 'double' | 'spare' | undefined {
  if (answer.options.length === 0 || READINGS.some((reading) => chosen(answer, reading))) return undefined;
  if (NO_MARK.test(answer.text)) return 'blank';
  return isDoubleMark(answer) ? 'double' : SPARE_BUBBLE.test(answer.text) ? 'spare' : undefined;
}

/** The readings under which every cell makes sense. Where none does, the file mixes letters, texts and ids. */
function likelyMeanings(answered: Answer[], usual: CellMeaning | undefined): Meanings {
  const choices = answered.filter(({ options }) => options.length > 0);
  const fitting = READINGS.filter((reading) => choices.every((answer) => chosen(answer, reading)));
  const expected = fitting.find((reading) => reading === usual);
  if (expected) return [expected];
  const areTexts = choices.length > 0 && fitting.includes('texts');
  if (!areTexts && answered.every(({ text }) => scoreOf(text) !== undefined)) return 'scores';
  if (fitting.length > 0) return fitting;
  // So that the error names the one stray cell of a file that counts its options.
  const counts = (reading: OptionReading): number => choices.filter((answer) => chosen(answer, reading)).length;
  const best = (['texts', 'from-1', 'from-0'] as const).reduce((a, b) => (counts(b) > counts(a) ? b : a));
  return best !== 'texts' && counts(best) > choices.length / 2 ? [best] : ['letters', 'texts', 'ids'];
}

const placeOf = ({ line, text, item }: Response): string => `line ${line}: "${text.slice(0, 60)}" for ${item.id}`;
const noOption = (response: Response): InputError =>
  new InputError(
    `${placeOf(response)} is none of its options. Give the option's letter or text, or leave the cell empty.`,
  );

function mark(answer: Answer, meanings: Meanings): Pick<Mark, 'right' | 'choice'> {
  const { item, text } = answer;
  if (meanings === 'scores') {
    const right = scoreOf(text);
    if (right === undefined) throw new InputError(`${placeOf(answer)} is not a score. Give 1 or 0.`);
    return { right };
  }
  const { key } = item;
  if (typeof key !== 'string')
    return { right: [text, ...fractionsBehind(text)].some((each) => isRightAnswer(each, { ...item, key })) };

  const [option, another] = new Set(meanings.flatMap((reading) => chosen(answer, reading) ?? []));
  if (!option) throw noOption(answer);
  if (another) {
    const flags = meanings.map((meaning) => `--cells ${meaning}`).join(' or ');
    throw new NeedsChoice(
      'cells',
      `${placeOf(answer)} could mean "${option.text}" or "${another.text}". Say what the cells hold with ${flags}.`,
    );
  }
  return { right: option.id === key, choice: option.id };
}

function checkSpareBubbles(spare: Response[], responses: Response[]): void {
  for (const item of new Set(spare.map((response) => response.item))) {
    const own = spare.filter((response) => response.item === item);
    const answered = responses.filter((response) => response.item === item && response.text).length;
    if (own[0] && (own.length * 2 >= answered || own.length > Math.max(1, answered * MOST_SPARE_SHARE)))
      throw noOption(own[0]);
  }
}

export function markResponses(
  responses: Response[],
  { stated, usual, shuffle, optionsOf = (item, form) => formOptions(item, form, shuffle) }: Marking,
): { marks: Mark[]; notes: string[] } {
  // A class gives few different answers to an item, and each is worked out once.
  const distinct = new Map<Item, Map<string, Answer>>();
  const answers = responses.map((response) => {
    const { item, form, text } = response;
    if (!text) return undefined;
    const own = distinct.get(item) ?? new Map<string, Answer>();
    const answer = own.get(`${form} ${text}`) ?? { ...response, options: optionsOf(item, form) };
    distinct.set(item, own.set(`${form} ${text}`, answer));
    return answer;
  });
  const all = [...distinct.values()].flatMap((own) => [...own.values()]).sort((a, b) => a.line - b.line);
  const oddities = new Map(all.map((answer) => [answer, oddity(answer)]));
  const plain = all.filter((answer) => !oddities.get(answer));
  const meanings = stated === 'scores' ? stated : stated ? [stated] : likelyMeanings(plain, usual);
  const marks = new Map(plain.map((answer) => [answer, mark(answer, meanings)]));

  const odd = (kind: 'double' | 'spare'): Response[] =>
    responses.filter((_, at) => oddities.get(answers[at] as Answer) === kind);
  const [double, spare] = [odd('double'), odd('spare')];
  checkSpareBubbles(spare, responses);
  const note = ([first, ...others]: Response[], what: string): string[] =>
    first ? [`${others.length + 1} answer(s) ${what}, and count as wrong. The first is on ${placeOf(first)}.`] : [];
  return {
    marks: responses.map(({ learner, item }, at) => {
      const answer = answers[at];
      const { right = false, choice } = (answer && marks.get(answer)) ?? {};
      return { learner, item, right, choice, omitted: !answer || oddities.get(answer) === 'blank' };
    }),
    notes: [
      ...note(double, 'mark more than one option'),
      ...note(spare, 'mark a letter that the question does not have'),
    ],
  };
}
