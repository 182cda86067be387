// What is kept of one file of responses: a row of marks for each learner, and no names.
import type { AnalysedItem, Mark } from './item-analysis.js';

export interface AnswerRow {
  /** A digest of what named the learner. Empty when nothing did. */
  who: string;
  attempt?: number;
  /** Names this learner's sitting. A row that another file has too carries the name that it got there. */
  sitting: string;
  /** A character for each item: an option's letter, or one of `SIGNS`. */
  answers: string;
}

export interface ClassAnswers {
  items: AnalysedItem[];
  rows: AnswerRow[];
}

const SIGNS = { notShown: ' ', omitted: '-', right: '1', wrong: '0' };
const FIRST_OPTION = 'A'.charCodeAt(0);

function signOf({ item, right, omitted, choice }: Mark): string {
  if (choice) return String.fromCharCode(FIRST_OPTION + item.options.findIndex(({ id }) => id === choice));
  return omitted ? SIGNS.omitted : right ? SIGNS.right : SIGNS.wrong;
}

export function classAnswers(marks: Mark[], describe: (learner: string) => Omit<AnswerRow, 'answers'>): ClassAnswers {
  const places = new Map([...new Set(marks.map(({ item }) => item))].map((item, place) => [item, place]));
  const signs = new Map<string, string[]>();
  for (const mark of marks) {
    const own = signs.get(mark.learner) ?? Array<string>(places.size).fill(SIGNS.notShown);
    own[places.get(mark.item) ?? 0] = signOf(mark);
    signs.set(mark.learner, own);
  }
  return {
    items: [...places.keys()].map(({ id, version, key, options }) => ({
      id,
      version,
      key,
      options: options.map(({ id, text }) => ({ id, text })),
    })),
    rows: [...signs].map(([learner, own]) => ({ ...describe(learner), answers: own.join('') })),
  };
}

/** Undefined where the learner was not shown the item. */
export function markAt(
  { items }: ClassAnswers,
  { answers }: AnswerRow,
  place: number,
): Pick<Mark, 'right' | 'omitted' | 'choice'> | undefined {
  const sign = answers.charAt(place);
  if (sign === SIGNS.notShown) return undefined;
  const choice = items[place]?.options[sign.charCodeAt(0) - FIRST_OPTION]?.id;
  return {
    right: choice ? choice === items[place]?.key : sign === SIGNS.right,
    omitted: sign === SIGNS.omitted,
    choice,
  };
}

export function showsChoices(file: ClassAnswers, place: number): boolean {
  return file.rows.some((row) => markAt(file, row, place)?.choice);
}

export function wasShownAll({ answers }: AnswerRow): boolean {
  return !answers.includes(SIGNS.notShown);
}
