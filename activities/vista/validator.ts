// The body of VISTA's two Validators. In the paper they are prompts; here code decides whether the key is
// determined, and a model is asked only whether another model read the problem rightly.
import { type MathWork, workedOf } from '../../domain/maths/index.js';
import { storedImage } from '../agent.js';
import { type MathTask, sentBack } from './math-agent.js';
import { validationPrompt } from './validator.prompt.js';

type Validated = [{ verdict: 'valid' | 'revise' | 'declined'; detail?: string }, Partial<MathWork>?];

export async function validate({ ask, store, work }: MathTask, checklist: string[]): Promise<Validated> {
  const { statement, modelOnly, problem } = work;
  const byModel = statement === undefined || statement.by === 'model';
  if (statement && statement.result.outcome !== 'determined') {
    const { outcome, reason } = statement.result;
    return [{ verdict: byModel ? 'revise' : 'declined', detail: outcome }, sentBack([reason], outcome)];
  }
  if (!byModel) return [{ verdict: 'valid' }];

  const worked = workedOf(work);
  const restatement = worked
    ? [worked.stem(true), ...(worked.topic.grounding?.beyondStem(worked.solved) ?? [])].join(' ')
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
