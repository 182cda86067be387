// Work as the store holds it. It is read back weeks later, perhaps by a newer release.
import { z } from 'zod';
import { InputError } from '../../input-error.js';
import type { Answer } from '../answers/answer.js';
import { formatAnswer } from '../answers/format.js';
import { figureSpecSchema } from '../spec.js';
import { type MathWork, mathWorkSchema, solvingOf } from './work.js';

const VERSION = 2;

export const storedWork = (work: MathWork): object => ({ ...work, version: VERSION });

/** The first version has no number, and holds the solver's whole result. Only its key is of use. */
const firstStatement = z.looseObject({
  spec: figureSpecSchema,
  solution: z.looseObject({ answer: z.custom<Answer>((value) => typeof value === 'object').optional() }),
});

function upgraded(stored: Record<string, unknown>, seed: number): object {
  const statement = firstStatement.safeParse(stored.statement).data;
  if (!statement) return stored;
  const { spec, solution } = statement;
  const key = solution.answer && formatAnswer(solution.answer, spec);
  return { ...stored, statement: { ...statement, seed, result: { ...solution, key } } };
}

/** `seed` is the run's. Throws an InputError for work that this release cannot read. */
export function readWork(stored: unknown, seed: number): MathWork {
  const record = z.record(z.string(), z.unknown()).safeParse(stored).data ?? {};
  if (record.version !== undefined && record.version !== VERSION)
    throw new InputError('The stored work of this item is from a newer Itemwright. Upgrade this one.');
  const { data, error } = mathWorkSchema.safeParse(record.version ? record : upgraded(record, seed));
  if (data) return data;
  const [issue] = error.issues;
  throw new InputError(`The stored work of this item is damaged (${issue?.path.join('.')}: ${issue?.message}).`);
}

/** The problem is solved again on reading, and its options and solution were written for the key that was stored. */
export function whyKeyChanged({ statement, modelOnly }: MathWork): string | undefined {
  if (modelOnly || statement?.result.outcome !== 'determined') return undefined;
  const solving = solvingOf(statement);
  if (solving.outcome === 'determined' && solving.worked.isKey(statement.result.key)) return undefined;
  const now = solving.outcome === 'determined' ? `gets ${solving.worked.text}` : `finds it ${solving.outcome}`;
  return `Its key was ${statement.result.key}, but this version of Itemwright ${now}. Check the problem, and generate it again.`;
}
