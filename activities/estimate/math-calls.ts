// The calls that a problem will need. Each agent says for itself whether it would ask its model. Variants need no call.
import { checkStem, lessonsFor, type MathWork, type Problem, workedOf } from '../../domain/maths/index.js';
import { NO_MODEL, type RunSettings } from '../../domain/runs/run.js';
import { usesModel } from '../vista/math-agent.js';
import { purposeOf } from '../vista/math-question-generator.js';
import { wordingPrompt } from '../vista/math-question-generator.prompt.js';
import { summaryPrompt } from '../vista/math-summarizer.prompt.js';
import { statedByCode } from '../vista/numeric-calculator.js';
import { briefStatementPrompt, statementPrompt } from '../vista/numeric-calculator.prompt.js';
import { newProblemPrompt } from '../vista/problem-writer.prompt.js';
import { secondReadingPrompt } from '../vista/second-reader.prompt.js';
import { needsValidation } from '../vista/validator.js';
import { drawsWithModel } from '../vista/visualizer.js';
import { drawingPrompt } from '../vista/visualizer.prompt.js';
import type { Forecast } from './forecast.js';

/** As long as a usual built-in drawing, which the Visualizer starts from. */
const SCRIPT = ' '.repeat(2500);

/** Stands for a problem that is yet to be written. */
const USUAL_STORY =
  'A garden hose 12 m long costs $30 after 25% is taken off. What did each meter of it cost before the sale?';

export function mathCalls(problem: Problem, settings: RunSettings): Forecast[] {
  if (settings.model === NO_MODEL) return [];
  const { commission, image, text = commission ? USUAL_STORY : '' } = problem;
  const unread: MathWork = { problem: { ...problem, text }, feedback: [] };
  const [, byCode] = statedByCode({ settings, work: unread }) ?? [];
  const work = { ...unread, ...byCode };
  const task = { settings, work };
  const worked = workedOf(work);
  // The Validator declines it.
  if (byCode && !worked) return [];
  const hasWords = byCode ? purposeOf(task) === undefined : !image && !settings.reword;
  const when = (needed: boolean, most = settings.revisions + 1): Forecast['times'] => (needed ? [1, most] : [0, 0]);
  const images = image ? 1 : 0;
  const facts = {
    purpose: 'reword',
    statement: text,
    key: '',
    distractors: settings.optionCount,
    spelling: 'us',
  } as const;
  // Words that came with a spec are read once, unless code can.
  const isUnread = problem.spec && text && worked && !settings.small && !checkStem(text, worked).confirmed;
  const written = commission && {
    agent: 'numericCalculator',
    prompt: newProblemPrompt(commission, 'us', []),
    times: when(true),
  };
  return [
    ...(written ? [written] : []),
    {
      agent: 'numericCalculator',
      prompt: settings.small ? briefStatementPrompt(work) : statementPrompt(work, []),
      times: when(!byCode),
      images,
    },
    {
      agent: 'geometryValidator',
      prompt: secondReadingPrompt(text, lessonsFor(text).slice(0, 1)),
      times: when(needsValidation(work) || Boolean(isUnread) || !hasWords),
      images,
    },
    { agent: 'visualizer', prompt: drawingPrompt(work, text, SCRIPT), times: when(drawsWithModel(task)) },
    {
      agent: 'mathQuestionGenerator',
      prompt: wordingPrompt(work, facts, []),
      // A story that stands alone keeps its words.
      times: hasWords && !byCode ? [0, settings.revisions + 1] : when(!hasWords),
      images: 1,
    },
    {
      agent: 'mathSummarizer',
      prompt: summaryPrompt(text, [], []),
      times: when(usesModel(task), settings.small ? 1 : 2),
      images: 1,
    },
  ];
}
