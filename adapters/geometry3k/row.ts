// One line of a Geometry3K file. What is solved and what is graded are read apart, so the solver never sees an answer.
import { z } from 'zod';

const strings = z.array(z.string()).catch([]);

export const problemSchema = z.object({
  id: z.union([z.string(), z.number()]).nullable().catch(null),
  /** Read only for its leave to take apparent tangents as tangent, which the forms often omit. */
  problem_text: z.string().catch(''),
  dissolved_text_logic_forms: strings,
  text_logic_forms: strings,
  diagram_logic_forms: strings,
  line_instances: strings,
  circle_instances: strings,
  /** Pixels, y down; (-1, -1) where a point was not placed. */
  point_positions: z.record(z.string(), z.tuple([z.number(), z.number()]).nullable().catch(null)).catch({}),
});
export type Problem = z.infer<typeof problemSchema>;

export const answerSchema = z.object({
  answer_value: z.number().nullable().catch(null),
  answer: z.string().catch(''),
  choices: strings,
  precise_value: z.array(z.number().nullable().catch(null)).catch([]),
});
