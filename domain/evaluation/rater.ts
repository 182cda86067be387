// How far the model rater can be trusted: its types against labels that people gave.
import { InputError } from '../input-error.js';
import { type Agreement, agreement, type LabelPair } from '../metrics/agreement.js';
import { unscored } from './arm-measures.js';
import { cellText, RUBRIC_TYPES, rubricType } from './labels.js';
import type { Rating } from './requesta.js';
import type { Heading, Judgement } from './trial.js';

export const LABELLED_COLUMNS = ['id', 'passage', 'question', 'answer', 'label'];

export interface LabelledQuestion {
  id: string;
  passage: string;
  question: string;
  answer: string;
  label: string;
}

export function labelledQuestion(record: Record<string, unknown>, line: number): LabelledQuestion {
  const [id, passage, question, answer = '', typed = ''] = LABELLED_COLUMNS.map((column) => cellText(record[column]));
  if (!passage || !question) throw new InputError('it needs a "passage" and a "question".');
  const label = rubricType(typed);
  if (!label) throw new InputError(`its "label" is "${typed}". Use one of ${RUBRIC_TYPES.join(', ')}.`);
  return { id: id || `line ${line}`, passage, question, answer, label };
}

export interface RaterReport extends Omit<Heading, 'generator'> {
  evaluation: 'rater';
  types: Agreement;
  unscored: Record<string, number>;
  questions: { id: string; question: string; label: string; rated: string | null }[];
}

export function raterReport(
  heading: Omit<Heading, 'generator'>,
  sample: LabelledQuestion[],
  judgements: Judgement<Rating>[],
): RaterReport {
  const bySource = new Map(judgements.map(({ source, judged }) => [source, judged]));
  const questions = sample.flatMap(({ id, question, label }, source) =>
    bySource.has(source) ? { id, question, label, rated: bySource.get(source)?.value?.type ?? null } : [],
  );
  const pairs = questions.flatMap(({ rated, label }): LabelPair[] => (rated ? [[rated, label]] : []));
  return {
    evaluation: 'rater',
    ...heading,
    types: agreement(pairs, RUBRIC_TYPES),
    unscored: unscored([...bySource.values()]),
    questions,
  };
}
