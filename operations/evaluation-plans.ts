// What each evaluation gives its run: the sources, and the cases that only its own agents and its report read.

import type { SampledProblem } from '../adapters/readers/evaluation-data.js';
import type { Input } from '../adapters/readers/reader.js';
import { contentHash } from '../adapters/store/files.js';
import type { ReferenceProblem } from '../domain/evaluation/mathverse.js';
import type { LabelledQuestion } from '../domain/evaluation/rater.js';
import { CHAPTER_COUNTS } from '../domain/evaluation/requesta.js';
import { InputError } from '../domain/input-error.js';
import { passageText, wordsIn } from '../domain/reading/sections.js';
import type { RunSource } from '../domain/runs/plan.js';
import type { RunSettings } from '../domain/runs/run.js';
import type { Needs } from './host.js';

export interface EvaluationPlan {
  kind: NonNullable<RunSettings['evaluation']>['kind'];
  sources: RunSource[];
  types: string[];
  /** One for each source. */
  cases: unknown[];
  pictures?: Buffer[];
}

/** The baseline and the rater read a chapter whole. The paper's have 1,300 to 2,500 words. */
const CHAPTER_WORDS = { fewest: 150, most: 6000 };
const MOST_CHAPTERS = 200;

/** A chapter that cannot be used stops the evaluation before it starts, since it would change the sample. */
export async function requestaPlan(
  machine: Needs<'documents'>,
  inputs: (Input & { bytes: Buffer })[],
  options: Pick<RunSettings, 'pages' | 'password'>,
): Promise<EvaluationPlan> {
  if (inputs.length > MOST_CHAPTERS)
    throw new InputError(`There are ${inputs.length} chapters, and the limit is ${MOST_CHAPTERS}.`);
  const cases: string[] = [];
  for (const input of inputs) {
    const sentences = (await machine.documents().read(input, options)).segments.flatMap((segment) => segment.sentences);
    const [words, text] = [wordsIn(sentences), passageText(sentences)];
    if (words < CHAPTER_WORDS.fewest || words > CHAPTER_WORDS.most) {
      throw new InputError(
        `${input.name} has ${words} words. Give chapters of ${CHAPTER_WORDS.fewest} to ${CHAPTER_WORDS.most} words, one a file.`,
      );
    }
    if (cases.includes(text))
      throw new InputError(`${input.name} is the same as ${inputs[cases.indexOf(text)]?.name}.`);
    cases.push(text);
  }
  return {
    kind: 'requesta',
    sources: inputs.map(({ name, bytes }) => ({ name, content: bytes })),
    types: Object.entries(CHAPTER_COUNTS).flatMap(([type, count]) => Array<string>(count).fill(type)),
    cases,
  };
}

/** No source holds its problem's answer, so no agent of either arm can show it to a model. */
export function vistaPlan(sample: SampledProblem[], showImages = false): EvaluationPlan {
  const cases = sample.map(
    ({ picture, ...problem }): ReferenceProblem => ({
      ...problem,
      image: picture && { file: contentHash(picture.bytes), mediaType: picture.mediaType },
    }),
  );
  return {
    kind: 'vista',
    sources: cases.map(({ id, text, image }) => ({
      name: `problem ${id}`,
      content: JSON.stringify({ text, image: showImages ? image : undefined }),
    })),
    types: ['problem'],
    cases,
    pictures: sample.flatMap(({ picture }) => picture?.bytes ?? []),
  };
}

export function raterPlan(cases: LabelledQuestion[]): EvaluationPlan {
  return {
    kind: 'rater',
    sources: cases.map(({ id, question }) => ({ name: id, content: question })),
    types: [],
    cases,
  };
}
