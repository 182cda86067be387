// An item model as its file states it: a question with slots. It is plain data, and loads no topic.
import { parseDocument } from 'yaml';
import { z } from 'zod';
import { InputError } from '../../input-error.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export const MAX_MODEL_CHARACTERS = 20_000;
const MOST = { slots: 40, choices: 200, lines: 40, characters: 4000 };

const line = z.string({ error: (issue) => (issue.input === undefined ? 'it is missing' : NOT_TEXT) }).trim();
const NOT_TEXT = 'it must be text. Put it in quotes if it starts with { or [, or holds ": "';
const text = line.min(1, 'it is empty').max(MOST.characters, `it is over ${MOST.characters} characters`);
const whole = (least: number, most: number) => {
  const error = `it must be a whole number from ${least} to ${most}`;
  return z
    .string({ error })
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number().min(least, error).max(most, error));
};

/** A list, or one text with `separator` between its entries. */
const listOf = (separator: RegExp) =>
  z.preprocess(
    (value) => (typeof value === 'string' ? value.split(separator).filter((entry) => entry.trim()) : (value ?? [])),
    z.array(text).max(MOST.lines, `the limit is ${MOST.lines} entries`),
  );
const statements = listOf(/[\n;]/);
const mapOf = <T extends z.ZodType>(value: T, most: number) =>
  z
    .record(z.string(), value, { error: 'it must be lines of NAME: VALUE' })
    .refine((record) => Object.keys(record).length <= most, `the limit is ${most} entries`);
const oneOf = <const T extends readonly [string, ...string[]]>(values: T) =>
  z.preprocess(
    (value) =>
      typeof value === 'string'
        ? value
            .toLowerCase()
            .replace(/^true$/, 'yes')
            .replace(/^false$/, 'no')
        : value,
    z.enum(values, { error: `it must be one of ${values.join(', ')}` }),
  );
const coordinate = line.transform(Number).pipe(z.number({ error: 'it must be a number' }));

const choices = z
  .array(z.union([line, z.array(line)]))
  .min(1, 'it has no choices')
  .max(MOST.choices, `the limit is ${MOST.choices} choices`);

const fileSchema = z.strictObject({
  id: text.regex(/^[\p{L}\d][\p{L}\d ._()-]{0,79}$/u, 'use up to 80 letters, digits and hyphens'),
  topic: text.max(60).toLowerCase(),
  standards: listOf(/[,;\n]/),
  grade: whole(1, 12),
  difficulty: oneOf(DIFFICULTIES),
  /** `only`: some givens are in the figure alone. */
  figure: oneOf(['no', 'yes', 'only']).default('no'),
  slots: mapOf(z.union([text, choices], { error: 'write a range, a list of choices or a formula' }), MOST.slots),
  where: statements,
  stem: text,
  spec: z.strictObject(
    {
      objects: statements,
      constraints: statements,
      ask: text,
      unit: text.optional(),
      decimals: whole(0, 10).optional(),
      significant: whole(1, 10).optional(),
      axisTitles: z.strictObject({ x: text.default('Value'), y: text.default('Frequency') }).optional(),
      sketch: mapOf(z.tuple([coordinate, coordinate]), 60).optional(),
      /** What a right triangle is drawn as: "a ladder on a wall". */
      scene: text.optional(),
    },
    { error: (issue) => (issue.code === 'invalid_type' ? 'it must have objects, constraints and an ask' : undefined) },
  ),
  /** The author's own answer to the words, which the measured key must equal. */
  key: text.optional(),
  /** Feedback by wrong answer. */
  mistakes: mapOf(text, MOST.lines).default({}),
  steps: listOf(/\n/),
  /** Numbers of the spec that a student is expected to know, and slots or numbers of the stem that are there to be ignored. */
  known: listOf(/[,;\n]/),
  unused: listOf(/[,;\n]/),
  /** As a median is. Otherwise a draw whose key is one of its givens is passed over. */
  keyIsGiven: oneOf(['no', 'yes']).default('no'),
});

export type ItemModel = z.infer<typeof fileSchema> & {
  /** Only the loader can say so: the conformance suite has run on it. */
  isShipped: boolean;
};

function fieldsOf(source: string): unknown {
  if (source.length > MAX_MODEL_CHARACTERS)
    throw new InputError(`it has ${source.length} characters; the limit is ${MAX_MODEL_CHARACTERS}.`);
  // Every value stays text, so that 2.50 and 040 keep their digits.
  const document = parseDocument(source, { schema: 'failsafe', stringKeys: true, logLevel: 'error' });
  const [error] = document.errors;
  if (error?.code === 'MULTIPLE_DOCS') throw new InputError('it holds several item models. Give each a file.');
  if (error) {
    const [cause = ''] = error.message.split(/ at line \d/);
    const hint = /TAB|DUPLICATE/.test(error.code)
      ? ''
      : ' Put text after | or in quotes if it starts with { or ", or holds ": ".';
    throw new InputError(`line ${error.linePos?.[0].line ?? 1}: ${cause}.${hint}`);
  }
  try {
    return document.toJS({ maxAliasCount: 0 });
  } catch {
    throw new InputError('a value starts with *. Put it in quotes.');
  }
}

function faultOf(issue: z.core.$ZodIssue): string {
  if (issue.code !== 'unrecognized_keys') return `${issue.path.join('.')}: ${issue.message}.`;
  const { shape } = issue.path.length === 0 ? fileSchema : fileSchema.shape.spec;
  return `${[...issue.path, issue.keys[0]].join('.')}: there is no such field. The fields are ${Object.keys(shape).join(', ')}.`;
}

/** Reads the fields; `checkModel` tries them. The id is the file's name unless it says otherwise. */
export function parseItemModel(source: string, fileName: string): ItemModel {
  try {
    const fields = fieldsOf(source);
    if (!fields || typeof fields !== 'object' || Array.isArray(fields))
      throw new InputError('this is not an item model, which has the fields topic, slots, stem and spec.');
    const id = fileName.replace(/^.*[\\/]|\.ya?ml$/gi, '');
    const parsed = fileSchema.safeParse({ id, ...fields });
    if (!parsed.success) throw new InputError(parsed.error.issues.slice(0, 5).map(faultOf).join(' '));
    return { ...parsed.data, isShipped: false };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${fileName}: ${error.message}`) : error;
  }
}
