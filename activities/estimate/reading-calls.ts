import type { Draft } from '../../domain/reading/draft.js';
import { checkLength } from '../../domain/reading/length.js';
import { withSpares } from '../../domain/reading/plan.js';
import { QUESTION_TYPES } from '../../domain/reading/question-types/index.js';
import { type Section, splitIntoSections, spreadOverSections, windowWords } from '../../domain/reading/sections.js';
import type { RunSettings } from '../../domain/runs/run.js';
import type { Document } from '../../domain/text/document.js';
import { briefQuestionPrompt } from '../requesta/brief-question.prompt.js';
import { closedBookPrompt } from '../requesta/closed-book-solver.prompt.js';
import { briefReviewPrompt, reviewPrompt } from '../requesta/evaluator.prompt.js';
import { briefPlannerPrompt, plannerPrompt } from '../requesta/planner.prompt.js';
import { questionPrompt } from '../requesta/question-generator.prompt.js';
import { syntaxPrompt } from '../requesta/syntax-analyzer.prompt.js';
import type { Forecast } from './forecast.js';

/** They see the question alone, so their prompts are of much the same size. */
const SHORTENERS = ['syntaxAnalyzer', 'candidateGenerator', 'candidateSelector'];

function sectionCalls(section: Section, types: string[], settings: RunSettings): Forecast[] {
  const { small } = settings;
  const text = section.sentences[0]?.text ?? '';
  const options = Array.from({ length: settings.optionCount }, (_, index) => `${text.slice(0, 60)}${index}`);
  const draft: Draft = {
    stem: text,
    key: { text, why: '' },
    distractors: options.slice(1).map((option) => ({ text: option, why: '' })),
    evidence: [],
  };
  const work = { section: '', idea: { statement: text, sentences: [1] }, keyPosition: 0, lengthRank: 0 };
  const asked = QUESTION_TYPES.map((type) => ({ type, count: types.filter((id) => id === type.id).length })).filter(
    ({ count }) => count > 0,
  );
  const wanted = asked.map(({ type, count }) => ({ type, count: withSpares(count) }));
  const rounds = settings.revisions + 1;
  const all = types.length;
  return [
    {
      agent: 'planner',
      prompt: small ? briefPlannerPrompt(section, settings) : plannerPrompt(section, settings, wanted, []),
      times: [1, 1],
    },
    ...asked.map(({ type, count }): Forecast => {
      const assignment = { type, section, settings, work };
      const prompt = small
        ? briefQuestionPrompt(assignment)
        : questionPrompt(
            assignment,
            types.slice(1).map(() => text),
          );
      // A small model writes the wrong answers in a second call.
      const calls = small ? 2 * count : count;
      return { agent: type.agent, prompt, times: [calls, calls * rounds] };
    }),
    ...SHORTENERS.map((agent): Forecast => ({ agent, prompt: syntaxPrompt(draft), times: [0, all * rounds] })),
    {
      agent: 'evaluator',
      prompt: (small ? briefReviewPrompt : reviewPrompt)(section, settings, text, options),
      times: [all, all * rounds],
    },
    {
      agent: 'closedBookSolver',
      prompt: closedBookPrompt(text, options),
      times: settings.closedBook ? [all, all] : [0, 0],
    },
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
