// Seeded samples of the data sets that the evaluations take.
import { dirname, resolve } from 'node:path';
import { cellText } from '../../domain/evaluation/labels.js';
import { type ReferenceProblem, subtypeOf } from '../../domain/evaluation/mathverse.js';
import { LABELLED_COLUMNS, type LabelledQuestion, labelledQuestion } from '../../domain/evaluation/rater.js';
import { stratifiedSample } from '../../domain/evaluation/sample.js';
import { InputError } from '../../domain/input-error.js';
import { PROBLEM_COLUMNS, problemFromRecord } from '../../domain/maths/problem.js';
import { seededRandom, shuffled } from '../../domain/random.js';
import { type Picture, readPicture } from './problems.js';
import type { Input } from './reader.js';
import { readRecords } from './records.js';

export interface ProblemSampling {
  perSubtype: number;
  seed: number;
  /** Only the problems that have an original picture. */
  onlyWithImage?: boolean;
}

export type SampledProblem = Omit<ReferenceProblem, 'image'> & { picture?: Picture };

async function at<T>(place: string, read: () => Promise<T> | T): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}

export async function sampleProblems(
  input: Input,
  { perSubtype, seed, onlyWithImage }: ProblemSampling,
): Promise<SampledProblem[]> {
  const rows = readRecords(input, [...PROBLEM_COLUMNS, 'subtype'])
    .map(({ record }, index) => ({ record, id: cellText(record.id ?? record.problem_index) || `${index + 1}` }))
    .filter(({ record }) => !onlyWithImage || cellText(record.image));
  if (rows.length === 0) throw new InputError(`${input.name}: no problem has an "image".`);
  const problems: SampledProblem[] = [];
  for (const { record, id } of stratifiedSample(rows, (row) => subtypeOf(row.record), perSubtype, seed)) {
    await at(`${input.name}, problem ${id}`, async () => {
      const { text, givenAnswer } = problemFromRecord(record);
      if (!text) throw new InputError('it has a spec but no words, so the baseline could not be given it.');
      const image = cellText(record.image);
      const picture = image ? await readPicture(resolve(dirname(input.name), image)) : undefined;
      problems.push({ id, subtype: subtypeOf(record), text, answer: givenAnswer, picture });
    });
  }
  return problems;
}

export function sampleLabelledQuestions(input: Input, size: number, seed: number): Promise<LabelledQuestion[]> {
  const rows = shuffled(readRecords(input, LABELLED_COLUMNS), seededRandom(seed)).slice(0, size);
  return Promise.all(
    rows.map(({ record, line }) => at(`${input.name}, line ${line}`, () => labelledQuestion(record, line))),
  );
}
