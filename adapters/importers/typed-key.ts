import { z } from 'zod';
import { InputError } from '../../domain/input-error.js';
import type { TypedKey } from '../../domain/items/item.js';
import { writtenNumber } from '../../domain/learners/written-number.js';
import { ANSWER_TYPES, FRACTION_FORMS } from '../../domain/maths/answers/answer.js';
import { parseAnswer } from '../../domain/maths/answers/parse.js';
import { parseTerm } from '../../domain/maths/expression/parse-term.js';
import { decimal } from '../exporters/formats/parts/question.js';
import { readNumber } from './weighted-answers.js';

const end = z.number().nullable();
const variable = z.string().optional();
const term = z.string().refine((text) => {
  try {
    return parseTerm(text) !== undefined;
  } catch {
    return false;
  }
});
const written = z.object({
  text: z.string().trim().min(1),
  tolerance: z.number().min(0).optional(),
  alsoAccepted: z.array(z.string()).optional(),
});
const keySchema: z.ZodType<TypedKey> = z.discriminatedUnion('type', [
  written.extend({
    type: z.literal('number'),
    value: z.number(),
    unit: z.string().optional(),
    form: z.enum(FRACTION_FORMS).optional(),
  }),
  written.extend({ type: z.literal('point'), value: z.tuple([z.number(), z.number()]) }),
  written.extend({
    type: z.literal('intervals'),
    value: z.array(z.object({ from: end, to: end, fromClosed: z.boolean(), toClosed: z.boolean() })),
    variable,
  }),
  written.extend({ type: z.literal('equation'), value: z.string() }),
  written.extend({ type: z.literal('boolean'), value: z.boolean() }),
  written.extend({ type: z.literal('expression'), value: term, variable }),
  written.extend({ type: z.literal('roots'), value: z.array(term), variable }),
  written.extend({ type: z.literal('solution'), value: z.record(z.string(), term) }),
  written.extend({ type: z.literal('ratio'), value: z.array(z.number()).min(2) }),
  written.extend({ type: z.literal('text'), value: z.string() }),
]);
const answerType = z.enum(ANSWER_TYPES).optional().catch(undefined);

/** What is surely a value in someone else's file, where "1914-1918" is no subtraction. */
const PLAIN_VALUE = /^(?:true|false|yes|no|-?(?:\d+ )?\d{1,3}\/\d{1,3}|-?\d*\.?\d+(?: ?°| [a-z]{1,3}[²³]?))$/i;

interface Origin {
  isOurs: boolean;
  /** Whether a lone letter can be the answer itself. */
  mayBeLetter: boolean;
}

function fromCells(
  { key = '', key_type, tolerance, also_accepted }: Record<string, unknown>,
  { isOurs, mayBeLetter }: Origin,
): TypedKey {
  const text = String(key).trim();
  const type = String(key_type ?? '').toLowerCase();
  if (!text) throw new InputError('the item has neither options nor a key. Give its answer in a "key" field.');
  if (!type && !mayBeLetter && /^[A-Z]$/i.test(text))
    throw new InputError(`the key is "${text}", but there are no options. Give them, or set key_type to text.`);
  // "2,5" may be two roots, and the expression 12 is no number to be matched within a tolerance.
  const value = ['expression', 'roots', 'ratio'].includes(type) ? undefined : writtenNumber(text);
  const number = value === undefined ? undefined : { type: 'number' as const, value };
  const parsed = isOurs || type || PLAIN_VALUE.test(text) ? parseAnswer(text, answerType.parse(type)) : undefined;
  const answer = type === 'text' ? undefined : (number ?? parsed);
  if (type === 'number' && answer?.type !== 'number')
    throw new InputError(
      `the key "${text.slice(0, 40)}" is not a number. A spreadsheet may have made a date of a fraction.`,
    );
  return {
    ...(answer ?? { type: 'text', value: text }),
    // A spreadsheet may have rewritten 7.2 as 7,2.
    text: answer === number && value !== undefined && /[,e\s]/i.test(text) ? decimal(value) : text,
    ...(tolerance !== undefined && { tolerance: Math.abs(readNumber(String(tolerance))) }),
    ...(also_accepted !== undefined && { alsoAccepted: String(also_accepted).split('\n') }),
  };
}

/** The key of a row without options: an object in JSONL, or a few cells in CSV. */
export function readTypedKey(record: Record<string, unknown>, origin: Origin): TypedKey {
  if (typeof record.key !== 'object') return fromCells(record, origin);
  const { data } = keySchema.safeParse(record.key);
  if (data) return data;
  throw new InputError('without options, the key must be like {"type": "number", "value": 2.5, "text": "2.5"}.');
}
