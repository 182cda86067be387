// VISTA's Math Question Generator. The model words the question; code checks that the stem states what was solved,
// measures the key and checks the distractors. A story keeps its author's words, and the plain stem is the fallback.

import { deal, withIds } from '../../domain/items/options.js';
import {
  asStem,
  checkSpec,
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
import { type MathTask, mathAgent, type Situation, sentBack, usesModel } from './math-agent.js';
import { type Wording, wordingPrompt } from './math-question-generator.prompt.js';
import { readApart } from './validator.js';

type Written = [{ verdict: 'written' | 'revise' | 'failed'; detail: string }, Partial<MathWork>];
type Question = NonNullable<MathWork['question']>;
type Stem = Pick<Question, 'by' | 'stem'> & Partial<Question>;

const hasFigure = ({ work }: Situation): boolean => work.drawing?.file !== undefined;

/** The best words that are known to state the problem. Undefined for a story whose own words cannot stand as its stem. */
function knownStem(task: Situation, worked: Worked): Stem | undefined {
  const { statement, problem, crossChecked } = task.work;
  const withFigure = hasFigure(task);
  const story = crossChecked && asStem(crossChecked, worked, withFigure);
  if (story) {
    const read = confirmedStem(story, worked, withFigure);
    return { by: 'author', stem: read ?? story, crossChecked: !read };
  }
  const own = statement?.by === 'grammar' && ownWording(problem.text ?? '', worked, withFigure);
  if (own) return { by: 'author', stem: own };
  const isStory = statement?.by === 'model' && !problem.image && !worked.topic.grounding;
  return isStory ? undefined : { by: 'built-in', stem: plainStem(worked, withFigure) };
}

const authoredStem = ({ work }: Situation): string | undefined =>
  work.statement?.by === 'author' && !work.request ? work.problem.text : undefined;

/** An author's words are left alone, unless code can read new ones or a reviewer wants them. */
export function wordsWithModel(task: Situation): boolean {
  const { work } = task;
  const worked = workedOf(work);
  const known = worked && knownStem(task, worked);
  if (!known) return true;
  const isKept = authoredStem(task) || work.crossChecked || !worked.topic.grounding;
  return usesModel(task) && (work.request !== undefined || !isKept);
}

export const mathQuestionGenerator = mathAgent(async (task, { fallBack }: { fallBack: boolean }): Promise<Written> => {
  const worked = workedOf(task.work);
  const authored = authoredStem(task);
  if (worked && authored) return written(task, worked, await authorsStem(task, worked, authored));
  const known = worked && knownStem(task, worked);
  if (known && (fallBack || !wordsWithModel(task))) return written(task, worked, known);
  if (fallBack) return [{ verdict: 'failed', detail: 'no usable question' }, {}];
  return worked ? wordAnew(task, worked, known) : writeUnverified(task);
});

async function wordAnew(task: MathTask, worked: Worked, known?: Stem): Promise<Written> {
  const withFigure = hasFigure(task);
  // Where code cannot read a stem, a second reader does.
  const isStory = known?.crossChecked === true || !worked.topic.grounding;
  const reply = await askForWording(
    task,
    known?.stem ?? plainStem(worked, withFigure),
    worked.spec.ask,
    worked.text,
    isStory,
  );
  if (!reply.ok) return [{ verdict: 'revise', detail: 'unusable reply' }, sentBack([reply.fault], 'no stem')];
  const { stem, ask, distractors } = reply.value;
  if (isStory && stem === known?.stem) return written(task, worked, known, distractors);
  const { faults, confirmed } = judgeStem(stem, ask, worked, withFigure);
  // Code reads no story of such a topic, so a stem that it can read has lost its story.
  if (confirmed && !known)
    return sentBackStem(stem, ["Keep the problem's story and its words, and ask only its first question."]);
  if (confirmed && faults.length === 0) return written(task, worked, { by: 'model', stem }, distractors);
  if (isStory) {
    const checked = await crossChecked(task, worked, stem);
    return typeof checked === 'string'
      ? sentBackStem(stem, [checked])
      : written(task, worked, { ...checked, by: 'model' }, distractors);
  }
  if (faults.length > 0) return sentBackStem(stem, faults);
  // A stem with no fault that code still cannot read seldom improves, unless a reviewer is waiting for new words.
  if (task.work.request)
    return sentBackStem(stem, ['Code could not read the whole stem. Keep closer to the words of the facts.']);
  const inSetting: Stem = { by: 'built-in', stem: plainStemInSetting(stem, worked, withFigure) };
  return written(task, worked, known?.by === 'author' ? known : inSetting, distractors);
}

function sentBackStem(stem: string, faults: string[]): Written {
  const question: Question = { by: 'model', stem, options: [], warnings: [] };
  return [
    { verdict: 'revise', detail: 'stem not confirmed' },
    { question, ...sentBack(faults, 'the stem does not state the problem') },
  ];
}

/** The words as a stem, if a reader who sees nothing else finds the solved problem in them; or else why not. */
async function crossChecked(task: MathTask, worked: Worked, words: string): Promise<Stem | string> {
  const stem = asStem(words, worked, hasFigure(task));
  if (!stem) return 'The question has no figure, so the stem must not point to one.';
  const [misrounded] = worked.topic.grounding ? [] : checkSpec(stem, worked.spec, true).faults;
  if (misrounded) return 'The stem changes how the answer is rounded.';
  const second = await readApart(task, stem, worked);
  if (!second.agrees) return `${second.fault} ${second.readings}`;
  return second.standsAlone
    ? { by: 'author', stem, crossChecked: true }
    : 'The stem must ask one question, and give all that it needs.';
}

async function authorsStem(task: MathTask, worked: Worked, stem: string): Promise<Stem> {
  const withFigure = hasFigure(task);
  const confirmed = confirmedStem(stem, worked, withFigure);
  if (confirmed) return { by: 'author', stem: confirmed };
  const [fault] = checkStem(stem, worked, withFigure).faults;
  const checked = fault ?? (usesModel(task) && !task.settings.small ? await crossChecked(task, worked, stem) : '');
  if (typeof checked !== 'string') return checked;
  const message = `Your question could not be matched to its spec, so the stem was written from the spec. ${checked}`;
  return {
    by: 'built-in',
    stem: plainStem(worked, withFigure),
    warnings: [{ rule: 'stem_replaced', message: message.trim() }],
  };
}

async function askForWording(
  { ask, store, settings, work }: MathTask,
  statement: string,
  asked: string,
  key: string,
  isStory: boolean,
): Promise<Reply<Wording>> {
  const images = work.drawing?.file ? [await storedImage(store, work.drawing.file, 'image/png')] : [];
  const distractors = settings.freeForm ? 0 : settings.optionCount;
  return ask(wordingPrompt(work, { statement, ask: asked, key, distractors, isStory }, images));
}

/** One deck serves a whole run. Its first problem varies it, or every short run would deal the same hand. */
async function keyRank({ store, slot, settings }: MathTask): Promise<number> {
  const [first] = await store.runs.slots(slot.runId, 0);
  return deal(slot.position, settings.optionCount, settings.seed, first?.sourceFile ?? '');
}

async function written(
  task: MathTask,
  worked: Worked,
  stem: Stem,
  distractors: Wording['distractors'] = [],
): Promise<Written> {
  const { freeForm, optionCount: count, seed } = task.settings;
  const proposed = distractors.map(({ text, mistake }) => ({ text, rationale: mistake }));
  const options = freeForm
    ? []
    : worked.options({ count, keyRank: await keyRank(task), seed, proposed, isStory: stem.crossChecked });
  const warnings = [...(stem.warnings ?? []), ...worked.warnings()];
  return finished({ ...stem, warnings }, options);
}

async function writeUnverified(task: MathTask): Promise<Written> {
  const { work, settings } = task;
  const { description = '', answer = '' } = work.modelOnly ?? {};
  const reply = await askForWording(task, description, 'what the original problem asks', answer, true);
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

function finished(stem: Stem, chosen: Option[]): Written {
  const options = withIds(chosen.map(({ text, rationale }) => ({ text, feedback: rationale })));
  const keyId = options[chosen.findIndex(({ isKey }) => isKey)]?.id;
  return [
    { verdict: 'written', detail: `stem: ${stem.by}` },
    { question: { warnings: [], ...stem, options, keyId }, feedback: [] },
  ];
}
