// The body of VISTA's two Validators. In the paper they are prompts; here code decides whether the key is determined.
// Where a model read the problem, a model reads it again, apart, and code compares the two.
import {
  ALL_LESSONS,
  disagreement,
  lessonsFor,
  type MathWork,
  solveSpec,
  tidied,
  type Worked,
  workedOf,
} from '../../domain/maths/index.js';
import { storedImage } from '../agent.js';
import { shownAs } from './figure-language.prompt.js';
import { type MathTask, type Situation, sentBack } from './math-agent.js';
import { secondReadingPrompt } from './second-reader.prompt.js';
import { validationPrompt } from './validator.prompt.js';

type Validated = [{ verdict: 'valid' | 'revise' | 'declined'; detail?: string }, Partial<MathWork>?];

/** A second reader whose own spec fixes no key is told so once. */
const READINGS = 2;

export const needsValidation = ({ statement }: MathWork): boolean => (statement?.by ?? 'model') === 'model';

/** Words that lean on their picture cannot be read alone. A small model is spared it where code can check its spec. */
export function readsAgain({ settings, work }: Situation): boolean {
  return (
    !work.modelOnly && !work.problem.image && !(settings.small && (workedOf(work)?.topic.grounding ?? !work.statement))
  );
}

export async function validate(task: MathTask, checklist: string[]): Promise<Validated> {
  const { work } = task;
  const result = work.statement?.result;
  if (result && result.outcome !== 'determined') {
    const { outcome, reason } = result;
    return [{ verdict: needsValidation(work) ? 'revise' : 'declined', detail: outcome }, sentBack([reason], outcome)];
  }
  if (!needsValidation(work)) return [{ verdict: 'valid' }];
  const worked = workedOf(work);
  if (!worked || !readsAgain(task)) return judgeRestatement(task, checklist);

  const words = tidied(work.problem.text ?? '');
  const second = await readApart(task, words, worked);
  if (second.agrees)
    return [{ verdict: 'valid', detail: 'cross-checked' }, { crossChecked: second.standsAlone ? words : undefined }];
  const feedback = [`${second.fault} Read the problem afresh, word by word, and write its numbers as it gives them.`];
  const reason = `the problem was not confirmed: ${second.fault} ${second.readings}`.trim();
  return [
    { verdict: 'revise', detail: 'readings differ' },
    { feedback, setback: { kind: 'rejected', reason } },
  ];
}

/** The reader sees the words alone: neither the first spec nor the key. `readings` are for a person. */
export async function readApart(
  { ask, work }: MathTask,
  words: string,
  first: Worked,
): Promise<{ agrees: true; standsAlone: boolean } | { agrees: false; fault: string; readings: string }> {
  const guessed = lessonsFor(words);
  const lessons = work.taughtAll || !guessed.some(({ id }) => id === first.topic.id) ? ALL_LESSONS : guessed;
  let fault: string | undefined;
  for (let reading = 0; reading < READINGS; reading++) {
    const reply = await ask(secondReadingPrompt(words, lessons, fault));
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
    const differs = disagreement(
      words,
      first,
      second.worked,
      leftOut.map(({ number }) => Math.abs(number)),
    );
    if (!differs) return { agrees: true, standsAlone };
    return {
      agrees: false,
      fault: differs,
      readings: `One is ${inWords(first)}. The other is ${inWords(second.worked)}.`,
    };
  }
  return {
    agrees: false,
    fault: 'A second reading of the problem fixed no answer.',
    readings: `The first is ${inWords(first)}.`,
  };
}

const inWords = (worked: Worked): string => `"${worked.stem(false)}" (${worked.text})`;

async function judgeRestatement({ ask, store, work }: MathTask, checklist: string[]): Promise<Validated> {
  const { modelOnly, problem } = work;
  const worked = workedOf(work);
  const restatement = worked
    ? [worked.stem(false), ...(worked.topic.grounding?.beyondStem(worked.solved) ?? [])].join(' ')
    : `${modelOnly?.description}\nThe answer: ${modelOnly?.answer}`;
  const points = worked ? checklist : ['The restatement describes the figure and gives the answer. Check both.'];
  const images = problem.image ? [await storedImage(store, problem.image.file, problem.image.mediaType)] : [];
  const reply = await ask(validationPrompt(problem.text ?? '', restatement, points, images));
  if (reply.ok && reply.value.faithful) return [{ verdict: 'valid' }];
  const faults = reply.ok ? reply.value.faults : [reply.fault];
  const feedback = faults.length > 0 ? faults : ['A second reader found that the spec differs from the problem.'];
  return [
    { verdict: 'revise', detail: reply.ok ? 'unfaithful' : 'not judged' },
    sentBack(feedback, 'the spec was not confirmed'),
  ];
}
