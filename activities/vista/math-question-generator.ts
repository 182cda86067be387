// VISTA's Math Question Generator. The paper's always writes a new question. Here an author's words stay, and the model
// writes only when it is asked to, or when they cannot stand alone. Whatever it writes is checked as an author's would be.

import { deal } from '../../domain/items/options.js';
import {
  asStem,
  checkSpec,
  checkStem,
  confirmedStem,
  keyed,
  leansOnFigure,
  type MathWork,
  type Option,
  partsAskedFor,
  plainStem,
  spellingOf,
  tidied,
  unverifiedOptions,
  type Worked,
  workedOf,
} from '../../domain/maths/index.js';
import { NO_MODEL } from '../../domain/runs/run.js';
import { type Reply, storedImage } from '../agent.js';
import { type MathTask, mathAgent, type Situation, sentBack } from './math-agent.js';
import { type Purpose, type Wording, wordingPrompt } from './math-question-generator.prompt.js';
import { readApart } from './validator.js';

type Written = [{ verdict: 'written' | 'revise' | 'restated' | 'failed'; detail: string }, Partial<MathWork>];
type Question = NonNullable<MathWork['question']>;
type Stem = Pick<Question, 'by' | 'stem'> & Partial<Question>;

/** One with an unknown, as `AB = 5` has not. */
const EQUATION = /(?<![a-zA-Z]|\d )[a-z](?![a-zA-Z])[^a-zA-Z,.]*=|=[^a-zA-Z,.]*(?<!\d )[a-z](?![a-zA-Z])/;

const hasFigure = ({ work }: Situation): boolean => work.drawing?.file !== undefined;

/** The problem's own words, where they are known to state it and can stand as its stem. */
function ownStem(task: Situation, worked: Worked): Stem | undefined {
  const { statement, problem, crossChecked, request } = task.work;
  const words = crossChecked ?? (statement?.by === 'grammar' || statement?.by === 'variant' ? problem.text : undefined);
  const stem = words && asStem(words, worked, hasFigure(task));
  if (!stem) return undefined;
  const isRead = !crossChecked || checkStem(stem, worked).confirmed;
  const isModels = problem.commission || (request?.to === 'calculator' && request.stem !== problem.text);
  return { by: isModels ? 'model' : 'author', stem, crossChecked: !isRead };
}

/** Why the model would write, if it would. */
export function purposeOf(task: Situation): Purpose | undefined {
  const { settings, work } = task;
  const { statement, request, problem } = work;
  if (settings.model === NO_MODEL) return undefined;
  if (request?.to === 'question') return 'revise';
  const worked = workedOf(work);
  const isWhole = statement?.by === 'author' || statement?.by === 'variant' || (worked && ownStem(task, worked));
  if (!isWhole && (!worked || problem.text || problem.image)) return 'complete';
  // The Summarizer has found fault with the model's own words.
  const isSentBack = work.feedback.length > 0 && work.question?.by === 'model';
  return isSentBack || (settings.reword && !request && !work.variantOf && !problem.commission) ? 'reword' : undefined;
}

export const mathQuestionGenerator = mathAgent(async (task, { fallBack }: { fallBack: boolean }): Promise<Written> => {
  const { work } = task;
  const worked = workedOf(work);
  const purpose = purposeOf(task);
  if (purpose && !fallBack) return wordAnew(task, purpose, worked);
  // A reviewer is told why nothing came of it, before any more is spent.
  const known = worked && purpose !== 'revise' ? await knownStem(task, worked) : undefined;
  if (!worked || !known) return [{ verdict: 'failed', detail: 'no usable question' }, {}];
  const message = 'No new wording passed the checks, so the question keeps its own.';
  const warnings = [...(known.warnings ?? []), ...(purpose === 'reword' ? [{ rule: 'not_reworded', message }] : [])];
  return written(task, worked, { ...known, warnings });
});

/** Undefined for a story whose own words cannot stand: its bare equation would be another question. */
async function knownStem(task: MathTask, worked: Worked): Promise<Stem | undefined> {
  const { statement, problem } = task.work;
  if (statement?.by === 'author' && problem.text) return besideSpec(task, worked, tidied(problem.text));
  const isStory = statement?.by === 'model' && !problem.image;
  const plain: Stem = { by: 'built-in', stem: plainStem(worked, hasFigure(task)) };
  return ownStem(task, worked) ?? (isStory ? undefined : plain);
}

/** An author's words stay unless they are found to state another problem than the spec that came with them. */
async function besideSpec(task: MathTask, worked: Worked, words: string): Promise<Stem> {
  const { model, small } = task.settings;
  const checked = await checkedStem(task, worked, words, model !== NO_MODEL && !small);
  if ('stem' in checked) return { ...checked, by: 'author' };
  const stem = checked.isUnread && asStem(words, worked, hasFigure(task));
  if (stem) {
    const message = 'The key is that of your spec. Nothing has checked that these words state the same problem.';
    return { by: 'author', stem, isUnread: true, warnings: [{ rule: 'stem_states_spec', message }] };
  }
  const message = `Your question does not match its spec, so the stem was written from the spec. ${checked.fault}`;
  return { by: 'built-in', stem: plainStem(worked, hasFigure(task)), warnings: [{ rule: 'stem_replaced', message }] };
}

/** The words as a stem, if code or else a reader who sees nothing more finds the solved problem in them. */
async function checkedStem(
  task: MathTask,
  worked: Worked,
  words: string,
  mayAsk = true,
): Promise<Omit<Stem, 'by'> | { fault: string; isUnread?: boolean }> {
  const confirmed = confirmedStem(words, worked, hasFigure(task));
  if (confirmed) return { stem: confirmed };
  const stem = asStem(words, worked, hasFigure(task));
  if (!stem) return { fault: 'The question has no figure, so the stem must not point to one.' };
  if (checkSpec(stem, worked.spec, true).faults.length > 0)
    return { fault: 'The stem changes how the answer is rounded.' };
  const { fault } = checkStem(stem, worked);
  if (!mayAsk) return { fault: fault ?? '', isUnread: !fault };
  const second = await readApart(task, stem, worked);
  if (!second.agrees)
    return { fault: `${second.fault} ${second.readings ?? ''}`.trim(), isUnread: !fault && !second.readings };
  return second.standsAlone
    ? { stem, crossChecked: true }
    : { fault: 'The stem must ask one question, and give all that it needs.', isUnread: true };
}

async function wordAnew(task: MathTask, purpose: Purpose, worked?: Worked): Promise<Written> {
  const { request, question, problem } = task.work;
  const reply = await askForWording(task, purpose, worked);
  if (!reply.ok) return [{ verdict: 'revise', detail: 'unusable reply' }, sentBack([reply.fault], 'no stem')];
  const { outcome, reason, distractors } = reply.value;
  if (outcome === 'cannot')
    return [
      { verdict: 'failed', detail: 'cannot' },
      sentBack([reason ?? 'no reason given'], 'the request cannot be met'),
    ];
  const asked = purpose === 'revise' && request ? partsAskedFor(request.text) : ['stem'];
  const old = purpose === 'revise' ? (request?.stem ?? question?.stem) : purpose === 'reword' && problem.text;
  const stem = asked.includes('stem') || outcome === 'new-problem' || !old ? tidied(reply.value.stem) : old;
  const isSame = Boolean(old) && stem === tidied(old || '');
  if (outcome === 'new-problem' && !isSame) return restated(task, stem);

  const { text = '', image } = problem;
  if (purpose !== 'revise' && text && !image && !text.includes('=') && EQUATION.test(stem))
    return sentBackStem(
      task,
      stem,
      'The stem gives an equation that the student should find.',
      'the new stem does the modelling',
    );

  const stands = isSame && purpose === 'revise' ? question : undefined;
  const checked = stands ?? (worked && !isSame ? await checkedStem(task, worked, stem) : { stem });
  if ('fault' in checked) {
    const hint = purpose === 'revise' ? ' If the request needs another problem, say "new-problem".' : '';
    return sentBackStem(task, stem, checked.fault, 'the new stem does not state the problem', hint);
  }
  const fresh: Stem = { by: 'model', ...checked };
  const made = worked
    ? await written(task, worked, fresh, distractors)
    : await writtenUnverified(task, fresh, distractors);
  const texts = (one?: Question): string => `${one?.options.map(({ text }) => text).sort()}`;
  const hasOtherOptions = purpose === 'revise' && texts(made[1].question) !== texts(question);
  if (!isSame || made[0].verdict !== 'written' || (hasOtherOptions && asked.includes('options'))) return made;
  const fault = asked.includes('stem') ? 'The stem is as it was.' : 'None of the new distractors could be used.';
  return sentBackStem(task, stem, fault, 'the model did not make the change');
}

/** The new words go to the Numeric Calculator as any problem would, and nothing of the old one goes with them. */
function restated({ work }: MathTask, text: string): Written {
  const { request, choices } = work;
  const blank = Object.fromEntries(Object.keys(work).map((part) => [part, undefined]));
  return [
    { verdict: 'restated', detail: 'a new problem' },
    {
      ...blank,
      problem: { text },
      feedback: [],
      request: request && { ...request, to: 'calculator' },
      choices: { ...choices, ...(choices?.figure === 'always' && { figure: 'auto' }) },
    },
  ];
}

/** A revision keeps the question that it has, since the next try is compared with that. */
function sentBackStem({ work }: MathTask, stem: string, fault: string, why: string, hint = ''): Written {
  const tried: Question = { by: 'model', stem, options: [], warnings: [] };
  const isRevision = work.request?.to === 'question';
  return [
    { verdict: 'revise', detail: 'stem not confirmed' },
    {
      ...sentBack([fault], why),
      ...(isRevision ? { feedback: [`You wrote: "${stem}" ${fault}${hint}`] } : { question: tried }),
    },
  ];
}

async function askForWording(task: MathTask, purpose: Purpose, worked?: Worked): Promise<Reply<Wording>> {
  const { ask, store, settings, work } = task;
  const images = work.drawing?.file ? [await storedImage(store, work.drawing.file, 'image/png')] : [];
  // Code's plain stem holds the equation, which a story's writer should not be handed. It also holds what a figure gives.
  const words = purpose === 'revise' ? work.question?.stem : purpose === 'reword' ? work.problem.text : undefined;
  const needsFacts = !words || (hasFigure(task) && worked && !work.crossChecked && leansOnFigure(words, worked));
  const facts = {
    purpose,
    statement: (needsFacts && (worked ? plainStem(worked, false) : work.modelOnly?.description)) || tidied(words ?? ''),
    key: worked?.text ?? work.modelOnly?.answer ?? '',
    distractors: settings.freeForm ? 0 : settings.optionCount,
    spelling: settings.spelling ?? spellingOf(work.problem.text ?? ''),
  };
  return ask(wordingPrompt(work, facts, images));
}

/** One deck serves a whole run. Its first problem varies it, or every short run would deal the same hand. */
async function keyRank({ store, slot, settings }: MathTask): Promise<number> {
  const [first] = await store.runs.slotsAfter(slot.runId, -1, 1);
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
  const own = stem.warnings ?? [];
  const more = worked.warnings().filter(({ rule }) => !own.some((warning) => warning.rule === rule));
  return finished({ ...stem, warnings: [...own, ...more] }, options);
}

async function writtenUnverified(task: MathTask, stem: Stem, distractors: Wording['distractors']): Promise<Written> {
  const { work, settings } = task;
  const options = settings.freeForm
    ? []
    : unverifiedOptions(work.modelOnly?.answer ?? '', distractors, settings.optionCount, await keyRank(task));
  if (options) return finished(stem, options);
  return [
    { verdict: 'revise', detail: 'distractors' },
    sentBack(['Too few distractors differ from the key and from each other.'], 'no options'),
  ];
}

function finished(stem: Stem, chosen: Option[]): Written {
  return [
    { verdict: 'written', detail: `stem: ${stem.by}` },
    { question: { warnings: [], ...stem, ...keyed(chosen) }, feedback: [] },
  ];
}
