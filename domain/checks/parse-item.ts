import { InputError } from '../input-error.js';
import { quote } from './item-text.js';
import type { ChoiceItem } from './rule.js';

const LETTERS = [...'abcdefghij'];
const MAX_OPTIONS = 26;
const MAX_TEXT_CHARACTERS = 20_000;

const QUESTION_FIELDS = ['question', 'stem', 'question_text', 'prompt'];
const KEY_FIELDS = ['key', 'answer', 'correct', 'correct_answer', 'correct_option', 'answer_key'];
const LIST_FIELDS = ['options', 'choices'];
const OPTION_COLUMNS = [
  ...['', 'option_', 'choice_', 'answer_'].map((prefix) => LETTERS.map((letter) => prefix + letter)),
  ...['option_', 'choice_', 'answer_'].map((prefix) => LETTERS.map((_, index) => `${prefix}${index + 1}`)),
];

/** The field names that `parseLintItem` understands, for `readRecords`. */
export const ITEM_COLUMNS: string[] = [
  ...new Set([
    'question',
    'options',
    'key',
    'id',
    'passage',
    'flaws',
    ...QUESTION_FIELDS,
    ...KEY_FIELDS,
    ...LIST_FIELDS,
    ...OPTION_COLUMNS.flat(),
  ]),
];

export type LintItem = ChoiceItem & { id: string };

interface Option {
  text: string;
  /** What a key may call it: its id, or the letter or number of its column. */
  label?: string;
}

/**
 * Reads a plain row, a line of our own `items.jsonl` or a spreadsheet row. A free-form item has no options to check,
 * and gives undefined. `fallbackId` names a record that has no id of its own.
 */
export function parseLintItem(record: Record<string, unknown>, fallbackId = ''): LintItem | undefined {
  const question = textOf(firstField(record, QUESTION_FIELDS));
  if (!question) throw new InputError('the item has no question. Give its text in a "question" field.');
  const list = firstField(record, LIST_FIELDS);
  const isOurs = 'stem' in record && 'kind' in record;
  if (isOurs && (list === undefined || (Array.isArray(list) && list.length === 0))) return undefined;

  const options = list === undefined ? optionsFromColumns(record) : optionsFromList(list);
  if (options.length < 2 || options.length > MAX_OPTIONS) {
    throw new InputError(
      `the item has ${options.length} options, and needs 2 to ${MAX_OPTIONS}. Give an "options" list, or columns A, B, C and D.`,
    );
  }
  const texts = options.map(({ text }) => text);
  if ([question, ...texts].some((text) => text.length > MAX_TEXT_CHARACTERS)) {
    throw new InputError(`a question or option is over ${MAX_TEXT_CHARACTERS} characters. Put long text in "passage".`);
  }
  const passage = textOf(record.passage);
  const key = keyIndex(firstField(record, KEY_FIELDS), options, list === undefined);
  return { id: textOf(record.id) || fallbackId, question, options: texts, key, ...(passage && { passage }) };
}

function firstField(record: Record<string, unknown>, fields: string[]): unknown {
  return fields.map((field) => record[field]).find((value) => value !== undefined && value !== null && value !== '');
}

function textOf(value: unknown): string {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value).trim() : '';
}

function optionsFromColumns(record: Record<string, unknown>): Option[] {
  const columns = OPTION_COLUMNS.find((names) => names.some((name) => textOf(record[name]))) ?? [];
  return columns
    .map((name) => ({ text: textOf(record[name]), label: name.replace(/^.*_/, '') }))
    .filter(({ text }) => text);
}

function optionsFromList(list: unknown): Option[] {
  const entries = typeof list === 'string' ? listInCell(list) : list;
  if (typeof entries !== 'object' || entries === null) throw new InputError('"options" must be a list of texts.');
  const options = Array.isArray(entries)
    ? entries.map((entry): Option => ({ text: textOf(entry?.text ?? entry), label: textOf(entry?.id ?? entry?.label) }))
    : labelledEntries(entries).map(([label, text]): Option => ({ text: textOf(text), label }));
  if (options.some(({ text }) => text === '')) throw new InputError('an option is empty. Give it text or remove it.');
  return options;
}

/** Options by their labels, or, as in Hugging Face's data sets, a list of texts beside a list of labels. */
function labelledEntries(entries: object): [label: string, text: unknown][] {
  const { text, label } = entries as Record<string, unknown>;
  if (!Array.isArray(text)) return Object.entries(entries);
  return text.map((option, index) => [Array.isArray(label) ? textOf(label[index]) : '', option]);
}

/** A spreadsheet holds a list as JSON, or with a line break or a bar between entries. */
function listInCell(cell: string): unknown {
  try {
    return JSON.parse(cell);
  } catch {
    return cell.split(cell.includes('\n') ? '\n' : '|');
  }
}

function keyIndex(key: unknown, options: Option[], inColumns: boolean): number {
  const given = textOf(key);
  if (given === '') throw new InputError('the item has no key. Give the right option in a "key" field.');
  const fold = (text: string): string => text.normalize('NFKC').toLowerCase();
  const where = (matches: (option: Option, index: number) => boolean): number[] =>
    options.flatMap((option, index) => (matches(option, index) ? [index] : []));
  const label = fold(given).replace(/^(?:option |choice )?\(?(\w+)[).]?$/, '$1');

  const byLabel = where((option) => fold(option.label ?? '') === label);
  if (!inColumns && byLabel[0] !== undefined && typeof key === 'string') return byLabel[0];
  const byIndex = /^\d+(?:\.0)?$/.test(given) ? where((_, index) => index === Number(given)) : [];
  if (typeof key === 'number' && !inColumns) {
    if (byIndex[0] !== undefined) return byIndex[0];
    throw new InputError(`the key ${key} is not an option's index. Count from 0: here 0 to ${options.length - 1}.`);
  }

  const exact = where(({ text }) => text === given);
  const byText = exact.length > 0 ? exact : where(({ text }) => fold(text) === fold(given));
  const byLetter = where((option, index) => !/^[a-z]$/.test(option.label ?? '') && LETTERS[index] === label);
  // Spreadsheet users count lettered columns from 1 and programs from 0, so a number there may mean either.
  const isLettered = inColumns && /^[a-z]$/.test(options[0]?.label ?? '');
  const fromOne = isLettered ? where((_, index) => index + 1 === Number(given)) : [];
  if (inColumns && !isLettered && given === '0') {
    throw new InputError(
      'the key is 0, but the option columns count from 1. Count the keys from 1 too, or use letters.',
    );
  }
  const byPosition = byLabel.length > 0 ? byLabel : [...byLetter, ...byIndex, ...fromOne];

  const [index, ...others] = new Set([...byPosition, ...byText.slice(0, 1)]);
  if (index === undefined) {
    throw new InputError(
      `the key ${quote(given)} matches no option. Give the right option's letter or its exact text.`,
    );
  }
  if (others.length === 0) return index;
  const readings = [index, ...others].map((reading) => quote(options[reading]?.text ?? '')).join(' or ');
  throw new InputError(
    `the key ${quote(given)} could mean ${readings}. Name the right option by its letter, as in "option B".`,
  );
}
