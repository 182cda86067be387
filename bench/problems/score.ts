import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { matchesAnswer } from '../../domain/maths/answers/same.js';
import { figureSpecSchema } from '../../domain/maths/spec.js';
import { readProblem, solve } from '../../test/maths/topics/plane/with-curves.js';

/** A null answer means that the problem has none that code should give. `spec` is as a faithful model would write it. */
const rowSchema = z.object({
  text: z.string(),
  answer: z.string().nullable(),
  needsModel: z.boolean().optional(),
  spec: figureSpecSchema.optional(),
});
export type ProblemRow = z.infer<typeof rowSchema>;

export function readRows(path: string | URL): ProblemRow[] {
  return readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => rowSchema.parse(JSON.parse(line)));
}

export function score({ text, answer }: ProblemRow): 'right' | 'wrong' | 'declined' {
  const reading = readProblem(text);
  const solution = reading.whole ? solve(reading.spec) : undefined;
  if (!reading.whole || solution?.outcome !== 'determined') return 'declined';
  return answer !== null && matchesAnswer(answer, solution.answer, { decimals: reading.spec.decimals })
    ? 'right'
    : 'wrong';
}
