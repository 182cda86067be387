// The body of VISTA's two Validators. In the paper they are prompts; here code decides whether the key is determined.
// Where a model read the problem, a model reads it again, apart, and code compares the two.
import type { ModelImage } from '../../adapters/models/model.js';
import {
  disagreement,
  lessonsOn,
  type MathWork,
  solveSpec,
  tidied,
  type Worked,
  workedOf,
} from '../../domain/maths/index.js';
import { shownAs } from './figure-language.prompt.js';
import { type MathTask, originalPicture, sentBack } from './math-agent.js';
import { secondReadingPrompt } from './second-reader.prompt.js';
import { validationPrompt } from './validator.prompt.js';

type Validated = [{ verdict: 'valid' | 'revise' | 'declined'; detail?: string }, Partial<MathWork>?];

/** `readings` are for a person. Without them, the reader found no answer in the words. */
type SecondReading = { agrees: true; standsAlone: boolean } | { agrees: false; fault: string; readings?: string };

/** A second reader whose own spec fixes no key is told so once, and taught the topic's every word. */
const READINGS = 2;

export const needsValidation = ({ statement }: MathWork): boolean => (statement?.by ?? 'model') === 'model';

export async function validate(task: MathTask): Promise<Validated> {
  const { work } = task;
  const result = work.statement?.result;
  if (result && result.outcome !== 'determined') {
    const { outcome, reason } = result;
    return [{ verdict: needsValidation(work) ? 'revise' : 'declined', detail: outcome }, sentBack([reason], outcome)];
  }
  if (!needsValidation(work)) return [{ verdict: 'valid' }];
  const worked = workedOf(work);
  if (!worked) return judgeAccount(task);

  const words = tidied(work.problem.text ?? '');
  const second = await readApart(task, words, worked, await originalPicture(task));
  if (second.agrees) {
    const isWhole = second.standsAlone && !worked.spec.constraints.some(({ source }) => source === 'image');
    return [{ verdict: 'valid', detail: 'cross-checked' }, { crossChecked: isWhole ? words : undefined }];
  }
  const feedback = [`${second.fault} Read the problem afresh, word by word, and write its numbers as it gives them.`];
  const reason = `the problem was not confirmed: ${second.fault} ${second.readings ?? `The first is ${inWords(worked)}.`}`;
  return [
    { verdict: 'revise', detail: 'readings differ' },
    { feedback, setback: { kind: 'rejected', reason } },
  ];
}

/** The reader sees what a student will, and is taught the problem's topic: it has neither the first spec nor the key. */
export async function readApart(
  { ask, work }: MathTask,
  words: string,
  first: Worked,
  images: ModelImage[] = [],
): Promise<SecondReading> {
  let fault: string | undefined;
  for (let reading = 0; reading < READINGS; reading++) {
    const lessons = lessonsOn(first.topic, words, reading > 0 || images.length > 0 || work.taughtAll === true);
    const reply = await ask({ ...secondReadingPrompt(words, lessons, fault), images });
    if (!reply.ok) break;
    const { objects, constraints, leftOut, standsAlone } = reply.value;
    const spec = {
      objects,
      constraints: constraints.map((fact) => ({ fact })),
      ask: reply.value.ask,
      ...shownAs(reply.value),
    };
    const second = solveSpec(spec, 0);
    if (second.outcome !== 'determined') {
      fault = `${JSON.stringify(spec)}\n${second.outcome}: ${second.reason}`;
      continue;
    }
    const differs = disagreement(words, first, second.worked, leftOut.map(Math.abs));
    if (!differs) return { agrees: true, standsAlone };
    return {
      agrees: false,
      fault: differs,
      readings: `One is ${inWords(first)}. The other is ${inWords(second.worked)}.`,
    };
  }
  return { agrees: false, fault: 'A second reading of the problem fixed no answer.' };
}

const inWords = (worked: Worked): string => `"${worked.stem(false)}" (${worked.text})`;

/** For a problem outside the language, where code has nothing to solve. */
async function judgeAccount(task: MathTask): Promise<Validated> {
  const { modelOnly, problem } = task.work;
  const account = `${modelOnly?.description}\nThe answer: ${modelOnly?.answer}`;
  const reply = await task.ask(validationPrompt(problem.text ?? '', account, await originalPicture(task)));
  if (reply.ok && reply.value.faithful) return [{ verdict: 'valid' }];
  const faults = reply.ok ? reply.value.faults : [reply.fault];
  const feedback = faults.length > 0 ? faults : ['A second reader found that the account differs from the problem.'];
  return [
    { verdict: 'revise', detail: reply.ok ? 'unfaithful' : 'not judged' },
    sentBack(feedback, 'the problem was not confirmed'),
  ];
}
