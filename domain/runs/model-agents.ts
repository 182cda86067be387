import { QUESTION_TYPES } from '../reading/question-types/index.js';
import type { RunSettings } from './run.js';

/** The agents that can be given a model of their own. */
export const MODEL_AGENTS: Record<RunSettings['pipeline'], string[]> = {
  reading: [
    'planner',
    ...QUESTION_TYPES.map(({ agent }) => agent),
    'syntaxAnalyzer',
    'candidateGenerator',
    'candidateSelector',
    'evaluator',
    'closedBookSolver',
  ],
  math: [
    'numericCalculator',
    'geometryValidator',
    'functionValidator',
    'visualizer',
    'mathQuestionGenerator',
    'mathSummarizer',
  ],
};
