import { InputError } from '../input-error.js';
import { type Fields, type ItemFields, readFields, textOf } from './item-fields.js';
import { type KeyHabits, type KeyStyle, keyHabits, keyIndex } from './key-readings.js';
import type { ChoiceItem } from './rule.js';

const MAX_OPTIONS = 26;
const MAX_TEXT_CHARACTERS = 20_000;

export type LintItem = ChoiceItem & { id: string };

/** How a file writes its keys. A bad record shows nothing, and is refused in its own turn. */
export function habitsOf(records: Fields[], style?: KeyStyle): KeyHabits {
  const readable = records.flatMap((record): ItemFields[] => {
    try {
      return [readFields(record)];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  return keyHabits(readable, style);
}

/** The question with its key, or undefined when its answer is typed. */
export function choiceOf(fields: ItemFields, habits: KeyHabits): ChoiceItem | undefined {
  const { question, options, key, used } = fields;
  // A small whole number may be the place of an option in a list that is missing. Any other is the answer itself.
  const isPlace = typeof key === 'number' && Number.isInteger(key) && key >= 0 && key <= MAX_OPTIONS;
  const isIndex = isPlace && used.includes('key') && used.includes('question');
  if (options.length === 0 && !isIndex) return undefined;
  if (options.length < 2 || options.length > MAX_OPTIONS) {
    throw new InputError(
      `the item has ${options.length} options, and needs 2 to ${MAX_OPTIONS}. Give an "options" list, or columns A, B, C and D.${options.length === 0 ? ' A number to type goes under "answer".' : ''}`,
    );
  }
  const texts = options.map(({ text }) => text);
  if ([question, ...texts].some((text) => text.length > MAX_TEXT_CHARACTERS)) {
    throw new InputError(`a question or option is over ${MAX_TEXT_CHARACTERS} characters. Put long text in "passage".`);
  }
  return { question, options: texts, key: keyIndex(fields, habits) };
}

/**
 * Reads a plain row, a line of our own `items.jsonl` or a spreadsheet row. A free-form item has no options to check,
 * and gives undefined. `fallbackId` names a record that has no id of its own.
 */
export function parseLintItem(record: Fields, fallbackId = '', habits = habitsOf([record])): LintItem | undefined {
  const choice = choiceOf(readFields(record), habits);
  const passage = textOf(record.passage);
  return choice && { id: textOf(record.id) || fallbackId, ...choice, ...(passage && { passage }) };
}
