// The question, options and key of a record, in the layouts that spreadsheets, quiz sites and data sets use.
import { InputError } from '../input-error.js';
import { seededRandom } from '../random.js';

export type Fields = Record<string, unknown>;

export const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
/** It stops before S, since "option S" would be taken for "options". */
const lettered = (prefix: string): string[] => LETTERS.slice(0, 18).map((letter) => `${prefix}_${letter}`);
const numbered = (prefix: string): string[] => LETTERS.map((_, index) => `${prefix}_${index + 1}`);

export const QUESTION_FIELDS = [
  'question',
  'stem',
  'question_text',
  'prompt',
  'question_stem',
  'item_stem',
  'item_text',
  'front',
];
export const KEY_FIELDS = [
  ...['key', 'answer', 'correct', 'correct_answer', 'correct_option', 'answer_key'],
  ...['correct_answers', 'correct_choice', 'correct_response', 'right_answer', 'ans', 'back'],
];
const LIST_FIELDS = ['options', 'choices', 'answer_choices', 'answer_options'];
const OPTION_PREFIXES = [
  'option',
  'choice',
  'answer',
  'opt',
  'ans',
  'alternative',
  'answer_choice',
  'answer_option',
  'response',
];
const OPTION_COLUMNS = [LETTERS, ...OPTION_PREFIXES.map(lettered), ...OPTION_PREFIXES.map(numbered)];
const WRONG_NAMES = [
  'incorrect_answer',
  'wrong_answer',
  'distractor',
  'incorrect',
  'wrong',
  'incorrect_option',
  'wrong_option',
];
const WRONG_LISTS = ['incorrect_answers', 'wrong_answers', 'distractors'];
const WRONG_COLUMNS = WRONG_NAMES.flatMap((name) => [name, ...numbered(name), ...lettered(name)]);
const IS_WRONG_COLUMN = new Set(WRONG_COLUMNS);
const FAMILY_OF = new Map(OPTION_COLUMNS.flatMap((family, rank) => family.map((name) => [name, rank] as const)));

/** The field names that `readFields` understands. */
export const ITEM_COLUMNS: string[] = [
  ...new Set([
    ...['question', 'options', 'key', 'id', 'passage', 'flaws'],
    ...[QUESTION_FIELDS, KEY_FIELDS, LIST_FIELDS, WRONG_LISTS, WRONG_COLUMNS, ...OPTION_COLUMNS].flat(),
  ]),
];

export interface FieldOption {
  text: string;
  /** What a key may call it: its id, or the letter or number of its column. */
  label?: string;
}

export interface ItemFields {
  question: string;
  options: FieldOption[];
  /** A JSON list, a list in one cell, a column each, or the right answer apart from the wrong ones. */
  layout: 'list' | 'cell' | 'columns' | 'apart';
  key: unknown;
  /** The fields that these came from. */
  used: string[];
}

const isGiven = (value: unknown): boolean => value !== undefined && value !== null && value !== '';

export function firstName(record: Fields, names: string[]): string {
  return names.find((name) => isGiven(record[name])) ?? '';
}

export function textOf(value: unknown): string {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value).trim() : '';
}

/** A spreadsheet holds a list as JSON, or with a line break or a bar between entries. */
function listInCell(cell: string): unknown {
  const split = (): string[] => cell.split(cell.includes('\n') ? '\n' : '|');
  try {
    return /^[[{]/.test(cell) ? JSON.parse(cell) : split();
  } catch {
    return split();
  }
}

/** Options by their labels, or, as in Hugging Face's data sets, a list of texts beside a list of labels. */
function labelledEntries(entries: object): [label: string, text: unknown][] {
  const { text, label } = entries as Fields;
  if (!Array.isArray(text)) return Object.entries(entries);
  return text.map((option, index) => [Array.isArray(label) ? textOf(label[index]) : '', option]);
}

function optionsFromList(list: unknown): FieldOption[] {
  const entries = typeof list === 'string' ? listInCell(list) : list;
  if (typeof entries !== 'object' || entries === null) throw new InputError('"options" must be a list of texts.');
  const options = Array.isArray(entries)
    ? entries.map((entry) => ({ text: textOf(entry?.text ?? entry), label: textOf(entry?.id ?? entry?.label) }))
    : labelledEntries(entries).map(([label, text]) => ({ text: textOf(text), label }));
  if (options.some(({ text }) => text === '')) throw new InputError('an option is empty. Give it text or remove it.');
  return options;
}

/** The right answer's column would always be A. This order depends on the texts alone, so it survives a corrected key. */
function inFairOrder(question: string, texts: string[]): string[] {
  const areNumbers = texts.every((text) => Number.isFinite(Number(text)));
  const place = (text: string): number => {
    if (areNumbers) return Number(text);
    if (/^(?:true|yes)$/i.test(text)) return -1;
    return seededRandom(question, text)() + Number(/^(?:all|both|none|neither) of (?:the|these)\b/i.test(text));
  };
  return texts.toSorted((first, second) => place(first) - place(second));
}

function optionsOf(record: Fields, question: string, key: unknown): Pick<ItemFields, 'options' | 'layout' | 'used'> {
  const list = firstName(record, LIST_FIELDS);
  if (list)
    return {
      options: optionsFromList(record[list]),
      layout: typeof record[list] === 'string' ? 'cell' : 'list',
      used: [list],
    };
  const filled = Object.keys(record).filter((name) => textOf(record[name]));
  const family = OPTION_COLUMNS[Math.min(...filled.flatMap((name) => FAMILY_OF.get(name) ?? []))] ?? [];
  // A column X or N far beyond the others is no option.
  const columns = family.filter(
    (name, at) => filled.includes(name) && (at < 8 || filled.includes(family[at - 1] ?? '')),
  );
  const wrongList = firstName(record, WRONG_LISTS);
  const wrongColumns = filled.filter((name) => IS_WRONG_COLUMN.has(name));
  if (columns.length > 0 || (!wrongList && wrongColumns.length === 0)) {
    const options = columns.map((name) => ({ text: textOf(record[name]), label: name.replace(/^.*_/, '') }));
    return { options, layout: 'columns', used: columns };
  }
  const wrong = wrongList
    ? optionsFromList(record[wrongList]).map(({ text }) => text)
    : wrongColumns.map((name) => textOf(record[name]));
  const options = inFairOrder(question, [textOf(key), ...wrong]).map((text) => ({ text }));
  return { options, layout: 'apart', used: wrongList ? [wrongList] : wrongColumns };
}

export function readFields(record: Fields): ItemFields {
  const [questionName, keyName] = [firstName(record, QUESTION_FIELDS), firstName(record, KEY_FIELDS)];
  const question = textOf(record[questionName]);
  if (!question) throw new InputError('the item has no question. Give its text in a "question" field.');
  const key = keyName ? record[keyName] : undefined;
  const { options, layout, used } = optionsOf(record, question, key);
  const secondKey = firstName(record, KEY_FIELDS.slice(KEY_FIELDS.indexOf(keyName) + 1));
  // As in a table with a row for each option, where most rows' answer is a wrong one.
  if (options.length === 0 && secondKey && textOf(record[secondKey]) !== textOf(key))
    throw new InputError(
      `"${keyName}" and "${secondKey}" could each be its key. Give a question one row, with one key.`,
    );
  const starred = options.filter(({ text }) => /^\*[^*]+$|^[^*]+\*$/.test(text));
  const fields = { question, options, layout, key, used: [questionName, keyName, ...used] };
  if (keyName || starred.length !== 1) return fields;
  const plain = options.map((option) =>
    option === starred[0] ? { ...option, text: option.text.replace('*', '').trim() } : option,
  );
  return {
    ...fields,
    options: plain,
    layout: 'apart',
    key: plain[options.findIndex((option) => starred.includes(option))]?.text,
  };
}
