import { inBatches, QUESTIONS_PER_CALL } from '../../domain/reading/batches.js';
import type { Draft, ReadingWork } from '../../domain/reading/draft.js';
import { checkLength } from '../../domain/reading/length.js';
import { withSpares } from '../../domain/reading/plan.js';
import { QUESTION_TYPES } from '../../domain/reading/question-types/index.js';
import {
  passageText,
  type Section,
  splitIntoSections,
  spreadOverSections,
  windowWords,
} from '../../domain/reading/sections.js';
import type { RunSettings } from '../../domain/runs/run.js';
import type { Document } from '../../domain/text/document.js';
import { briefQuestionPrompt, briefReviewPrompt, wrongAnswersPrompt } from '../requesta/brief-steps.prompt.js';
import { closedBookPrompt } from '../requesta/closed-book-solver.prompt.js';
import { reviewPrompt } from '../requesta/evaluator.prompt.js';
import { plannerPrompt, type Wanted } from '../requesta/planner.prompt.js';
import { questionPrompt } from '../requesta/question-generator.prompt.js';
import { syntaxPrompt } from '../requesta/syntax-analyzer.prompt.js';
import type { Forecast } from './forecast.js';

/** They see the questions alone, so their prompts are of much the same size. */
const SHORTENERS = ['syntaxAnalyzer', 'candidateGenerator', 'candidateSelector'];

/** Stand-ins of a usual length for what a model would write. */
const STEM = 'word '.repeat(18);
const OPTION = 'word '.repeat(10);
const IDEA = 'word '.repeat(32);

function smallCalls(section: Section, asked: Wanted[], options: string[], rounds: number): Forecast[] {
  const wrong = { count: options.length, topics: false, wishes: '', again: false };
  return asked.flatMap(({ type: { agent }, count }): Forecast[] => {
    const times: Forecast['times'] = [count, count * rounds];
    return [
      { agent, prompt: briefQuestionPrompt([IDEA], ''), times },
      { agent, prompt: wrongAnswersPrompt({ question: STEM, answer: OPTION }, wrong), times },
      { agent: 'evaluator', prompt: briefReviewPrompt(passageText(section.sentences), STEM, options), times },
    ];
  });
}

function writingCalls(section: Section, asked: Wanted[], settings: RunSettings, rounds: number): Forecast[] {
  const { sentences } = section;
  return asked.flatMap(({ type, count }) => {
    // Ideas are spread over the section, and so are the sentences of each.
    const each = Math.min(type.evidence.max, type.wholeText ? 4 : 2);
    const numberAt = (place: number): number =>
      sentences[Math.floor((place * sentences.length) / (count * each))]?.number ?? 0;
    const works = Array.from({ length: count }, (_, index): ReadingWork => {
      const cited = Array.from({ length: each }, (_, at) => numberAt(index * each + at + 0.5));
      return { section: '', idea: { statement: IDEA, sentences: cited }, keyPosition: 0, lengthRank: 1 };
    });
    const brief = {
      type,
      section,
      settings,
      summaries: [IDEA, IDEA, IDEA],
      otherIdeas: asked.slice(1).map(() => IDEA),
    };
    return inBatches(works, QUESTIONS_PER_CALL.written).map(
      (batch): Forecast => ({ agent: type.agent, prompt: questionPrompt(brief, batch), times: [1, rounds] }),
    );
  });
}

function sectionCalls(section: Section, types: string[], settings: RunSettings): Forecast[] {
  const options = Array.from({ length: settings.optionCount }, (_, index) => `${OPTION}${index}`);
  const [key = { text: '', why: '' }, ...distractors] = options.map((text) => ({ text, why: '' }));
  const draft: Draft = { stem: STEM, key, distractors, evidence: [] };
  const asked = QUESTION_TYPES.map((type) => ({ type, count: types.filter((id) => id === type.id).length })).filter(
    ({ count }) => count > 0,
  );
  const rounds = settings.revisions + 1;
  const batches = inBatches(
    types.map(() => ({ ...draft, options })),
    settings.small ? 1 : QUESTIONS_PER_CALL.checked,
  );
  const closedBook = (settings.closedBook ? batches : []).map(
    (batch): Forecast => ({ agent: 'closedBookSolver', prompt: closedBookPrompt(batch), times: [1, rounds] }),
  );
  if (settings.small) return [...smallCalls(section, asked, options, rounds), ...closedBook];
  const wanted = asked.map(({ type, count }) => ({ type, count: withSpares(count, false) }));
  return [
    { agent: 'planner', prompt: plannerPrompt(section, settings, wanted, []), times: [1, 1] },
    ...writingCalls(section, asked, settings, rounds),
    ...closedBook,
    ...batches.flatMap((batch): Forecast[] => [
      ...SHORTENERS.map((agent): Forecast => ({ agent, prompt: syntaxPrompt(batch), times: [0, rounds] })),
      { agent: 'evaluator', prompt: reviewPrompt(section.sentences, batch), times: [1, rounds] },
    ]),
  ];
}

export function readingCalls(name: string, document: Document, types: string[], settings: RunSettings): Forecast[] {
  const parts = splitIntoSections(document, windowWords(settings.small));
  checkLength(name, parts.flat(), types.length);
  const placed = spreadOverSections(types, parts.length);
  return [...new Set(placed)].flatMap((part) =>
    sectionCalls(
      { sentences: parts[part] ?? [] },
      types.filter((_, index) => placed[index] === part),
      settings,
    ),
  );
}
