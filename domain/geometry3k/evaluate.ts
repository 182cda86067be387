import { parseFigure } from '../figures/language/parse-figure.js';
import { analyse } from '../figures/solver/analyse.js';
import type { Solution } from '../figures/types.js';
import { InputError } from '../input-error.js';
import { Untranslatable } from './context.js';
import { answerSchema, problemSchema } from './row.js';
import { toSpec, translate } from './translate.js';

export interface Geometry3kResult {
  id: string | number | null;
  outcome: Solution['outcome'];
  value: number | null;
  reason?: string;
}

/** Reads the logic forms and the diagram's points only, never the choices or the answer. */
export function solveGeometry3k(row: unknown): Geometry3kResult {
  const parsed = problemSchema.safeParse(row);
  if (!parsed.success)
    return { id: null, outcome: 'unsupported', value: null, reason: 'The row is not a JSON object.' };
  const { id } = parsed.data;
  try {
    const translation = translate(parsed.data);
    for (const order of ['sides', 'lines', 'none'] as const) {
      const { finding, key } = analyse(parseFigure(toSpec(translation, order)), 0);
      if (finding.kind === 'impossible') continue;
      if (finding.kind !== 'fixed')
        return { id, outcome: 'underdetermined', value: null, reason: translation.skipped.join('; ') };
      const values = finding.branches.flatMap(key.answers).map(({ value }) => Number(value));
      if (values.length > 1) return { id, outcome: 'ambiguous', value: null, reason: order + values.join() };
      return { id, outcome: 'determined', value: values[0] ?? null, reason: order === 'sides' ? undefined : order };
    }
    return { id, outcome: 'contradictory', value: null };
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
