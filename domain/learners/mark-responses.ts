// From the cells of a file to marks. Files name an option by its letter, text, id or number, or give only a score.
import { InputError } from '../input-error.js';
import type { Item, Option } from '../items/item.js';
import type { CellMeaning } from './cell-meanings.js';
import { isRightAnswer } from './expected-answer.js';
import { formOptions } from './forms.js';
import type { Mark } from './item-analysis.js';

export interface Response {
  line: number;
  learner: string;
  item: Item;
  /** The printed form, from 0. */
  form: number;
  /** Empty when the learner left it out. */
  cell: string;
}

const fold = (text: string): string => text.normalize('NFKC').toLowerCase().replaceAll('−', '-').replace(/\s+/g, ' ');
const wholeNumber = (cell: string): number => Number(/^(\d+)(?:[.,]0+)?$/.exec(cell)?.[1] ?? Number.NaN);

type OptionReading = Exclude<CellMeaning, 'scores'>;

const OPTION_READINGS: Record<OptionReading, (cell: string, options: Option[]) => Option | undefined> = {
  letters: (cell, options) => {
    const letter = /^(?:option |choice )?\(?([a-z])[).]?$/.exec(fold(cell))?.[1];
    return letter ? options[letter.charCodeAt(0) - 97] : undefined;
  },
  texts: (cell, options) =>
    options.find(({ text }) => text === cell) ?? options.find(({ text }) => fold(text) === fold(cell)),
  ids: (cell, options) => options.find(({ id }) => id === cell),
  'from-1': (cell, options) => options[wholeNumber(cell) - 1],
  'from-0': (cell, options) => options[wholeNumber(cell)],
};

function scoreOf(cell: string): boolean | undefined {
  if (/^(?:1(?:[.,]0+)?|true|correct|right)$/i.test(cell)) return true;
  return /^(?:0(?:[.,]0+)?|false|incorrect|wrong)$/i.test(cell) ? false : undefined;
}

function chosen({ cell, item, form }: Response, reading: OptionReading): Option | undefined {
  return OPTION_READINGS[reading](cell, formOptions(item, form));
}

/** The readings under which every cell makes sense. Where none does, the file mixes letters, texts and ids. */
function likelyMeanings(answered: Response[]): OptionReading[] | 'scores' {
  const choices = answered.filter(({ item }) => item.options.length > 0);
  const fitting = (Object.keys(OPTION_READINGS) as OptionReading[]).filter((reading) =>
    choices.every((response) => chosen(response, reading)),
  );
  const areTexts = choices.length > 0 && fitting.includes('texts');
  if (!areTexts && answered.every(({ cell }) => scoreOf(cell) !== undefined)) return 'scores';
  if (fitting.length > 0) return fitting;
  // So that the error names the one stray cell of a file that counts its options.
  const counts = (reading: OptionReading): number => choices.filter((response) => chosen(response, reading)).length;
  const best = (['texts', 'from-1', 'from-0'] as const).reduce((a, b) => (counts(b) > counts(a) ? b : a));
  return best !== 'texts' && counts(best) > choices.length / 2 ? [best] : ['letters', 'texts', 'ids'];
}

function mark(response: Response, meanings: OptionReading[] | 'scores'): Pick<Mark, 'right' | 'choice'> {
  const { line, item, cell } = response;
  const fail = (cause: string): never => {
    throw new InputError(`line ${line}: "${cell.slice(0, 60)}" for ${item.id} ${cause}`);
  };
  if (meanings === 'scores') return { right: scoreOf(cell) ?? fail('is not a score. Give 1 or 0.') };
  if (typeof item.key !== 'string') return { right: isRightAnswer(cell, { ...item, key: item.key }) };

  const [option, another] = new Set(meanings.flatMap((reading) => chosen(response, reading) ?? []));
  if (!option) return fail("is none of its options. Give the option's letter or text, or leave the cell empty.");
  if (another) {
    const flags = meanings.map((meaning) => `--cells ${meaning}`).join(' or ');
    fail(`could mean "${option.text}" or "${another.text}". Say what the cells hold with ${flags}.`);
  }
  return { right: option.id === item.key, choice: option.id };
}

export function markResponses(responses: Response[], stated?: CellMeaning): Mark[] {
  // A class gives few different answers to an item, and each is worked out once.
  const nameOf = ({ item, form, cell }: Response): string => `${item.id} ${item.version} ${form} ${cell}`;
  const distinct = new Map<string, Response>();
  for (const response of responses)
    if (response.cell && !distinct.has(nameOf(response))) distinct.set(nameOf(response), response);

  const meanings = stated === 'scores' ? stated : stated ? [stated] : likelyMeanings([...distinct.values()]);
  const marks = new Map([...distinct].map(([name, response]) => [name, mark(response, meanings)]));
  return responses.map((response) => ({
    learner: response.learner,
    item: response.item,
    ...(marks.get(nameOf(response)) ?? { right: false, omitted: true }),
  }));
}
