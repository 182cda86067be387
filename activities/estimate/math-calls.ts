import { type MathWork, readProblem } from '../../domain/maths/index.js';
import { NO_MODEL, type RunSettings } from '../../domain/runs/run.js';
import { wordingPrompt } from '../vista/math-question-generator.prompt.js';
import { summaryPrompt } from '../vista/math-summarizer.prompt.js';
import { briefStatementPrompt, statementPrompt } from '../vista/numeric-calculator.prompt.js';
import { validationPrompt } from '../vista/validator.prompt.js';
import { drawingPrompt } from '../vista/visualizer.prompt.js';
import type { Forecast } from './forecast.js';

/** As long as a usual built-in drawing, which the Visualizer starts from. */
const SCRIPT = ' '.repeat(2500);

/** It follows the agents' own rules for when code does the work. Variants need no call. */
export function mathCalls(problem: MathWork['problem'], settings: RunSettings): Forecast[] {
  if (settings.model === NO_MODEL) return [];
  const { spec, text = '', image } = problem;
  const work: MathWork = { problem, feedback: [] };
  const stated = !spec && (image !== undefined || 'doubt' in readProblem(text));
  const drawn = settings.visualizer === 'model';
  const worded = stated || (!settings.small && (!spec || drawn));
  const when = (needed: boolean, most = settings.revisions + 1): Forecast['times'] => (needed ? [1, most] : [0, 0]);
  const images = image ? 1 : 0;
  const facts = { statement: text, ask: '', key: '', distractors: settings.optionCount };
  return [
    {
      agent: 'numericCalculator',
      prompt: settings.small ? briefStatementPrompt(work) : statementPrompt(work, []),
      times: when(stated),
      images,
    },
    { agent: 'geometryValidator', prompt: validationPrompt(text, text, [], []), times: when(stated), images },
    { agent: 'visualizer', prompt: drawingPrompt(work, text, SCRIPT), times: when(drawn) },
    {
      agent: 'mathQuestionGenerator',
      prompt: wordingPrompt(work, facts, []),
      times: when(worded && !(spec && text)),
      images: 1,
    },
    {
      agent: 'mathSummarizer',
      prompt: summaryPrompt(text, [], []),
      times: when(worded, settings.small ? 1 : 2),
      images: 1,
    },
  ];
}
