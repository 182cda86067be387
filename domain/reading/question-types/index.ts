import { application } from './application.js';
import { evaluation } from './evaluation.js';
import { inferential } from './inferential.js';
import { mainIdea } from './main-idea.js';
import type { QuestionType } from './question-type.js';
import { textBased } from './text-based.js';

export const QUESTION_TYPES: QuestionType[] = [textBased, inferential, mainIdea, application, evaluation];

/** The questions of a source for which no counts are given. */
export const USUAL_COUNTS = Object.fromEntries(QUESTION_TYPES.map(({ id, defaultCount }) => [id, defaultCount]));

export function questionType(id: string): QuestionType {
  const type = QUESTION_TYPES.find((candidate) => candidate.id === id);
  if (!type) throw new Error(`Unknown question type "${id}".`);
  return type;
}
