// One row of JSONL, CSV or a workbook as a question: the plain rows that `lint` reads, and our own exports.
import { z } from 'zod';
import {
  type Fields,
  firstName,
  type ItemFields,
  KEY_FIELDS,
  LETTERS,
  readFields,
  textOf,
} from '../../domain/checks/item-fields.js';
import { type KeyHabits, SeveralKeys } from '../../domain/checks/key-readings.js';
import { choiceOf } from '../../domain/checks/parse-item.js';
import { InputError } from '../../domain/input-error.js';
import { findMark } from '../../domain/items/version-mark.js';
import { fractionsBehind } from '../../domain/learners/mangled-fraction.js';
import { imageHeader } from '../pictures/image-header.js';
import type { TableRecord } from '../readers/csv-records.js';
import { recordTags, TAG_COLUMNS } from '../readers/record-tags.js';
import { FIELDS, feedbackFields, isBookkeeping, OWN_FIELDS } from './columns.js';
import { dataUriBytes } from './html-text.js';
import { type FoundItem, type ImportFile, Unsupported } from './importer.js';
import { readEvidence } from './row-evidence.js';
import { readTypedKey } from './typed-key.js';

/** What is known of all the rows of a table. */
export interface TableContext {
  file: ImportFile;
  habits: KeyHabits;
  /** Whether a lone A to F is more likely the key of options that are missing than an answer to type. */
  hasLetterKeys: boolean;
}

/** Fields of our own that other people's files may use differently, and are then passed over. */
const ownFields = z.object({
  kind: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['reading', 'math']))
    .optional()
    .catch(undefined),
  type: z
    .string()
    .regex(/^[a-z][a-z-]{0,39}$/)
    .optional()
    .catch(undefined),
  version: z.coerce.number().int().min(1).optional().catch(undefined),
  stale: z
    .array(z.string().regex(/^(?:key|figure|alt|explanation|evidence|feedback:\w+)$/))
    .min(1)
    .optional()
    .catch(undefined),
  spec: z
    .looseObject({ decimals: z.number().int().min(0).max(12).optional() })
    .optional()
    .catch(undefined),
});

function readImage(
  record: Fields,
  file: ImportFile,
  used: string[],
): Pick<FoundItem, 'image' | 'lostFigureAlt' | 'losses'> {
  const [name, altName] = [firstName(record, ['figure', ...FIELDS.picture]), firstName(record, FIELDS.alt)];
  const figure = (typeof record[name] === 'object' ? record[name] : { path: record[name] }) as Fields;
  const [path, alt] = [textOf(figure.path), textOf(figure.alt ?? record[altName])];
  used.push(altName, path && name);
  if (!path)
    return alt ? { lostFigureAlt: alt, losses: [`Its figure is not in the file. It showed: ${alt}`] } : { losses: [] };
  const bytes = dataUriBytes(path) ?? file.beside(path.replaceAll('\\', '/'));
  if (bytes && (name === 'figure' || imageHeader(bytes))) return { image: { bytes, alt }, losses: [] };
  const shown = path.slice(0, 200);
  if (name === 'figure')
    throw new InputError(`its figure ${shown} is not in the file's folder, or was not sent with it. Add the picture.`);
  return { losses: [`Its picture ${shown} (column "${name}") did not come with the file as PNG, JPEG or GIF.`] };
}

function typedKey(
  record: Fields,
  { key, used, question }: ItemFields,
  isOurs: boolean,
  table: TableContext,
): FoundItem['key'] {
  const text = textOf(key);
  const holder = Object.keys(record).filter(
    (name) => !used.includes(name) && !isBookkeeping(name) && !OWN_FIELDS.includes(name),
  );
  const option = holder.length > 1 && holder.find((name) => textOf(record[name]) === text);
  if (option && !isOurs)
    throw new InputError(`its options seem to be in columns such as "${option}". Name those columns A, B, C and D.`);
  const type = textOf(record[firstName(record, FIELDS.type)]);
  const saysTyped = /short|fill|blank|typed|text|numeric/i.test(type);
  // A true-or-false row among choices often leaves its options empty.
  const isVerdict = !record.key_type && /^[tf]$/i.test(text) && /true|^t\W?f\b/i.test(`${type} ${question}`.trim());
  return readTypedKey(
    { ...record, key: isVerdict ? (/t/i.test(text) ? 'True' : 'False') : key },
    { isOurs, mayBeLetter: !isOurs && (saysTyped || !table.hasLetterKeys || !/^[a-f]$/i.test(text)) },
  );
}

function readAnswers(
  record: Fields,
  fields: ItemFields,
  isOurs: boolean,
  table: TableContext,
): Pick<FoundItem, 'options' | 'key'> {
  const type = textOf(record[firstName(record, FIELDS.type)]);
  if (fields.key === undefined && /essay|open|poll|survey|draw|match|order|blank/i.test(type))
    throw new Unsupported(`its type is "${type}", with no key.`);
  // In our own CSV the key is always a column's letter, even where an option's text is a letter too.
  const isLettered = isOurs && fields.layout === 'columns' && /^[a-z]$/i.test(textOf(fields.key));
  const choice = choiceOf(fields, isLettered ? { ...table.habits, style: 'letter' } : table.habits);
  if (!choice) return { options: [], key: typedKey(record, fields, isOurs, table) };
  const list = fields.layout === 'list' && record[fields.used[2] ?? ''];
  const options = fields.options.map(({ text, label = '' }, index) => {
    const listed: Fields = (Array.isArray(list) && list[index]) || {};
    const place = fields.layout === 'columns' ? (Number(label) || LETTERS.indexOf(label) + 1) - 1 : index;
    const name = fields.layout === 'apart' ? '' : firstName(record, feedbackFields(place));
    fields.used.push(name);
    return {
      id: textOf(listed.id),
      text,
      feedback: textOf(listed.feedback ?? listed.explanation ?? listed.rationale ?? record[name]),
    };
  });
  return { options, key: choice.key };
}

/** A spreadsheet makes a date of a typed 1/2, and no reader can tell which fraction it was. */
function dateLosses({ record, dates = [] }: TableRecord, answerColumns: string[]): string[] {
  return answerColumns
    .filter((name) => dates.includes(name) || fractionsBehind(textOf(record[name])).length > 0)
    .map(
      (name) =>
        `"${textOf(record[name])}" is a date or time to a spreadsheet, which may have made it of a fraction or ratio.`,
    );
}

export function readRecord(row: TableRecord, table: TableContext): FoundItem {
  const { record } = row;
  const own = ownFields.parse(record);
  const fields = readFields(record);
  const { used } = fields;
  const dates = dateLosses(row, used.slice(1));
  const take = (names: string[]): string => {
    const name = firstName(record, names);
    const text = textOf(record[name]);
    if (text) used.push(name);
    return text;
  };
  const stem = [take(FIELDS.directions), fields.question].filter(Boolean).join('\n\n');
  const texts = { id: take(FIELDS.id), passage: take(FIELDS.passage), explanation: take(FIELDS.explanation) };
  const { losses, ...figure } = readImage(record, table.file, used);
  const { evidence, losses: uncited } = readEvidence(record.evidence, texts.passage);
  const { tags, faults } = recordTags(record);
  for (const fault of faults) table.file.notes.add(`${fault} It was left out.`);
  used.push('evidence', ...TAG_COLUMNS);
  let answers: Pick<FoundItem, 'options' | 'key'>;
  try {
    answers = readAnswers(record, fields, own.kind !== undefined, table);
  } catch (error) {
    throw error instanceof SeveralKeys ? new Unsupported('several of its options are right.') : error;
  }

  const isOwn = (name: string): boolean =>
    OWN_FIELDS.includes(name) &&
    (!!own.kind || /^(?:status|verification|key_type|tolerance|also_accepted)$/.test(name));
  const { key, options } = answers;
  const keyNames =
    typeof key === 'number' ? [LETTERS[key], options[key]?.text.toLowerCase()] : [key.text.toLowerCase()];
  for (const [name, cell] of Object.entries(record)) {
    if (used.includes(name) || isOwn(name) || cell === null || cell === '') continue;
    if (KEY_FIELDS.includes(name) && keyNames.includes(textOf(cell).toLowerCase())) continue;
    table.file.notes.add(`The column "${name}" is not imported.`);
    const shown = (textOf(cell) || JSON.stringify(cell)).slice(0, 200);
    if (!isBookkeeping(name) && !FIELDS.type.includes(name)) losses.push(`Its column "${name}" was left out: ${shown}`);
  }
  const mark = findMark(textOf(record.mark))?.mark;
  return {
    ...(own.kind && own),
    ...texts,
    ...answers,
    ...figure,
    stem,
    evidence,
    mark,
    tags,
    losses: [...losses, ...uncited, ...dates],
  };
}
