// VISTA's Math Question Generator. The model words the question; code checks that the stem states what was solved,
// measures the key and checks the distractors. The plain stem is the fallback.

import { deal, withIds } from '../../domain/items/options.js';
import { formatAnswer } from '../../domain/maths/answers/format.js';
import {
  confirmedStem,
  judgeStem,
  ownWording,
  type ProposedOption,
  plainStemInSetting,
  unverifiedOptions,
} from '../../domain/maths/question.js';
import { chooseOptions } from '../../domain/maths/topics/plane/distractors/choose.js';
import { checkStem } from '../../domain/maths/topics/plane/grounding/check-stem.js';
import { statesItsDomain } from '../../domain/maths/topics/plane/wording/beyond-stem.js';
import { plainStem } from '../../domain/maths/topics/plane/wording/stem.js';
import { type MathWork, type Measured, measured } from '../../domain/maths/work.js';
import { type Reply, storedImage } from '../agent.js';
import { type MathTask, mathAgent, sentBack, usesModel } from './math-agent.js';
import { type Wording, wordingPrompt } from './math-question-generator.prompt.js';

type Written = [{ verdict: 'written' | 'revise' | 'failed'; detail: string }, Partial<MathWork>];
type Question = NonNullable<MathWork['question']>;

const DOMAIN_STATED = {
  rule: 'answer_in_stem',
  message: 'The stem says where the function is defined, and asks for its domain. Edit it to point to the graph.',
};

export const mathQuestionGenerator = mathAgent(async (task, { fallBack }: { fallBack: boolean }): Promise<Written> => {
  const { work } = task;
  const figure = measured(work);
  if (!figure) return fallBack ? [{ verdict: 'failed', detail: 'no usable question' }, {}] : writeUnverified(task);
  const authored = work.statement?.by === 'author' && !work.request ? work.problem.text : undefined;
  if (authored) return keepAuthorsStem(task, figure, authored);
  const own = work.statement?.by === 'grammar' && ownWording(work.problem.text ?? '', figure);
  const known = own
    ? { by: 'author' as const, stem: own }
    : { by: 'built-in' as const, stem: plainStem(figure.solved) };
  if (fallBack || !usesModel(task)) return written(task, figure, known);

  const { spec } = figure.solved.figure;
  const reply = await askForWording(task, known.stem, spec.ask, formatAnswer(figure.answer, spec));
  if (!reply.ok) return [{ verdict: 'revise', detail: 'unusable reply' }, sentBack([reply.fault], 'no stem')];
  const { stem, ask, distractors } = reply.value;
  const { faults, confirmed } = judgeStem(stem, ask, figure);
  if (confirmed && faults.length === 0) return written(task, figure, { by: 'model', stem }, distractors);
  // A stem with no fault that code still cannot read seldom improves, unless a reviewer is waiting for new words.
  if (faults.length === 0 && !work.request) {
    return written(
      task,
      figure,
      own ? known : { ...known, stem: plainStemInSetting(stem, figure.solved) },
      distractors,
    );
  }
  const question: Question = { by: 'model', stem, options: [], warnings: [] };
  const feedback =
    faults.length > 0 ? faults : ['Code could not read the whole stem. Keep closer to the words of the facts.'];
  return [
    { verdict: 'revise', detail: 'stem not confirmed' },
    { question, ...sentBack(feedback, 'the stem does not state the figure') },
  ];
});

async function keepAuthorsStem(task: MathTask, figure: Measured, stem: string): Promise<Written> {
  const confirmed = confirmedStem(stem, figure);
  if (confirmed) return written(task, figure, { by: 'author', stem: confirmed });
  const { faults } = checkStem(stem, figure.solved, figure.answer);
  const message = `Your question could not be matched to its spec, so the stem was written from the spec. ${faults[0] ?? ''}`;
  const warnings = [{ rule: 'stem_replaced', message: message.trim() }];
  return written(task, figure, { by: 'built-in', stem: plainStem(figure.solved), warnings });
}

async function askForWording(
  { ask, store, settings, work }: MathTask,
  statement: string,
  asked: string,
  key: string,
): Promise<Reply<Wording>> {
  const images = work.drawing?.file ? [await storedImage(store, work.drawing.file, 'image/png')] : [];
  const distractors = settings.freeForm ? 0 : settings.optionCount;
  return ask(wordingPrompt(work, { statement, ask: asked, key, distractors }, images));
}

/** One deck serves a whole run. Its first problem varies it, or every short run would deal the same hand. */
async function keyRank({ store, slot, settings }: MathTask): Promise<number> {
  const [first] = await store.runs.slots(slot.runId, 0);
  return deal(slot.position, settings.optionCount, settings.seed, first?.sourceFile ?? '');
}

async function written(
  task: MathTask,
  { solved, answer }: Measured,
  stem: Pick<Question, 'by' | 'stem'> & Partial<Question>,
  distractors: Wording['distractors'] = [],
): Promise<Written> {
  const { freeForm, optionCount: count, seed } = task.settings;
  const proposed = distractors.map(({ text, mistake }) => ({ text, rationale: mistake }));
  const options = freeForm
    ? []
    : chooseOptions(solved, answer, { count, keyRank: await keyRank(task), seed, proposed });
  const warnings = [...(stem.warnings ?? []), ...(statesItsDomain(solved.figure) ? [DOMAIN_STATED] : [])];
  return finished({ ...stem, warnings }, options);
}

async function writeUnverified(task: MathTask): Promise<Written> {
  const { work, settings } = task;
  const { description = '', answer = '' } = work.modelOnly ?? {};
  const reply = await askForWording(task, description, 'what the original problem asks', answer);
  if (!reply.ok) return [{ verdict: 'revise', detail: 'unusable reply' }, sentBack([reply.fault], 'no stem')];
  const { stem, distractors } = reply.value;
  const options = settings.freeForm
    ? []
    : unverifiedOptions(answer, distractors, settings.optionCount, await keyRank(task));
  if (options) return finished({ by: 'model', stem }, options);
  return [
    { verdict: 'revise', detail: 'distractors' },
    sentBack(['Too few distractors differ from the key and from each other.'], 'no options'),
  ];
}

function finished(stem: Pick<Question, 'by' | 'stem'> & Partial<Question>, chosen: ProposedOption[]): Written {
  const options = withIds(chosen.map(({ text, rationale }) => ({ text, feedback: rationale })));
  const keyId = options[chosen.findIndex(({ isKey }) => isKey)]?.id;
  return [
    { verdict: 'written', detail: `stem: ${stem.by}` },
    { question: { warnings: [], ...stem, options, keyId }, feedback: [] },
  ];
}
