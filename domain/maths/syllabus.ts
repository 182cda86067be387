// Which topics a model is taught for a problem.
import { plainNotation } from './text/plain-notation.js';
import type { Topic } from './topic.js';
import { TOPICS } from './topics/index.js';

export type Lesson = Pick<Topic, 'id' | 'type' | 'buildsOn' | 'words' | 'rules' | 'examples'>;

/** A topic comes after the one that it builds on, as that takes what the others leave. */
export const ALL_LESSONS: Lesson[] = TOPICS.toReversed();

export const MATH_TYPES = [...new Set(ALL_LESSONS.map(({ type }) => type))];

/** The topics that a problem may need, with those that they build on. All of them, if it shows a sign of none. */
export function lessonsFor(problem: string): Lesson[] {
  const plain = plainNotation(problem);
  const ids = new Set(TOPICS.filter(({ concerns }) => concerns(plain)).map(({ id }) => id));
  for (const id of ids) ids.add(TOPICS.find((topic) => topic.id === id)?.buildsOn ?? id);
  return ids.size > 0 ? ALL_LESSONS.filter(({ id }) => ids.has(id)) : ALL_LESSONS;
}
