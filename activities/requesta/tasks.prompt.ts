// Several tasks in one prompt, and a reply with an entry for each.
import { type ZodRawShape, type ZodType, z } from 'zod';
import { fenced } from '../prompt.js';

/** An entry that does not fit its schema is undefined. */
export interface Replies<T> {
  replies: ((T & { id: number }) | undefined)[];
}

export type Entry<Shape extends ZodRawShape> = z.infer<z.ZodObject<Shape>>;

export function showTasks(tasks: string[]): string {
  const shown = tasks.map((task, index) => fenced('task', `id ${index + 1}\n${task}`));
  return `${shown.join('\n')}\nGive one entry of \`replies\` for each task, with its id.`;
}

/** Gives the schema for a number of tasks. The model is sent the same either way, but one bad entry among several is dropped. */
export function repliesOf<Shape extends ZodRawShape>(shape: Shape): (tasks: number) => ZodType<Replies<Entry<Shape>>> {
  const entry = z.object({ id: z.number(), ...shape });
  const one = z.object({ replies: z.array(entry) });
  const several = z.object({
    replies: z
      .array(entry.optional().catch(undefined))
      .refine((all) => all.some(Boolean), 'no entry has all its fields'),
  });
  return (tasks) => (tasks === 1 ? one : several) as ZodType<Replies<Entry<Shape>>>;
}
