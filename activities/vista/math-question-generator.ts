// VISTA's Math Question Generator. The model words the question; code checks that the stem states what was solved,
// measures the key and checks the distractors. The plain stem is the fallback.

import { deal, withIds } from '../../domain/items/options.js';
import {
  checkStem,
  confirmedStem,
  judgeStem,
  type MathWork,
  type Option,
  ownWording,
  plainStem,
  plainStemInSetting,
  unverifiedOptions,
  type Worked,
  workedOf,
} from '../../domain/maths/index.js';
import { type Reply, storedImage } from '../agent.js';
import { type MathTask, mathAgent, sentBack, usesModel } from './math-agent.js';
import { type Wording, wordingPrompt } from './math-question-generator.prompt.js';

type Written = [{ verdict: 'written' | 'revise' | 'failed'; detail: string }, Partial<MathWork>];
type Question = NonNullable<MathWork['question']>;

const hasFigure = ({ work }: MathTask): boolean => work.drawing?.file !== undefined;

export const mathQuestionGenerator = mathAgent(async (task, { fallBack }: { fallBack: boolean }): Promise<Written> => {
  const { work } = task;
  const worked = workedOf(work);
  const withFigure = hasFigure(task);
  if (!worked) return fallBack ? [{ verdict: 'failed', detail: 'no usable question' }, {}] : writeUnverified(task);
  const authored = work.statement?.by === 'author' && !work.request ? work.problem.text : undefined;
  if (authored) return keepAuthorsStem(task, worked, authored);
  const own = work.statement?.by === 'grammar' && ownWording(work.problem.text ?? '', worked, withFigure);
  const known = own
    ? { by: 'author' as const, stem: own }
    : { by: 'built-in' as const, stem: plainStem(worked, withFigure) };
  const isOnlyRead = !worked.topic.grounding && !work.request;
  // Code could confirm another wording only by luck.
  if (fallBack || isOnlyRead || !usesModel(task)) return written(task, worked, known);

  const reply = await askForWording(task, known.stem, worked.spec.ask, worked.text);
  if (!reply.ok) return [{ verdict: 'revise', detail: 'unusable reply' }, sentBack([reply.fault], 'no stem')];
  const { stem, ask, distractors } = reply.value;
  const { faults, confirmed } = judgeStem(stem, ask, worked, withFigure);
  if (confirmed && faults.length === 0) return written(task, worked, { by: 'model', stem }, distractors);
  // A stem with no fault that code still cannot read seldom improves, unless a reviewer is waiting for new words.
  if (faults.length === 0 && !work.request) {
    return written(
      task,
      worked,
      own ? known : { ...known, stem: plainStemInSetting(stem, worked, withFigure) },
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

async function keepAuthorsStem(task: MathTask, worked: Worked, stem: string): Promise<Written> {
  const confirmed = confirmedStem(stem, worked, hasFigure(task));
  if (confirmed) return written(task, worked, { by: 'author', stem: confirmed });
  const { faults } = checkStem(stem, worked, hasFigure(task));
  const message = `Your question could not be matched to its spec, so the stem was written from the spec. ${faults[0] ?? ''}`;
  const warnings = [{ rule: 'stem_replaced', message: message.trim() }];
  return written(task, worked, { by: 'built-in', stem: plainStem(worked, hasFigure(task)), warnings });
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
  worked: Worked,
  stem: Pick<Question, 'by' | 'stem'> & Partial<Question>,
  distractors: Wording['distractors'] = [],
): Promise<Written> {
  const { freeForm, optionCount: count, seed } = task.settings;
  const proposed = distractors.map(({ text, mistake }) => ({ text, rationale: mistake }));
  const options = freeForm ? [] : worked.options({ count, keyRank: await keyRank(task), seed, proposed });
  const warnings = [...(stem.warnings ?? []), ...worked.warnings()];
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

function finished(stem: Pick<Question, 'by' | 'stem'> & Partial<Question>, chosen: Option[]): Written {
  const options = withIds(chosen.map(({ text, rationale }) => ({ text, feedback: rationale })));
  const keyId = options[chosen.findIndex(({ isKey }) => isKey)]?.id;
  return [
    { verdict: 'written', detail: `stem: ${stem.by}` },
    { question: { warnings: [], ...stem, options, keyId }, feedback: [] },
  ];
}
