import { InputError } from '../../domain/input-error.js';
import { Untranslatable } from './context.js';
import { solveProblem } from './readings.js';
import { answerSchema, problemSchema } from './row.js';
import type { Verdict } from './verdict.js';

/** Reads the logic forms and the diagram's points only, never the choices or the answer. */
export function solveGeometry3k(row: unknown): Verdict & { id: string | number | null } {
  const parsed = problemSchema.safeParse(row);
  if (!parsed.success)
    return { id: null, outcome: 'unsupported', value: null, reason: 'The row is not a JSON object.' };
  const { id } = parsed.data;
  try {
    return { id, ...solveProblem(parsed.data) };
  } catch (error) {
    if (!(error instanceof Untranslatable || error instanceof InputError)) throw error;
    return { id, outcome: 'unsupported', value: null, reason: error.message };
  }
}

const RELATIVE_TOLERANCE = 0.01;

/**
 * The published answers are often rounded, some from rounded steps. So a value is right when it is within 1% of the
 * answer or rounds to it at the decimals printed, and no other choice is nearer. A row without a numeric answer is
 * `ungraded` if it has no answer at all; a value given for one whose answer is not a number is wrong.
 */
export function gradeGeometry3k(row: unknown, value: number | null): 'right' | 'wrong' | 'declined' | 'ungraded' {
  const parsed = answerSchema.safeParse(row);
  if (!parsed.success) return 'ungraded';
  const { answer, choices, precise_value: values } = parsed.data;
  const place = answer === '' ? -1 : 'ABCD'.indexOf(answer);
  const expected = parsed.data.answer_value ?? values[place] ?? null;
  if (expected === null && choices[place] === undefined) return 'ungraded';
  if (value === null) return 'declined';
  if (expected === null) return 'wrong';
  const error = Math.abs(value - expected);
  const decimals = /^\s*-?\d*\.(\d+)\s*$/.exec(choices[place] ?? String(expected))?.[1]?.length;
  const tolerance = Math.max(RELATIVE_TOLERANCE * Math.abs(expected), decimals ? 0.5 * 10 ** -decimals : 1e-6);
  return error <= tolerance && !values.some((other) => other !== null && Math.abs(value - other) < error - 1e-9)
    ? 'right'
    : 'wrong';
}
