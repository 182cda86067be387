// A test as an LMS gives it. Where the forms' questions at one number can be mixed freely, each learner draws one.
import { areEnemies, type Candidate } from './candidate.js';

type Drawn = Pick<Candidate, 'id' | 'family' | 'passage' | 'givesAway'> & { marks: number; section: number };

export interface Quiz<T> {
  /** Absent when one quiz stands for every form. */
  form?: number;
  /** For each number, the questions of which a learner gets one. */
  draws: T[][];
}

/**
 * One quiz when every number can be drawn. Else, as with forms on different passages, a quiz for each form, in which
 * only variants of one question are drawn.
 */
export function quizzesOf<T extends Drawn>(forms: T[][]): Quiz<T>[] {
  const at = (number: number): T[] => [
    ...new Map(forms.flatMap((form) => form[number] ?? []).map((question) => [question.id, question])).values(),
  ];
  const sets = (forms[0] ?? []).map((_, number) => at(number));
  /** Whether drawing it could put it beside one that its own form keeps it from. */
  const clashes = (question: T, number: number): boolean =>
    forms.some((form) =>
      form.some(
        (other, place) =>
          place !== number &&
          (other.id === question.id ||
            areEnemies(question, other) ||
            (other.family === question.family && form[number]?.family !== other.family)),
      ),
    );
  const isFree = sets.map(
    (set, number) =>
      set.length === 1 ||
      set.every(
        (question) =>
          !question.passage &&
          question.marks === set[0]?.marks &&
          question.section === set[0]?.section &&
          !clashes(question, number),
      ),
  );
  if (isFree.every(Boolean) && forms.every(({ length }) => length === sets.length)) return [{ draws: sets }];
  const isVariants = (number: number): boolean => new Set(sets[number]?.map(({ family }) => family)).size === 1;
  return forms.map((questions, form) => ({
    form,
    draws: questions.map((question, number) => (isFree[number] && isVariants(number) ? at(number) : [question])),
  }));
}
