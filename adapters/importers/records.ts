// JSONL and CSV: the plain rows that `lint` reads, and our own exports with their feedback, figures and typed keys.
import { z } from 'zod';
import { ITEM_COLUMNS, parseLintItem } from '../../domain/checks/parse-item.js';
import { InputError } from '../../domain/input-error.js';
import { readRecords } from '../readers/records.js';
import { dataUriBytes } from './html-text.js';
import type { FoundItem, Importer, ImportFile } from './importer.js';
import { readTypedKey } from './typed-key.js';

type Fields = Record<string, unknown>;

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const COLUMNS = [
  ...ITEM_COLUMNS,
  'version',
  ...['kind', 'type', 'explanation', 'feedback', 'figure', 'figure_alt', 'key_type', 'tolerance', 'also_accepted'],
  ...LETTERS.flatMap((letter) => [letter, `feedback_${letter}`]),
];

const QUESTION_HEADING = /(?:^|[,;\t|])[ "]*(?:question(?:[ _]?text)?|stem|prompt)[ "]*[,;\t|]/im;
const HEAD_CHARACTERS = 2000;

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
  evidence: z
    .array(
      z.object({
        quote: z.string(),
        sentence: z.number(),
        page: z.number().optional(),
        heading: z.string().optional(),
      }),
    )
    .optional()
    .catch(undefined),
  spec: z
    .looseObject({ decimals: z.number().int().min(0).max(12).optional() })
    .optional()
    .catch(undefined),
});

const textIn = (value: unknown): string => (['string', 'number'].includes(typeof value) ? String(value).trim() : '');

/** Takes off the apostrophe that keeps a spreadsheet from running a cell. */
function unguarded(record: Fields): Fields {
  return Object.fromEntries(
    Object.entries(record).map(([name, cell]) => [name, String(cell).replace(/^'('*[=+\-@])/, '$1')]),
  );
}

function readImage(record: Fields, file: ImportFile): FoundItem['image'] {
  const figure = (typeof record.figure === 'object' ? record.figure : undefined) as Fields | undefined | null;
  const path = textIn(figure?.path ?? record.figure);
  if (!path) return undefined;
  const bytes = dataUriBytes(path) ?? file.beside(path.replaceAll('\\', '/'));
  if (bytes) return { bytes, alt: textIn(figure?.alt ?? record.figure_alt) };
  throw new InputError(
    `its figure ${path.slice(0, 80)} is not in the file's folder. Put it there, or zip the two together.`,
  );
}

function readQuestion(record: Fields, isOurs: boolean): Pick<FoundItem, 'stem' | 'options' | 'key'> {
  // In our own CSV the key is always a column's letter, even where an option's text is a letter too.
  const filled = LETTERS.filter((letter) => textIn(record[letter]));
  const lettered = isOurs && filled.length > 0 && filled.map((id) => ({ id, text: record[id] }));
  // With a `kind` and no list of options, a row is taken to have a typed key.
  const { kind, ...plain } = record;
  const mayBeTyped = isOurs && !Object.keys(record).some((name) => /^(?:option|choice|answer)_/.test(name));
  const choice = parseLintItem(lettered ? { ...plain, options: lettered } : mayBeTyped ? record : plain);
  if (!choice) return { stem: textIn(record.stem), options: [], key: readTypedKey(record) };
  const options = choice.options.map((text, index) => {
    const listed: Fields | undefined = Array.isArray(record.options) ? record.options[index] : undefined;
    const feedback = textIn(listed?.feedback ?? record[`feedback_${filled[index] ?? LETTERS[index]}`]);
    return { id: textIn(listed?.id), text, feedback };
  });
  return { stem: choice.question, options, key: choice.key };
}

function readRecord(record: Fields, file: ImportFile): FoundItem {
  const own = ownFields.parse(record);
  const image = readImage(record, file);
  return {
    id: textIn(record.id),
    ...(own.kind && own),
    ...readQuestion(record, own.kind !== undefined),
    passage: textIn(record.passage),
    explanation: textIn(record.explanation ?? record.feedback),
    image,
    losses:
      record.figure_alt && !image ? [`Its figure is not in the file. It showed: ${textIn(record.figure_alt)}`] : [],
  };
}

export const jsonl: Importer = {
  format: 'jsonl',
  recognises: ({ name, text }) => /^\s*(?:```\w*\s*)?(?:\[\s*)?\{\s*"/.test(text) || /\.(?:jsonl?|ndjson)$/i.test(name),
  rows: (file) =>
    readRecords(file, COLUMNS).map(({ line, record }, index, all) => ({
      // A whole array may stand on one line.
      place: line === (all[index - 1] ?? all[1])?.line ? `line ${line}, item ${index + 1}` : `line ${line}`,
      read: () => readRecord(record, file),
    })),
};

export const csv: Importer = {
  format: 'csv',
  recognises: ({ name, text }) =>
    /\.[ct]sv$/i.test(name) ||
    (!/^(?:\$CATEGORY:|::|\/\/)/.test(text) && QUESTION_HEADING.test(text.slice(0, HEAD_CHARACTERS))),
  rows: (file) =>
    readRecords(file, COLUMNS).map(({ line, record }) => ({
      place: `line ${line}`,
      read: () => readRecord(unguarded(record), file),
    })),
};
